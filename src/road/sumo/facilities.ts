import type { XmlElement } from "../../text/index.js";
import type { Facility, FacilityType, Lane, LaneSpan, RoadNetwork } from "../network.js";
import { words } from "./attributes.js";
import { readBays } from "./parking.js";

/** By element name. The detectors' numbered names are the older ones. */
export const FACILITY_TYPES: ReadonlyMap<string, FacilityType> = new Map([
  ["busStop", "busStop"],
  ["trainStop", "trainStop"],
  ["containerStop", "containerStop"],
  ["chargingStation", "chargingStation"],
  ["parkingArea", "parkingArea"],
  ["inductionLoop", "inductionLoop"],
  ["e1Detector", "inductionLoop"],
  ["instantInductionLoop", "instantInductionLoop"],
  ["laneAreaDetector", "laneAreaDetector"],
  ["e2Detector", "laneAreaDetector"],
  ["entryExitDetector", "entryExitDetector"],
  ["e3Detector", "entryExitDetector"],
]);

/** A detector that is given by its length takes in at most so many lanes. */
const MOST_LANES = 1000;
/** Metres by which a position may miss its lane, since nets round their lengths. */
const SLACK_M = 0.1;

/** Reads the stopping places and detectors of SUMO's additional files. */
export class FacilityReader {
  private readonly lanes: ReadonlyMap<string, Lane>;
  private incoming: Map<Lane, Lane> | undefined;

  constructor(private readonly network: RoadNetwork) {
    this.lanes = new Map(network.lanes.map((lane) => [lane.id, lane]));
  }

  read(element: XmlElement, type: FacilityType): Facility {
    const named = { type, id: element.text("id"), name: element.text("name", "") || undefined };
    switch (type) {
      case "inductionLoop":
      case "instantInductionLoop": {
        const span = this.crossSection(element);
        return {
          ...named,
          spans: [{ ...span, to: Math.min(span.lane.length, span.from + element.number("length", 0)) }],
        };
      }
      case "laneAreaDetector":
        return { ...named, spans: this.laneArea(element) };
      case "entryExitDetector": {
        const [spans, exits] = ["detEntry", "detExit"].map((name) =>
          element.all(name).map((one) => this.crossSection(one)),
        );
        if (spans!.length + exits!.length === 0) throw element.fault("has no <detEntry> and no <detExit>");
        return { ...named, spans: spans!, exits };
      }
      default: {
        const lane = this.lane(element);
        const [from, to] = [
          this.position(element, lane, "startPos", 0),
          this.position(element, lane, "endPos", lane.length),
        ];
        if (!(to > from)) throw element.fault("ends before it starts");
        const side = this.network.leftHand !== element.flag("lefthand") ? 1 : -1;
        const bays = type === "parkingArea" ? readBays(element, { lane, from, to }, side) : undefined;
        return { ...named, spans: [{ lane, from, to }], side, bays, lines: words(element.attributes.lines) };
      }
    }
  }

  lane(element: XmlElement, id = element.text("lane")): Lane {
    const lane = this.lanes.get(id);
    if (!lane) throw element.fault(`is on the lane "${id}", which the net does not have`);
    return lane;
  }

  /** A negative position counts back from the lane's end. With `friendlyPos`, one off the lane moves onto it. */
  position(element: XmlElement, lane: Lane, key: string, fallback?: number): number {
    const given = element.number(key, fallback);
    const position = given < 0 ? given + lane.length : given;
    if ((position < -SLACK_M || position > lane.length + SLACK_M) && !element.flag("friendlyPos"))
      throw element.fault(`has ${key}="${given}", but the lane "${lane.id}" is ${lane.length} m long`);
    return Math.max(0, Math.min(lane.length, position));
  }

  private crossSection(element: XmlElement): LaneSpan {
    const lane = this.lane(element);
    const at = this.position(element, lane, "pos");
    return { lane, from: at, to: at };
  }

  private laneArea(element: XmlElement): LaneSpan[] {
    const { lanes, pos, endPos, length } = element.attributes;
    if (lanes?.trim())
      return this.alongLanes(
        element,
        words(lanes).map((id) => this.lane(element, id)),
      );
    const lane = this.lane(element);
    if (length === undefined || (pos !== undefined && endPos !== undefined)) return this.alongLanes(element, [lane]);
    const isForward = endPos === undefined;
    const spans: LaneSpan[] = [];
    let left = element.number("length");
    if (!(left > 0)) throw element.fault("has no length");
    let at: number | undefined = this.position(element, lane, isForward ? "pos" : "endPos", 0);
    for (let on: Lane | undefined = lane; on && left > SLACK_M / 10 && spans.length < MOST_LANES; at = undefined) {
      const start: number = at ?? (isForward ? 0 : on.length);
      const end = isForward ? Math.min(on.length, start + left) : Math.max(0, start - left);
      spans.push({ lane: on, from: Math.min(start, end), to: Math.max(start, end) });
      left -= Math.abs(end - start);
      on = this.continuation(on, isForward);
    }
    return isForward ? spans : spans.reverse();
  }

  /** The list may leave out the lanes inside junctions. */
  private alongLanes(element: XmlElement, given: readonly Lane[]): LaneSpan[] {
    const { lanes, links } = this.network;
    const all = given.flatMap((lane, i) => {
      const link = lane.links.map((index) => links[index]!).find(({ to }) => lanes[to] === given[i + 1]);
      return [lane, ...(link?.via ?? []).map((index) => lanes[index]!)];
    });
    const spans = all.map((lane, i) => ({
      lane,
      from: i === 0 ? this.position(element, lane, "pos", 0) : 0,
      to: i === all.length - 1 ? this.position(element, lane, "endPos", lane.length) : lane.length,
    }));
    if (spans[0]!.to < spans[0]!.from) throw element.fault("ends before it starts");
    return spans;
  }

  /** The lane after this one, or before it: of several, the one that turns least. */
  private continuation(lane: Lane, isForward: boolean): Lane | undefined {
    const { lanes, links } = this.network;
    const rank = (turn: string) =>
      turn === "straight" ? 0 : turn.startsWith("slight") ? 1 : turn === "u-turn" ? 3 : 2;
    const straightestFirst = (some: typeof links) =>
      some.filter(({ to }) => lanes[to]!.type !== "walkingarea").sort((a, b) => rank(a.turn) - rank(b.turn));
    if (isForward) {
      const [link] = straightestFirst(lane.links.map((index) => links[index]!));
      return link && lanes[link.via[0] ?? link.to];
    }
    this.incoming ??= new Map(
      straightestFirst(links)
        .reverse()
        .map(({ from, via, to }) => [lanes[via[0] ?? to]!, lanes[from]!]),
    );
    // A link leads into its first inner lane, and the last of those has a link of its own.
    return this.incoming.get(lane);
  }
}
