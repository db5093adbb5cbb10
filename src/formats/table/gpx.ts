import type { ByteSource } from "../../files/index.js";
import { InputError } from "../../frame/index.js";
import { concatBytes, Row, readXmlElements, type XmlElement, xmlRootOf } from "../../text/index.js";
import type { Table } from "./table.js";

export const isGpx = (head: Uint8Array): boolean => xmlRootOf(head) === "gpx";

interface Track {
  element: XmlElement;
  name: string;
  type: string;
}

/** Each track is a vehicle. A point's further elements, and those of its extensions, are columns. */
export async function openGpx(source: ByteSource): Promise<Table> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of source.chunks()) chunks.push(chunk);
  const tracks: Track[] = [];
  const points: { element: XmlElement; track: Track; values: Map<string, string> }[] = [];
  const names = new Set(["time", "name", "lat", "lon", "type"]);
  readXmlElements(
    concatBytes(chunks),
    (element) => {
      if (element.name === "trk") tracks.push({ element, name: "", type: "" });
      if (element.name === "trkpt" && tracks.length > 0)
        points.push({ element, track: tracks.at(-1)!, values: new Map(Object.entries(element.attributes)) });
    },
    (element, text) => {
      const [track, point, name] = [tracks.at(-1), points.at(-1), element.name.replace(/^.*:/, "")];
      if (!text.trim()) return;
      if (track && element.parent === track.element && (name === "name" || name === "type")) track[name] += text.trim();
      let holder = element.parent;
      while (holder && holder !== point?.element) holder = holder.parent;
      if (!holder) return;
      const column = name === "name" || name === "type" ? `point ${name}` : name;
      point!.values.set(column, (point!.values.get(column) ?? "") + text.trim());
      names.add(column);
    },
  );
  if (points.length === 0)
    throw new InputError("it holds no track; waypoints and routes have no times to play them by");
  const timed = points.filter(({ values }) => values.has("time"));
  if (timed.length === 0)
    throw new InputError(`line ${points[0]!.element.line}: its points have no <time>, so they cannot be played`);
  const taken = new Set<string>();
  for (const track of tracks) {
    const name = track.name || source.stem;
    track.name = name;
    for (let number = 2; taken.has(track.name); number++) track.name = `${name} ${number}`;
    taken.add(track.name);
  }
  const [header, row, untimed] = [[...names], new Row(), points.length - timed.length];
  return {
    header,
    noun: "line",
    headerPlace: "",
    warnings: untimed > 0 ? [`${untimed} of its ${points.length} points have no <time>, and are left out`] : [],
    async *batches() {
      yield (visit) => {
        for (const { element, track, values } of timed)
          visit(
            row.set(
              header.map((name) => (name === "name" || name === "type" ? track[name] : (values.get(name) ?? ""))),
              element.line,
            ),
          );
      };
    },
  };
}
