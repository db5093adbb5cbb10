import type { Sink } from "../files/index.js";
import { InputError, JsonFrameEncoder, parseJson, parsePayload } from "../frame/index.js";
import { decodeHead, Faults, lineBatches } from "../text/index.js";
import type { FormatReader } from "./reader.js";
import { UpdateSorter } from "./update-sorter.js";
import { LostEpisodeStarts, type RecordingWriter } from "./writer.js";

/** `mosquitto_sub -v` puts the topic before each payload. */
const TOPIC_PREFIX = /^roadstage\/([^/]+)\/(\w+) /;
/** What `mosquitto_sub -t 'roadstage/#'` prints from the status, control and details topics. */
const NOT_AN_UPDATE = /^\{\s*"(state|command|asker)"\s*:(?!.*"position")/i;

const opensPayload = (text: string) => /^(roadstage\/[^/\n]+\/\w+ )?\s*(\{\s*["}]|\[\s*[{\]])/m.test(text);

/** A file that an editor has laid out over many lines, as one payload or an array of them. */
function wholeDocument(lines: readonly string[]): unknown[] {
  const document = parseJson(lines.join("\n"));
  return Array.isArray(document) ? document : [document];
}

export const jsonlReader: FormatReader = {
  format: "jsonl",
  mayHaveStrayTimes: true,
  recognises: (head) => opensPayload(decodeHead(head)),
  async *read(source) {
    const [faults, valueFaults] = [new Faults("lines"), new Faults("values")];
    let placeNow = () => "";
    const onFault = (cause: string) => valueFaults.add(placeNow(), cause);
    const sorter = new UpdateSorter(source.stem, "hold", onFault);
    const isLaidOut = /^\s*(\[\s*\n|\[?\{\s*\n)/.test(decodeHead(source.head).replaceAll("\r", "\n"));
    let laidOut: string[] = [];
    let payloads = 0;
    let cutLine = 0;
    const take = (place: () => string, read: () => unknown, controller?: string) => {
      placeNow = place;
      try {
        const payload = parsePayload(read(), onFault);
        sorter.add(controller ? { controller, ...payload } : payload);
        payloads++;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        faults.add(place(), error.message);
      }
    };
    for await (const { lines, firstLine, unterminated } of lineBatches(source.chunks())) {
      if (isLaidOut) laidOut = laidOut.concat(lines);
      for (const [index, written] of isLaidOut ? [] : lines.entries()) {
        const [prefix = "", controller, kind = "updates"] = TOPIC_PREFIX.exec(written) ?? [];
        const text = written.slice(prefix.length).trim();
        if (!text || kind !== "updates" || NOT_AN_UPDATE.test(text)) continue;
        if (unterminated && index === lines.length - 1 && !isJson(text)) cutLine = firstLine + index;
        else
          take(
            () => `line ${firstLine + index}`,
            () => parseJson(text),
            controller,
          );
      }
      yield* sorter.ready(source.isGrowing);
    }
    for (const [index, value] of isLaidOut ? wholeDocument(laidOut).entries() : [])
      take(
        () => `item ${index + 1}`,
        () => value,
      );
    if (payloads === 0 && faults.first) throw new InputError(faults.first);
    yield* sorter.finish();
    yield* [...faults.warnings(), ...valueFaults.named()];
    if (cutLine)
      yield { kind: "warning", message: `line ${cutLine}: the file is cut off; it is read up to its last whole line` };
  },
};

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

export function jsonlWriter(sink: Sink): RecordingWriter {
  const encoders = new Map<string, JsonFrameEncoder>();
  const lost = new LostEpisodeStarts();
  return {
    frame(frame, episode) {
      const encoder = encoders.get(frame.controller) ?? new JsonFrameEncoder();
      encoders.set(frame.controller, encoder);
      lost.see(frame, episode);
      sink.write(`${JSON.stringify(encoder.encode(frame, false))}\n`);
    },
    end: () => lost.warnings(),
  };
}
