import type { Totals } from "../../api/index.js";
import { FLAG, type Frame, isJump } from "../../frame/index.js";
import type { Fold, FoldContext } from "../fold.js";
import { Folding, type FoldSource } from "../folding.js";
import { HALTING, isTraffic, waitsIn } from "./traffic.js";

const WAIT_MS = 150;

interface Last {
  isTraffic: boolean;
  time: number;
  x: number;
  y: number;
  speed: number;
}

/** An episode's trips, distance and waiting. It needs no road. */
class TotalsFold implements Fold {
  seconds = 0;
  metres = 0;
  waitingS = 0;
  /** A vehicle that teleports is away for a while, and is still one trip. */
  readonly vehicles = new Map<string, Last>();
  /** Of the newest frame. */
  time = Number.NaN;
  private isComplete = false;

  constructor(private readonly context: FoldContext) {}

  add(frame: Frame): void {
    const { time, names, descriptions } = frame;
    const waits = waitsIn(frame);
    for (let slot = 0; slot < frame.count; slot++) {
      const [x, y, given] = [frame.x[slot]!, frame.y[slot]!, Math.abs(frame.speed[slot]!)];
      const last = this.vehicles.get(names[slot]!);
      if (!last) {
        const counts = isTraffic(names[slot]!, this.context.appearanceOf(names[slot]!, descriptions[slot]!));
        this.vehicles.set(names[slot]!, { isTraffic: counts, time, x, y, speed: given });
        continue;
      }
      const [stepS, chord] = [time - last.time, Math.sqrt((x - last.x) ** 2 + (y - last.y) ** 2)];
      const wasAway = frame.complete && last.time < this.time;
      if (last.isTraffic && stepS > 0 && !wasAway) {
        const jumps = frame.flags[slot]! & FLAG.teleported || isJump(chord, last.speed, given, stepS);
        const speed = Number.isNaN(given) ? (jumps ? 0 : chord / stepS) : given;
        this.seconds += stepS;
        this.metres += speed * stepS;
        if (speed < HALTING && waits?.[slot] !== 0) this.waitingS += stepS;
      }
      last.time = time;
      last.x = x;
      last.y = y;
      last.speed = given;
    }
    this.isComplete = frame.complete;
    this.time = time;
  }

  /** Where frames do not list every vehicle, one counts as gone once it has been silent for two seconds. */
  get trips(): { vehicles: number; finished: number } {
    const traffic = [...this.vehicles.values()].filter((last) => last.isTraffic);
    return {
      vehicles: traffic.length,
      finished: traffic.filter(({ time }) => time < this.time - (this.isComplete ? 0 : 2)).length,
    };
  }
}

/** The figures by which runs are compared. */
export class RunTotals {
  private readonly folding: Folding<TotalsFold>;

  constructor(source: FoldSource) {
    this.folding = new Folding(source, (context) => new TotalsFold(context));
  }

  /** `sides` are the controllers of each. */
  async of(sides: readonly (readonly string[])[]): Promise<{ progress: number; sides: Totals[] }> {
    await this.folding.advance(WAIT_MS);
    const totalsOf = (controllers: readonly string[]): Totals => {
      const folds = this.folding.folds.filter(
        ([{ clock, hasVehicles }]) => hasVehicles && controllers.includes(clock.controller),
      );
      const sum = (read: (fold: TotalsFold) => number) => folds.reduce((total, [, fold]) => total + read(fold), 0);
      const times = folds.flatMap(([{ start, clock }, { time }]) => [
        start + clock.offset,
        (time || start) + clock.offset,
      ]);
      return {
        durationS: times.length > 0 ? Math.max(...times) - Math.min(...times) : 0,
        vehicles: sum(({ trips }) => trips.vehicles),
        finished: sum(({ trips }) => trips.finished),
        meanSpeed:
          sum(({ seconds }) => seconds) > 0 ? sum(({ metres }) => metres) / sum(({ seconds }) => seconds) : null,
        waitingS: sum(({ waitingS }) => waitingS),
      };
    };
    return { progress: this.folding.progress, sides: sides.map(totalsOf) };
  }
}
