import { towingName } from "../../api/index.js";
import type { TrafficState } from "./traffic-state.js";
import { NONE } from "./vehicles.js";

/** Whether two vehicles are on ways that overlap in the map, as they do at a bridge in a net without heights. */
export function onOverlaidWays({ vehicles, map }: TrafficState, a: string, b: string): boolean {
  const [one, other] = [a, b].map((name) => {
    const i = vehicles.slotOf(towingName(name));
    if (i === NONE) return [];
    const steps = [0, 1, 2].map((back) => vehicles.wayAt(i, Math.max(0, vehicles.step[i]! - back)));
    return vehicles.changesFrom[i] === NONE ? steps : [...steps, vehicles.changesFrom[i]!];
  });
  return one!.some((way) => other!.some((theirs) => map.clearances.overlaid.has(map.clearances.pairOf(way, theirs))));
}

/** Records the vehicles that cross a stop line on red. Call `observe` after every step. */
export class RedLightCamera {
  readonly caught: string[] = [];
  private readonly approaching = new Map<number, { name: string; lineAt: number; signal: string; index: number }>();

  constructor(private readonly state: TrafficState) {}

  observe(): void {
    const { vehicles, signals, map } = this.state;
    const isRed = (signal: string, index: number) => signals.states[signal]?.[index] === "r";
    for (const [i, { name, lineAt, signal, index }] of this.approaching) {
      const isSame = vehicles.way[i] !== NONE && vehicles.names[i] === name;
      if (isSame && vehicles.odometer[i]! > lineAt && isRed(signal, index)) this.caught.push(name);
    }
    this.approaching.clear();
    for (let i = 0; i < vehicles.slotCount; i++) {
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
        this.approaching.set(i, {
          name: vehicles.names[i]!,
          lineAt: startAt - link.stopOffset,
          signal: link.signal,
          index: link.linkIndex!,
        });
        break;
      }
    }
  }

  /** @deprecated Use `observe`. */
  see(...given: Parameters<RedLightCamera["observe"]>) {
    return this.observe(...given);
  }
}
