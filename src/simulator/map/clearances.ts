import { PathIndex } from "./path-index.js";
import { hasSharpTurn } from "./sharp-turns.js";
import { LARGE, type Size, SMALL, SweptPath, sizeOn } from "./swept-path.js";
import type { Ways } from "./ways.js";

/** How far from a lane's end an overlap with another way still counts as part of the junction there. */
const JUNCTION_EXTENT_M = 20;
const STOP_LINE_SETBACK_M = 1;
/** A vehicle that makes a tight U-turn swings back over the end of the lane that it left. */
const U_TURN_SWING_M = 2;
/** A vehicle that waits in a curve is not quite aligned with its lane. */
const MISALIGNMENT_M = 0.15;
/** The cosine of about 160°. */
const REVERSAL_COSINE = -0.94;

/** Where on each lane a vehicle can stand without blocking others, and where large vehicles do not fit. */
export class Clearances {
  /** By lane: the stretch that is clear of the junctions at both ends. Vehicles wait at `stopLine`. */
  readonly start: Float64Array;
  readonly stopLine: Float64Array;
  /** By way: 1 where a large vehicle would sweep over another lane. */
  readonly isTight: Uint8Array;
  /** Pairs of lanes that the map lays over each other away from any junction, as a flat net does at a bridge. */
  readonly overlaid = new Set<number>();
  readonly laneIndex: PathIndex;

  constructor(private readonly ways: Ways) {
    this.laneIndex = new PathIndex(ways, ways.laneCount);
    this.start = new Float64Array(ways.laneCount);
    this.stopLine = Float64Array.from(ways.lanes, (_, lane) => {
      const stopOffset = Math.max(0, ...ways.exits[lane]!.map((exit) => ways.link(exit).stopOffset));
      const swingsBack = ways.exits[lane]!.some(
        (exit) => (ways.link(exit).turn === "u-turn" && ways.length[exit]! < SMALL.length) || hasSharpTurn(ways, exit),
      );
      return ways.length[lane]! - stopOffset - STOP_LINE_SETBACK_M - (swingsBack ? U_TURN_SWING_M : 0);
    });
    this.isTight = new Uint8Array(ways.count);
    for (let lane = 0; lane < ways.laneCount; lane++) this.trimTapers(lane);
    for (let way = 0; way < ways.count; way++) this.keepClearOf(way);
    for (let way = 0; way < ways.count; way++) this.isTight[way] = Number(this.sweepsOverALane(way));
  }

  pairOf(a: number, b: number): number {
    return Math.min(a, b) * this.ways.count + Math.max(a, b);
  }

  isClearAt(lane: number, position: number): boolean {
    return position > this.start[lane]! && position < this.stopLine[lane]!;
  }

  /** A lane that opens or closes beside another is of no use where it is narrow. */
  private trimTapers(lane: number): void {
    const { ways } = this;
    const { borders, width } = ways.lanes[lane]!;
    if (!borders) return;
    const { left, right } = borders;
    const wide = [...ways.along.subarray(ways.first[lane], ways.first[lane + 1])].filter(
      (_, i) =>
        Math.hypot(left[3 * i]! - right[3 * i]!, left[3 * i + 1]! - right[3 * i + 1]!) >= Math.min(2.6, 0.9 * width),
    );
    this.start[lane] = wide[0] ?? 0;
    this.stopLine[lane] = Math.min(this.stopLine[lane]!, wide.at(-1) ?? 0);
  }

  /** Half the width of the traffic on each lane, or 0 for the lanes that `way` is part of. */
  private halfWidthsAround(way: number, size: Size): (lane: number) => number {
    const { ways } = this;
    return (lane) =>
      lane === way || lane === ways.from[way] || lane === ways.to[way]
        ? 0
        : sizeOn(ways, lane, size).width / 2 + (size === SMALL ? MISALIGNMENT_M : 0);
  }

  /** Calls back where a way's sweep touches a lane other than those that it is part of. */
  private touches(way: number, size: Size, beyond: number, visit: (lane: number, position: number) => void): void {
    const { ways } = this;
    const halfWidthOf = this.halfWidthsAround(way, size);
    const isLane = way < ways.laneCount;
    const from = isLane && size === LARGE ? this.start[way]! : -beyond;
    const to = isLane && size === LARGE ? this.stopLine[way]! : ways.length[way]! + beyond;
    if (SweptPath.staysClear(ways, way, from, to, size, this.laneIndex, halfWidthOf)) return;
    for (let at = from; at < to; at += 60) {
      SweptPath.of(ways, way, at, Math.min(to, at + 60), size).touches(this.laneIndex, halfWidthOf, visit);
    }
  }

  /** Whether lane `b` continues lane `a`, so that car following already keeps their vehicles apart. */
  private follows(a: number, b: number): boolean {
    const { ways } = this;
    if (a >= ways.laneCount || !ways.exits[a]!.some((exit) => ways.to[exit] === b && ways.link(exit).turn !== "u-turn"))
      return false;
    // A map may call it a left turn, though the next lane comes back along this one.
    return Math.cos(ways.endHeading(a) - ways.startHeading(b)) > REVERSAL_COSINE;
  }

  private keepClearOf(way: number): void {
    const { ways, start, stopLine } = this;
    this.touches(way, SMALL, way < ways.laneCount ? 0 : SMALL.length / 2, (lane, position) => {
      if (ways.parallelLanes[lane]!.includes(way) || this.follows(way, lane) || this.follows(lane, way)) return;
      const toEnd = ways.length[lane]! - position;
      if (Math.min(position, toEnd) > JUNCTION_EXTENT_M) this.overlaid.add(this.pairOf(way, lane));
      else if (toEnd < position) stopLine[lane] = Math.min(stopLine[lane]!, position - 1.5);
      else start[lane] = Math.max(start[lane]!, position + 1.5);
    });
  }

  private sweepsOverALane(way: number): boolean {
    const { ways } = this;
    let found = way >= ways.laneCount && ways.link(way).turn === "u-turn" && ways.length[way]! < 2 * LARGE.length;
    const visit = (lane: number, position: number) => {
      if (found || !this.isClearAt(lane, position) || this.overlaid.has(this.pairOf(way, lane))) return;
      const inLine = (a: number, b: number) => a >= 0 && b >= 0 && this.follows(a, b);
      found = !(inLine(way, lane) || inLine(lane, way) || inLine(ways.to[way]!, lane) || inLine(lane, ways.from[way]!));
    };
    this.touches(way, LARGE, way < ways.laneCount ? 0 : LARGE.length / 3, visit);
    for (const side of found || way < ways.laneCount ? [] : [1, -1]) {
      const corner = SweptPath.ofRearCorner(ways, way, 0, ways.length[way]! + LARGE.length / 2, side);
      corner.touches(this.laneIndex, this.halfWidthsAround(way, SMALL), visit);
    }
    return found;
  }
}
