import { towingName } from "../../api/index.js";
import type { TrafficState } from "./traffic-state.js";
import { NONE } from "./vehicles.js";

/** Tells the pairs of vehicles whose ways the map lays over each other, as a flat net does at a bridge. */
export function onOverlaidWays({ vehicles, map }: TrafficState, a: string, b: string): boolean {
  const [one, other] = [a, b].map((name) => {
    const i = vehicles.slotOf(towingName(name));
    if (i === NONE) return [];
    const steps = [0, 1, 2].map((back) => vehicles.wayAt(i, Math.max(0, vehicles.step[i]! - back)));
    return vehicles.changesFrom[i] === NONE ? steps : [...steps, vehicles.changesFrom[i]!];
  });
  return one!.some((way) => other!.some((theirs) => map.clearances.overlaid.has(map.clearances.pairOf(way, theirs))));
}

/** Notes who crosses a stop line in a step through which its signal is red. Call `see` after every step. */
export class RedLightCamera {
  readonly caught: string[] = [];
  private readonly watching = new Map<number, { name: string; lineAt: number; signal: string; index: number }>();

  constructor(private readonly state: TrafficState) {}

  see(): void {
    const { vehicles, signals, map } = this.state;
    const isRed = (signal: string, index: number) => signals.states[signal]?.[index] === "r";
    for (const [i, { name, lineAt, signal, index }] of this.watching) {
      const isSame = vehicles.way[i] !== NONE && vehicles.names[i] === name;
      if (isSame && vehicles.odometer[i]! > lineAt && isRed(signal, index)) this.caught.push(name);
    }
    this.watching.clear();
    for (let i = 0; i < vehicles.span; i++) {
      if (vehicles.way[i] === NONE) continue;
      let startAt = vehicles.odometer[i]! - vehicles.position[i]!;
      for (let step = vehicles.step[i]!; step < vehicles.lastStep[i]!; step++) {
        startAt += map.ways.length[vehicles.wayAt(i, step)]!;
        const way = vehicles.wayAt(i, step + 1);
        const link = way < map.ways.laneCount ? undefined : map.ways.link(way);
        if (
          link?.signal === undefined ||
          startAt - link.stopOffset < vehicles.odometer[i]! ||
          !isRed(link.signal, link.linkIndex!)
        )
          continue;
        this.watching.set(i, {
          name: vehicles.names[i]!,
          lineAt: startAt - link.stopOffset,
          signal: link.signal,
          index: link.linkIndex!,
        });
        break;
      }
    }
  }
}
