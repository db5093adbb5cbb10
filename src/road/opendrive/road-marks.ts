import type { XmlElement } from "../../text/index.js";
import type { Marking, Point } from "../network.js";
import { offset, polylineOf, withoutRepeats } from "../polyline.js";
import { byS } from "./cubic.js";
import type { LaneSection } from "./lane-section.js";

const COLORS: Readonly<Record<string, number>> = {
  yellow: 0xe8c53a,
  orange: 0xe8862e,
  red: 0xc8382e,
  blue: 0x3a6fc4,
  green: 0x3f9c58,
  violet: 0x8a55b8,
  black: 0x1c1c1c,
};
// All in metres.
const STANDARD_WIDTH = 0.12;
const BOLD_WIDTH = 0.25;
const DASHES: Readonly<Record<string, { length: number; space: number }>> = {
  solid: { length: 0, space: 0 },
  broken: { length: 4, space: 8 },
  botts: { length: 0.15, space: 1 },
};

/** One line of a road mark. `space` is zero for a solid line, and infinite for a single stroke. */
interface Stroke {
  readonly length: number;
  readonly space: number;
  readonly sOffset: number;
  readonly tOffset: number;
  readonly width: number;
  readonly color: number | undefined;
}

function strokesOf(mark: XmlElement, laneId: number): Stroke[] {
  const type = mark.text("type", "none");
  if (type === "none") return [];
  const width = mark.number("width", 0) || (mark.attributes.weight === "bold" ? BOLD_WIDTH : STANDARD_WIDTH);
  const color = COLORS[mark.text("color", "")];
  const explicit = mark.all("explicit", "line");
  const lines = [...mark.all("type", "line"), ...explicit].map((line) => ({
    length: line.number("length"),
    space: explicit.includes(line) ? Number.POSITIVE_INFINITY : line.number("space", 0),
    sOffset: line.number("sOffset", 0),
    tOffset: line.number("tOffset", 0),
    width: line.number("width", 0) || width,
    color: line.attributes.color ? COLORS[line.attributes.color] : color,
  }));
  if (lines.length > 0) return lines;
  // A pair is named from the inside out, and for the centre lane from left to right.
  const dashes = type.split(" ").flatMap((word) => DASHES[word] ?? []);
  const first = (dashes.length - 1) * (laneId > 0 ? -width : width);
  return dashes.map((dash, i) => ({ ...dash, sOffset: 0, tOffset: i === 0 ? first : -first, width, color }));
}

/** The paint on the outer border of each of the section's lanes. */
export function readRoadMarks(section: LaneSection): Marking[] {
  const { rows } = section;
  return section.lanes.flatMap(({ id, element, start }, column) => {
    const marks = element.all("roadMark").map((mark) => ({ mark, s: start + mark.number("sOffset", 0) }));
    return marks.sort(byS).flatMap(({ mark, s }, i) => {
      const end = Math.min(marks[i + 1]?.s ?? section.end, section.end);
      return strokesOf(mark, id).flatMap(({ length, space, sOffset, tOffset, width, color }) => {
        const markings: Marking[] = [];
        const isSolid = space <= 0;
        let row = 0;
        for (let dash = s + sOffset; dash < end - 1e-3; dash += isSolid ? end : Math.max(0.1, length + space)) {
          const [from, to] = [Math.max(dash, section.start), isSolid ? end : Math.min(end, dash + length)];
          if (to <= from) continue;
          const points: Point[] = [section.spansAt(from)[column]!.outer];
          while (rows[row]!.s <= from) row++;
          for (let next = row; rows[next]!.s < to; next++) points.push(rows[next]!.spans[column]!.outer);
          const line = withoutRepeats([...points, section.spansAt(to)[column]!.outer]);
          if (line.length > 1) markings.push({ points: offset(polylineOf(line), tOffset), width, color });
        }
        return markings;
      });
    });
  });
}
