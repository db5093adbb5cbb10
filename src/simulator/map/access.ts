import type { Clearances } from "./clearances.js";
import { loopsOf, reach, reversed } from "./loops.js";
import type { Ways } from "./ways.js";

/** What a way is to one kind of vehicle. A lane that `ENDS` must be left sideways; at a `DEAD_END` the map ends. */
export const USE = { BARRED: 0, THROUGH: 1, ENDS: 2, DEAD_END: 3 } as const;

/** The clear length of lane that a change of lane needs, for a small and a large vehicle. */
export const roomToChange = (isLarge: boolean): number => (isLarge ? 70 : 32);
/** A loop with less than this share of the room is a trap: what drifts in never comes out, until it is full. */
const SMALLEST_LOOP = 0.1;

/** Where one kind of vehicle can go without getting trapped. */
export class Access {
  readonly use: Uint8Array;
  /** Lanes at which the map begins. */
  readonly sources: number[];

  constructor(
    ways: Ways,
    clearances: Clearances,
    room: Float64Array,
    vehicleClass: string,
    readonly isLarge: boolean,
    isNeverGreen: (connector: number) => boolean,
  ) {
    const { exits, entries, abreast, to } = ways;
    const lanes = [...ways.lanes.keys()];
    const allowed = Uint8Array.from({ length: ways.count }, (_, way) => Number(ways.allows(way, vehicleClass)));
    const use = allowed.map((is, way) => Number(is && !(isLarge && clearances.isTight[way]) && !isNeverGreen(way)));
    const lacks = (connectors: number[][], lane: number) =>
      abreast[lane]!.every((other) => connectors[other]!.every((way) => !allowed[way]));
    const onward = (lane: number) =>
      exits[lane]!.filter((exit) => use[exit] && use[to[exit]!]).map((exit) => to[exit]!);
    /** The nearest lanes on either side that go on, where there is room to get there. */
    const waysOut = (lane: number) =>
      [ways.left, ways.right].flatMap((side) => {
        for (let other = side[lane]!, changes = 1; other >= 0 && use[other]; other = side[other]!, changes++) {
          const stretch = Math.min(clearances.line[lane]!, clearances.line[other]!) - clearances.start[other]!;
          if (stretch < changes * roomToChange(isLarge)) return [];
          if (onward(other).length > 0) return [other];
        }
        return [];
      });
    const roomIn = (some: number[]) => some.reduce((sum, lane) => sum + room[lane]!, 0);

    // Barring one lane can trap those before it, so this goes on until nothing changes.
    for (let open = lanes.filter((lane) => use[lane]), barred = true; barred; ) {
      const next = lanes.map((lane) => (use[lane] ? onward(lane) : []));
      for (const lane of open) if (next[lane]!.length === 0) next[lane] = waysOut(lane);
      const deadEnds = open.filter((lane) => lacks(exits, lane));
      const loops = loopsOf(next).filter((loop) => loop.length > 1 || next[loop[0]!]!.includes(loop[0]!));
      const scale = deadEnds.length > 0 ? roomIn(open) : loops.reduce((most, loop) => Math.max(most, roomIn(loop)), 0);
      const safe = new Set<number>();
      reach(
        [...deadEnds, ...loops.filter((loop) => roomIn(loop) > SMALLEST_LOOP * scale).flat()],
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
