import type { XmlElement } from "../../text/index.js";
import type { Point } from "../network.js";
import { between, lifted, moved } from "../polyline.js";
import { byS, Profile, recordAt } from "./cubic.js";
import { across, type ReferenceLine } from "./reference-line.js";

// All in metres.
/** How far the drawn lines may deviate from the true curves. */
const TOLERANCE = 0.004;
const LONGEST_STEP = 25;
const SHORTEST_STEP = 0.04;
/** Past these, a number in the file is an error, and drawing it would never finish. */
const WIDEST_LANE = 500;
const FURTHEST_STRAY = 2000;
const MAX_ROWS = { atLeast: 600, perMetre: 4 };

export interface SectionLane {
  readonly id: number;
  readonly element: XmlElement;
  /** The s from which its records count. It is before its section's if it runs on through a `singleSide` one. */
  readonly start: number;
  /** Its width or, where the file gives a border instead, the t of that. */
  readonly extent: Profile;
  readonly hasBorder: boolean;
  /** Kept level when the road is banked. */
  readonly isLevel: boolean;
  readonly heights: { readonly s: number; readonly inner: number; readonly outer: number }[];
}

/** A lane's borders at one s. The inner one is nearer to the centre lane. */
export interface Span {
  readonly inner: Point;
  readonly outer: Point;
  readonly width: number;
}

function readLane(element: XmlElement, start: number): SectionLane {
  const id = element.number("id");
  const hasBorder = element.all("width").length === 0;
  const extent = new Profile(element.all(hasBorder ? "border" : "width"), "sOffset", start);
  if (id !== 0 && extent.records.length === 0) throw element.fault("has no <width> or <border>");
  const heights = element.all("height").map((height) => ({
    s: start + height.number("sOffset", 0),
    inner: height.number("inner", height.number("heightInner", 0)),
    outer: height.number("outer", height.number("heightOuter", 0)),
  }));
  return { id, element, start, extent, hasBorder, isLevel: element.flag("level"), heights: heights.sort(byS) };
}

/** On the side that a `singleSide` section leaves out, the lanes before it run on. */
function readLanes(section: XmlElement, start: number, before: readonly SectionLane[]): SectionLane[] {
  return ["center", "left", "right"].flatMap((side) => {
    const own = section.all(side, "lane").map((lane) => readLane(lane, start));
    if (own.length > 0 || !section.flag("singleSide")) return own.sort((a, b) => Math.abs(a.id) - Math.abs(b.id));
    return before.filter(({ element }) => element.parent?.name === side);
  });
}

export class LaneSection {
  /** The s of each drawn cross section, with a span for each of `lanes`. */
  readonly rows: { readonly s: number; readonly spans: readonly Span[] }[] = [];

  constructor(
    private readonly element: XmlElement,
    readonly start: number,
    readonly end: number,
    readonly line: ReferenceLine,
    private readonly laneOffset: Profile,
    /** The centre lane, then the left lanes going outward, then the right lanes going outward. */
    readonly lanes: readonly SectionLane[],
  ) {
    const records = [laneOffset.records, ...this.lanes.flatMap((lane) => [lane.extent.records, lane.heights])].flat();
    const breaks = [...line.breaks(), ...records.map(({ s }) => s)].filter((s) => s > start && s < end - SHORTEST_STEP);
    this.rows.push({ s: start, spans: this.spansAt(start) });
    for (const s of breaks.sort((a, b) => a - b)) if (s > this.rows.at(-1)!.s + SHORTEST_STEP) this.refineTo(s);
    this.refineTo(end);
  }

  spansAt(s: number): Span[] {
    // At its very end, the records that start there belong to the next section.
    const within = Math.max(this.start, Math.min(s, this.end - 1e-7));
    const station = this.line.stationAt(within);
    const centreT = this.laneOffset.at(within);
    const centre = this.line.placeAt(within, centreT, 0, station);
    const camber = (t: number) => this.line.camber.heightAt(within, t);
    let [edge, edgeT, lastSide] = [centre, centreT, 0];
    return this.lanes.map(({ id, extent, hasBorder, isLevel, heights }) => {
      const side = Math.sign(id);
      if (side !== lastSide) [edge, edgeT, lastSide] = [centre, centreT, side];
      const width = Math.max(0, hasBorder ? side * (extent.at(within) - edgeT) : extent.at(within));
      const rise = camber(edgeT + side * width) - camber(edgeT);
      const inner = edge;
      edge = isLevel ? moved(inner, 0, side * width) : across(inner, station, side * width, rise);
      edgeT += side * width;
      const height = recordAt(heights, within);
      return { inner: lifted(inner, height?.inner ?? 0), outer: lifted(edge, height?.outer ?? 0), width };
    });
  }

  /** Adds rows up to s, halving the step until straight lines between them are within tolerance. */
  private refineTo(s: number, spans = this.spansAt(s)): void {
    const last = this.rows.at(-1)!;
    const deviates = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z) > TOLERANCE;
    const isCoarse = (share: number) =>
      this.spansAt(last.s + (s - last.s) * share).some(({ inner, outer }, i) => {
        const [from, to] = [last.spans[i]!, spans[i]!];
        // The middle of the diagonal shows a twist, which the borders alone do not.
        const twist = share === 0.5 ? between(from.inner, to.outer, 0.5).z - (inner.z + outer.z) / 2 : 0;
        const chord = (side: "inner" | "outer") => between(from[side], to[side], share);
        return deviates(inner, chord("inner")) || deviates(outer, chord("outer")) || Math.abs(twist) > TOLERANCE;
      });
    if (s - last.s > LONGEST_STEP || (s - last.s > SHORTEST_STEP && [0.5, 0.2].some(isCoarse))) {
      this.refineTo((last.s + s) / 2);
      this.refineTo(s, spans);
    } else this.addRow(s, spans);
  }

  private addRow(s: number, spans: Span[]): void {
    const { element, rows, start } = this;
    const at = `at s = ${s.toFixed(1)}`;
    const widest = Math.max(...spans.map(({ width }) => width));
    if (!(widest <= WIDEST_LANE)) throw element.fault(`has a lane that is ${widest.toPrecision(3)} m wide ${at}`);
    const isOutlier = ({ outer }: Span) => {
      const first = rows[0]!.spans[0]!.inner;
      return !(Math.hypot(outer.x - first.x, outer.y - first.y, outer.z - first.z) < s - start + FURTHEST_STRAY);
    };
    if (spans.some(isOutlier)) throw element.fault(`leaps by kilometres ${at}`);
    if (rows.push({ s, spans }) > MAX_ROWS.atLeast + MAX_ROWS.perMetre * (s - start)) {
      throw element.fault(`bends or twists more than any road ${at}`);
    }
  }
}

/** A section is also cut at each of `joints`, the s at which another road branches off. */
export function readLaneSections(road: XmlElement, line: ReferenceLine, joints: readonly number[]): LaneSection[] {
  const layers = road.all("lanes").filter((layer) => layer.attributes.layer !== "temporary");
  const laneOffset = new Profile(layers.flatMap((layer) => layer.all("laneOffset")));
  const starts = layers
    .flatMap((layer) => layer.all("laneSection"))
    .map((element) => ({ element, s: element.number("s") }));
  if (starts.length === 0) throw road.fault("has no <laneSection>");
  const sections: LaneSection[] = [];
  let lanes: SectionLane[] = [];
  for (const [i, { element, s }] of starts.sort(byS).entries()) {
    const end = Math.min(starts[i + 1]?.s ?? line.length, line.length);
    // Exporters join roads by others of under a micrometre, which are needed for their links.
    const hasLength = end - s > 1e-6 || (line.length <= 1e-6 && end > s);
    // Each side may have a section of its own at one s. The first of them then has no length, and its lanes count.
    if (!hasLength && !starts[i + 1]?.element.flag("singleSide")) continue;
    lanes = readLanes(element, s, lanes);
    if (!hasLength) continue;
    let from = s;
    for (const joint of joints.toSorted((a, b) => a - b)) {
      if (joint < from + SHORTEST_STEP || joint > end - SHORTEST_STEP) continue;
      sections.push(new LaneSection(element, from, joint, line, laneOffset, lanes));
      from = joint;
    }
    sections.push(new LaneSection(element, from, end, line, laneOffset, lanes));
  }
  return sections;
}
