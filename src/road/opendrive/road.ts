import type { XmlElement } from "../../text/index.js";
import type { Lane, Point } from "../network.js";
import { between, lengthOf, polylineOf } from "../polyline.js";
import { byS, recordAt } from "./cubic.js";
import { type LaneSection, readLaneSections, type SectionLane } from "./lane-section.js";
import { laneUse } from "./lane-use.js";
import { ReferenceLine } from "./reference-line.js";

const METRES_A_SECOND: Readonly<Record<string, number>> = { "m/s": 1, "km/h": 1 / 3.6, mph: 0.44704 };

function speedOf(element: XmlElement | undefined): number | undefined {
  if (!element || /^(no limit|undefined|)$/.test(element.text("max", ""))) return undefined;
  const unit = METRES_A_SECOND[element.text("unit", "m/s")];
  if (unit === undefined) throw element.fault(`has the unknown unit "${element.text("unit")}"`);
  return element.number("max") * unit;
}

/** One lane of one section, as the links need to know it. */
export interface Piece {
  readonly road: Road;
  readonly section: number;
  readonly source: SectionLane;
  /** Whether traffic runs toward greater s. */
  readonly isForward: boolean;
  readonly lane: Lane;
}

export class Road {
  readonly id: string;
  readonly junction: string | undefined;
  readonly leftHand: boolean;
  readonly line: ReferenceLine;
  readonly sections: readonly LaneSection[];
  /** For each section, by lane id. */
  readonly pieces: readonly ReadonlyMap<number, Piece>[];

  /** `joints` are the s at which the roads of virtual junctions meet this one. */
  constructor(
    readonly element: XmlElement,
    joints: readonly number[],
  ) {
    this.id = element.text("id");
    const junction = element.text("junction", "-1");
    this.junction = junction === "-1" || junction === "" ? undefined : junction;
    this.leftHand = element.text("rule", "RHT").toUpperCase() === "LHT";
    this.line = new ReferenceLine(element);
    this.sections = readLaneSections(element, this.line, joints);
    if (this.sections.length === 0) throw element.fault("has no <laneSection> within its length");
    const types = element.all("type").map((type) => ({ s: type.number("s", 0), speed: speedOf(type.first("speed")) }));
    types.sort(byS);
    this.pieces = this.sections.map(({ lanes, start, end }, section) => {
      const speed = recordAt(types, (start + end) / 2)?.speed;
      return new Map(lanes.flatMap(({ id }, i) => (id === 0 ? [] : [[id, this.piece(section, i, speed)]])));
    });
  }

  sectionAt(s: number): number {
    return Math.max(
      0,
      this.sections.findLastIndex(({ start }) => start <= s),
    );
  }

  private piece(section: number, column: number, roadSpeed: number | undefined): Piece {
    const { lanes, rows, start, end } = this.sections[section]!;
    const source = lanes[column]!;
    const { id, element } = source;
    const isForward = (id < 0 !== this.leftHand) !== (element.attributes.direction === "reversed");
    const spans = rows.map((row) => row.spans[column]!);
    const line = (points: Point[]) => polylineOf(isForward ? points : points.reverse());
    const [inner, outer] = [line(spans.map((span) => span.inner)), line(spans.map((span) => span.outer))];
    const points = line(spans.map((span) => between(span.inner, span.outer, 0.5)));
    const width = spans.reduce((widest, span) => Math.max(widest, span.width), 0);
    const lane: Lane = {
      id: `${this.id}_${section}_${id}`,
      section,
      road: this.id,
      lane: id,
      street: this.element.text("name", "") || undefined,
      type: element.text("type", "none"),
      ...laneUse(element, (start + end) / 2 - source.start, width),
      points,
      width,
      borders: id < 0 === isForward ? { left: inner, right: outer } : { left: outer, right: inner },
      raised: source.heights.some((height) => Math.max(height.inner, height.outer) > 0.04),
      length: lengthOf(points),
      speedLimit: speedOf(element.first("speed")) ?? roadSpeed,
      junction: this.junction,
      left: undefined,
      right: undefined,
      links: [],
    };
    return { road: this, section, source, isForward, lane };
  }
}
