import { createFrame, type Frame, LIMITS } from "../../frame/index.js";
import { decodeHead, eightBitChunks, Faults, nameCode, parseTime, TagScanner, xmlRootOf } from "../../text/index.js";
import type { FormatReader } from "../reader.js";

const [ROOT, ROW, TIME, ID, STATE] = ["tlsStates", "tlsState", "time", "id", "state"].map(nameCode);

/** What SUMO's SaveTLSStates and SaveTLSSwitchStates write. Its frames hold signals and no vehicles. */
export const tlsStatesReader: FormatReader = {
  format: "tls-states",
  isSupplement: true,
  recognises: (head) => xmlRootOf(decodeHead(head)) === "tlsStates",
  async *read(source) {
    const scanner = new TagScanner();
    const faults = new Faults("rows");
    let frame: Frame | undefined;
    let states: [string, string][] = [];
    let ended = false;
    const finished = (step: Frame) =>
      ({ kind: "frame", frame: { ...step, signals: Object.fromEntries(states) } }) as const;
    for await (const chunk of eightBitChunks(source.chunks())) {
      scanner.feed(chunk);
      while (scanner.next()) {
        if (scanner.code === ROOT) ended = scanner.closes;
        if (scanner.code !== ROW || !scanner.opens) continue;
        const [time, id, state] = [parseTime(scanner.textOf(TIME!)), scanner.textOf(ID!), scanner.textOf(STATE!)];
        if (scanner.fault || !(Math.abs(time) <= LIMITS.time) || !id || !state) {
          faults.add(`line ${scanner.line}`, scanner.fault ?? "a signal's state needs a time, an id and a state");
          continue;
        }
        if (time !== frame?.time) {
          if (frame) yield finished(frame);
          frame = createFrame(source.stem, time, false);
          states = [];
        }
        states.push([id, state]);
      }
    }
    if (frame) yield finished(frame);
    yield* faults.warnings();
    if (!ended) yield { kind: "warning", message: `line ${scanner.line}: the file is cut off` };
  },
};
