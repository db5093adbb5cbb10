import Flatbush from "flatbush";
import type { Link } from "../../road/index.js";
import type { Clearances } from "./clearances.js";
import { type Foe, FoeTable } from "./foe-table.js";
import { hasSharpTurn } from "./sharp-turns.js";
import { LARGE, SMALL, SweptPath } from "./swept-path.js";
import type { Ways } from "./ways.js";

const PRIORITY_RANKS = { major: 3, equal: 2, zipper: 2, minor: 1, stop: 1, "all-way-stop": 1 };

/** For roads with no table: signs first, then going straight, then the turn that crosses no oncoming traffic. */
function rankOf({ priority, turn }: Link, leftHand: boolean): number {
  const isFarTurn = turn === "u-turn" || turn.endsWith(leftHand ? "right" : "left");
  return 3 * PRIORITY_RANKS[priority] + (turn === "straight" ? 2 : isFarTurn ? 0 : 1);
}

/** Which connectors conflict. This is derived from their geometry, and so works for any road format. */
export class Conflicts {
  /** By way. */
  readonly foes: FoeTable;
  /** Connectors that leave the same lane. Vehicles on them follow each other until the paths have diverged. */
  readonly forks: FoeTable;
  private sweeps: { small: SweptPath; large: SweptPath; end: number }[] = [];
  private index: Flatbush | undefined;

  constructor(
    private readonly ways: Ways,
    clearances: Clearances,
  ) {
    const { laneCount, count, from, to, length } = ways;
    const foes = Array.from({ length: count }, (): Foe[] => []);
    const forks = foes.map((): Foe[] => []);
    if (count > laneCount) this.index = new Flatbush(count - laneCount);
    for (let way = laneCount; way < count; way++) {
      const start = Math.max(clearances.stopLine[from[way]!]!, 0) - length[from[way]!]!;
      const end = length[way]! + Math.min(clearances.start[to[way]!]!, length[to[way]!]!);
      const small = SweptPath.of(ways, way, start, end, SMALL);
      const large = clearances.isTight[way] ? small : SweptPath.of(ways, way, start, end, LARGE);
      this.sweeps.push({ small, large, end });
      this.index?.add(large.minX, large.minY, large.maxX, large.maxY);
    }
    this.index?.finish();
    for (let way = laneCount; way < count; way++) {
      const { small, large, end } = this.sweeps[way - laneCount]!;
      // A connector that is its own foe takes one vehicle at a time.
      if (hasSharpTurn(ways, way)) foes[way]!.push({ way, clearAt: end, clearAtLarge: end, hasPriority: false });
      const isOther = (other: number) => other !== way && to[other] !== from[way] && from[other] !== to[way];
      for (const foe of this.foesOf(small, large, isOther, (other) => this.yields(way, other))) {
        const isFork = from[foe.way] === from[way];
        (isFork ? forks : foes)[way]!.push(foe);
        // Where the two meet again after ways of different length, following by position does not keep them apart.
        if (isFork && small.touchesAtDifferentPositions(this.sweeps[foe.way - laneCount]!.small)) {
          foes[way]!.push({ ...foe, hasPriority: false });
        }
      }
    }
    this.foes = new FoeTable(foes);
    this.forks = new FoeTable(forks);
  }

  foesOf(
    small: SweptPath,
    large: SweptPath,
    isOther: (way: number) => boolean,
    goesFirst: (way: number) => boolean,
  ): Foe[] {
    const foes: Foe[] = [];
    for (const found of this.index?.search(large.minX, large.minY, large.maxX, large.maxY) ?? []) {
      const way = this.ways.laneCount + found;
      const theirs = this.sweeps[found]!;
      const touch = isOther(way) ? theirs.large.lastTouch(large) : Number.NEGATIVE_INFINITY;
      if (!Number.isFinite(touch)) continue;
      // A vehicle that has stopped on the lane beyond must count as clear, or it could block others indefinitely.
      const clearAt = Math.min(theirs.small.lastTouch(small) + 1, theirs.end);
      foes.push({ way, clearAt, clearAtLarge: Math.min(touch + 1, theirs.end), hasPriority: goesFirst(way) });
    }
    return foes;
  }

  /** Frees what `foesOf` needs, which is most of a large map's memory. */
  releaseGeometry(): void {
    this.sweeps = [];
    this.index = undefined;
  }

  private yields(way: number, other: number): boolean {
    const { ways } = this;
    const own = ways.link(way);
    if (own.foes.includes(ways.linkIndex(other))) return own.yieldsTo.includes(ways.linkIndex(other));
    return rankOf(own, ways.network.leftHand) < rankOf(ways.link(other), ways.network.leftHand);
  }
}
