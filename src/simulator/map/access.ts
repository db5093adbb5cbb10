import type { Clearances } from "./clearances.js";
import { reachableFrom, reversed, stronglyConnectedComponents } from "./graph.js";
import type { Ways } from "./ways.js";

/** How a vehicle class can use a way. A lane that `ENDS` needs a lane change; at a `DEAD_END` the map ends. */
export const USE = { BARRED: 0, THROUGH: 1, ENDS: 2, DEAD_END: 3 } as const;

/** The clear length of lane that a change of lane needs, for a small and a large vehicle. */
export const laneChangeLength = (isLarge: boolean): number => (isLarge ? 70 : 32);
/** A closed loop with less than this share of the network's storage is a trap: vehicles enter and never leave. */
const MIN_LOOP_SHARE = 0.1;

/** Where one kind of vehicle can go without getting trapped. */
export class Access {
  readonly use: Uint8Array;
  /** Lanes at which the map begins. */
  readonly sources: number[];

  constructor(
    ways: Ways,
    clearances: Clearances,
    storageM: Float64Array,
    /** By way: 1 where the road permits this kind. */
    readonly allowed: Uint8Array,
    readonly isLarge: boolean,
    isNeverGreen: (connector: number) => boolean,
  ) {
    const { exits, entries, parallelLanes, to } = ways;
    const lanes = [...ways.lanes.keys()];
    const use = allowed.map((is, way) => Number(is && !(isLarge && clearances.isTight[way]) && !isNeverGreen(way)));
    const lacks = (connectors: number[][], lane: number) =>
      parallelLanes[lane]!.every((other) => connectors[other]!.every((way) => !allowed[way]));
    const onward = (lane: number) =>
      exits[lane]!.filter((exit) => use[exit] && use[to[exit]!]).map((exit) => to[exit]!);
    /** The nearest continuing lane on each side, where the lane is long enough to change to it. */
    const continuingNeighbours = (lane: number) =>
      [ways.left, ways.right].flatMap((side) => {
        for (let other = side[lane]!, changes = 1; other >= 0 && use[other]; other = side[other]!, changes++) {
          const stretch = Math.min(clearances.stopLine[lane]!, clearances.stopLine[other]!) - clearances.start[other]!;
          if (stretch < changes * laneChangeLength(isLarge)) return [];
          if (onward(other).length > 0) return [other];
        }
        return [];
      });
    const storageOf = (some: number[]) => some.reduce((sum, lane) => sum + storageM[lane]!, 0);

    // Barring one lane can trap those before it, so this goes on until nothing changes.
    for (let open = lanes.filter((lane) => use[lane]), barred = true; barred; ) {
      const next = lanes.map((lane) => (use[lane] ? onward(lane) : []));
      for (const lane of open) if (next[lane]!.length === 0) next[lane] = continuingNeighbours(lane);
      const deadEnds = open.filter((lane) => lacks(exits, lane));
      const loops = stronglyConnectedComponents(next).filter(
        (loop) => loop.length > 1 || next[loop[0]!]!.includes(loop[0]!),
      );
      const scale =
        deadEnds.length > 0 ? storageOf(open) : loops.reduce((most, loop) => Math.max(most, storageOf(loop)), 0);
      const safe = new Set<number>();
      reachableFrom(
        [...deadEnds, ...loops.filter((loop) => storageOf(loop) > MIN_LOOP_SHARE * scale).flat()],
        reversed(next),
        safe,
      );
      for (const lane of open) if (!safe.has(lane)) use[lane] = USE.BARRED;
      barred = safe.size < open.length;
      open = [...safe];
    }
    for (const lane of lanes) {
      if (use[lane] && onward(lane).length === 0) use[lane] = lacks(exits, lane) ? USE.DEAD_END : USE.ENDS;
    }
    for (let way = ways.laneCount; way < ways.count; way++) if (!use[to[way]!]) use[way] = USE.BARRED;
    this.use = use;
    this.sources = lanes.filter((lane) => use[lane] && lacks(entries, lane));
  }
}
