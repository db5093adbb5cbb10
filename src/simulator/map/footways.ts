import { type Link, type Point, pointsOf } from "../../road/index.js";
import type { Clearances } from "./clearances.js";
import type { Conflicts } from "./conflicts.js";
import { FoeTable } from "./foe-table.js";
import { PathIndex } from "./path-index.js";
import { Paths } from "./paths.js";
import { LARGE, SMALL, SweptPath, sizeOn } from "./swept-path.js";
import type { Ways } from "./ways.js";

/** The strip that people keep to, either side of a footway's centre line, their own width included. */
const STRIP = { length: 0, width: 1.5 };
/** People wait this far back from the kerb. */
const KERB_M = 1.3;

interface Piece {
  line: Point[];
  /** The nodes at its start and its end. */
  nodes: [string, string];
  /** Of a crossing: the link whose signal is for those on foot. */
  link?: Link;
  isCornerLink?: boolean;
}

function lengthened(line: Point[]): Point[] {
  const past = (end: Point, inner: Point) => {
    const share = KERB_M / (Math.hypot(end.x - inner.x, end.y - inner.y) || 1);
    return { x: end.x + (end.x - inner.x) * share, y: end.y + (end.y - inner.y) * share, z: end.z };
  };
  return [past(line[0]!, line[1]!), ...line, past(line.at(-1)!, line.at(-2)!)];
}

/** Pavements and crossings, and straight steps between those that meet at a corner. */
function piecesOf({ network: { lanes, links } }: Ways): Piece[] {
  const pieces = new Map<number, Piece>();
  lanes.forEach(({ type, points }, index) => {
    if (type !== "sidewalk" && type !== "crossing") return;
    const line = type === "crossing" ? lengthened(pointsOf(points)) : pointsOf(points);
    pieces.set(index, { line, nodes: [`${index} start`, `${index} end`] });
  });
  const corners = new Map<string, Map<string, Point>>();
  const meet = (corner: string, piece: Piece | undefined, end: 0 | 1) => {
    if (piece) corners.set(corner, (corners.get(corner) ?? new Map()).set(piece.nodes[end], piece.line.at(-end)!));
  };
  for (const link of links) {
    if (lanes[link.to]!.type === "walkingarea") meet(`area ${link.to}`, pieces.get(link.from), 1);
    if (lanes[link.from]!.type === "walkingarea") meet(`area ${link.from}`, pieces.get(link.to), 0);
    if (lanes[link.to]!.type === "crossing") pieces.get(link.to)!.link = link;
  }
  // OpenDRIVE has no walking areas: its pavements just touch.
  for (const piece of corners.size === 0 ? pieces.values() : []) {
    for (const end of [0, 1] as const) {
      const { x, y } = piece.line.at(-end)!;
      meet(`${Math.round(x / 2)} ${Math.round(y / 2)}`, piece, end);
    }
  }
  const steps = [...corners.values()].flatMap((corner) =>
    [...corner].flatMap(([node, point], i, ends) =>
      ends
        .slice(0, i)
        .map(([other, otherPoint]): Piece => ({ line: [point, otherPoint], nodes: [node, other], isCornerLink: true })),
    ),
  );
  return [...pieces.values(), ...steps];
}

/** Where people walk. A footway's ends are numbered `2 * footway` for its start, and one more for its end. */
export class Footways extends Paths {
  readonly count: number;
  /** By end: the other ends that lie there. */
  readonly onward: number[][];
  /** The connectors that run over each footway. One with any is a crossing. */
  readonly foes: FoeTable;
  readonly links: (Link | undefined)[];
  /** By way: the crossings on it. */
  readonly crossings: (readonly number[])[];
  readonly index: PathIndex;

  constructor(ways: Ways, clearances: Clearances, conflicts: Conflicts) {
    const all = piecesOf(ways);
    const paths = new Paths(all.map(({ line }) => line));
    const lanesStartingAtFootway = new Set<number>();
    const kept = all.flatMap((piece, path) => {
      const sweep = new SweptPath((at, spot) => paths.locate(path, at, spot), 0, paths.length[path]!, STRIP);
      let isOnTheRoad = false;
      const halfWidthOf = (lane: number) => sizeOn(ways, lane, SMALL).width / 2;
      sweep.touches(clearances.laneIndex, halfWidthOf, (lane, at) => {
        const isAtAJunction =
          (at <= clearances.start[lane]! && ways.entries[lane]!.length > 0) ||
          (at >= clearances.stopLine[lane]! && ways.exits[lane]!.length > 0);
        isOnTheRoad ||= !isAtAJunction;
        if (isAtAJunction && at <= clearances.start[lane]!) lanesStartingAtFootway.add(lane);
      });
      const foes = conflicts
        .foesOf(sweep, sweep, Boolean, () => false)
        .filter(({ clearAt }) => Number.isFinite(clearAt));
      // A long pavement with foes is dropped, since one pedestrian on it would block the junction.
      return isOnTheRoad || (foes.length > 0 && paths.length[path]! > 45) ? [] : [{ ...piece, foes }];
    });
    super(kept.map(({ line }) => line));
    // The tail of a queue must not reach back onto a crossing.
    for (const lane of lanesStartingAtFootway) clearances.start[lane]! += STRIP.width;
    this.count = kept.length;
    this.foes = new FoeTable(kept.map(({ foes }) => foes));
    this.links = kept.map(({ link }) => link);
    this.index = new PathIndex(this);
    this.crossings = new Array(ways.count).fill([]);
    const nodes = kept.flatMap((piece) => piece.nodes);
    const endsAt = new Map<string, number[]>(nodes.map((node) => [node, []]));
    for (const [end, node] of nodes.entries()) endsAt.get(node)!.push(end);
    this.onward = nodes.map((node, end) => {
      const others = endsAt.get(node)!.filter((other) => other !== end);
      // Two corner links in a row would make a pedestrian zigzag.
      return kept[end >> 1]!.isCornerLink ? others.filter((other) => !kept[other >> 1]!.isCornerLink) : others;
    });
    for (const [footway, { foes }] of kept.entries())
      for (const { way } of foes) this.crossings[way] = [...this.crossings[way]!, footway];
    if (this.count > 0) this.markTightTurns(ways, clearances);
  }

  /** Large vehicles keep off the turns in which they would mount the pavement. */
  private markTightTurns(ways: Ways, clearances: Clearances): void {
    for (let way = 0; way < ways.count; way++) {
      const halfWidthOf = (footway: number) => (this.crossings[way]!.includes(footway) ? 0 : STRIP.width / 2);
      const [from, to] =
        way < ways.laneCount
          ? [clearances.start[way]! + 2, clearances.stopLine[way]! - 2]
          : [-2, ways.length[way]! + 2];
      SweptPath.of(ways, way, from, to, LARGE).touches(this.index, halfWidthOf, () => {
        clearances.isTight[way] = 1;
      });
    }
  }
}
