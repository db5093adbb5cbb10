import type { ComparedTotals, Totals } from "../../api/index.js";
import { FLAG, type Frame, isJump } from "../../frame/index.js";
import type { Fold, FoldContext } from "../fold.js";
import { Folding, type FoldSource } from "../folding.js";
import { HALTING, isTraffic, waitsIn } from "./traffic.js";
import { commonSpanOf, type Span } from "./value-table.js";

const WAIT_MS = 150;

interface Last {
  isTraffic: boolean;
  since: number;
  time: number;
  x: number;
  y: number;
  speed: number;
}

/** An episode's trips, distance and waiting. It needs no road. */
class TotalsFold implements Fold {
  private seconds = 0;
  private metres = 0;
  private waitingS = 0;
  /** The sums after each frame. */
  private readonly history: { time: number; seconds: number; metres: number; waitingS: number }[] = [];
  /** A vehicle that teleports is away for a while, and is still one trip. */
  private readonly vehicles = new Map<string, Last>();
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
        this.vehicles.set(names[slot]!, { isTraffic: counts, since: time, time, x, y, speed: given });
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
    this.history.push({ time, seconds: this.seconds, metres: this.metres, waitingS: this.waitingS });
  }

  /** Between two times of the scene's clock. */
  within(span: Span | undefined) {
    const { offset } = this.context.clock;
    const begin = (span?.begin ?? Number.NEGATIVE_INFINITY) - offset - 1e-6;
    const end = (span?.end ?? Number.POSITIVE_INFINITY) - offset + 1e-6;
    const first = this.history.find(({ time }) => time >= begin);
    const last = this.history.findLast(({ time }) => time <= end);
    if (!first || !last || last.time < first.time) return undefined;
    const traffic = [...this.vehicles.values()].filter((one) => one.isTraffic && one.since <= end && one.time >= begin);
    // Where frames do not list every vehicle, one counts as gone once it has been silent for two seconds.
    const goneBefore = last.time - (this.isComplete ? 0 : 2);
    return {
      seconds: last.seconds - first.seconds,
      metres: last.metres - first.metres,
      waitingS: last.waitingS - first.waitingS,
      vehicles: traffic.length,
      finished: traffic.filter(({ time }) => time < goneBefore).length,
    };
  }
}

/** The figures by which runs are compared. */
export class RunTotals {
  private readonly folding: Folding<TotalsFold>;

  constructor(source: FoldSource) {
    this.folding = new Folding(source, (context) => new TotalsFold(context));
  }

  /** `sides` are the controllers of each. A longer run would have more of everything, so only their common time counts. */
  async of(sides: readonly (readonly string[])[]): Promise<ComparedTotals> {
    await this.folding.advance(WAIT_MS);
    const folds = sides.map((controllers) =>
      this.folding.folds.filter(([{ clock, hasVehicles }]) => hasVehicles && controllers.includes(clock.controller)),
    );
    const spans = folds.map((own) => {
      const times = own.flatMap(([{ start, clock }, { time }]) =>
        [start, time || start].map((at) => at + clock.offset),
      );
      return times.length > 0 ? { begin: Math.min(...times), end: Math.max(...times) } : undefined;
    });
    const common = commonSpanOf(spans);
    const span = common.begin < common.end ? common : undefined;
    const totals = folds.map((own, side): Totals => {
      const parts = own.flatMap(([, fold]) => fold.within(span) ?? []);
      const sum = (name: keyof (typeof parts)[number]) => parts.reduce((total, part) => total + part[name], 0);
      return {
        durationS: spans[side] ? spans[side].end - spans[side].begin : 0,
        vehicles: sum("vehicles"),
        finished: sum("finished"),
        meanSpeed: sum("seconds") > 0 ? sum("metres") / sum("seconds") : null,
        waitingS: sum("waitingS"),
      };
    });
    return { progress: this.folding.progress, span, sides: totals };
  }
}
