import type { SignalStates } from "../../frame/index.js";
import type { SignalProgram } from "../../road/index.js";
import { saysStop } from "../map/signal-programs.js";
import type { TrafficMap } from "../map/traffic-map.js";

export const ASPECT = { NONE: 0, GREEN: 1, YELLOW: 2, RED: 3 } as const;
/** Drivers treat the end of a green as yellow where a program leaves them less warning than this. */
const WARNING_S = 3;

const isRed = (letter: string | undefined) => letter === "r" || letter === "u";

interface RunningSignal {
  id: string;
  program: SignalProgram;
  connectors: number[];
  /** When its state, or the aspect that drivers read from it, next changes. */
  untilS: number;
}

/** Runs each signal's program at its fixed times. */
export class Signals {
  /** By way. */
  readonly aspect: Uint8Array;
  /** By way: a time up to which its aspect is sure to last. */
  readonly lastsUntilS: Float64Array;
  /** A new object whenever a signal changes, so that frames can share it. */
  states: SignalStates = {};
  private readonly running: RunningSignal[];
  private nextS = Number.NEGATIVE_INFINITY;

  constructor(private readonly map: TrafficMap) {
    const { ways, programs } = map;
    this.aspect = new Uint8Array(ways.count);
    this.lastsUntilS = new Float64Array(ways.count);
    this.running = [...programs].map(([id, program]) => ({ id, program, connectors: [], untilS: this.nextS }));
    const byId = new Map(this.running.map((signal) => [signal.id, signal]));
    for (let way = ways.laneCount; way < ways.count; way++) byId.get(ways.link(way).signal ?? "")?.connectors.push(way);
  }

  /** Shifts each program to a phase that shows the given state now, where it has one. */
  resumeFrom(states: SignalStates, nowS: number): void {
    for (const signal of this.running) {
      const { phases } = signal.program;
      const phase = phases.findIndex(({ state }) => state === states[signal.id]);
      if (phase < 0) continue;
      const offsetS = nowS - phases.slice(0, phase).reduce((sum, { durationS }) => sum + durationS, 0);
      signal.program = { ...signal.program, offsetS };
      signal.untilS = this.nextS = Number.NEGATIVE_INFINITY;
    }
  }

  /** Whether the pedestrian signal is green. Undefined where the crossing has none. */
  isWalkSignal(footway: number): boolean | undefined {
    const link = this.map.footways.links[footway];
    const letter = link?.signal === undefined ? undefined : this.states[link.signal]?.[link.linkIndex!];
    return letter === undefined ? undefined : !saysStop(letter);
  }

  update(nowS: number): void {
    if (nowS < this.nextS) return;
    const states = { ...this.states };
    this.nextS = Number.POSITIVE_INFINITY;
    for (const signal of this.running) {
      if (nowS >= signal.untilS) states[signal.id] = this.applyPhase(signal, nowS);
      this.nextS = Math.min(this.nextS, signal.untilS);
    }
    this.states = states;
  }

  private applyPhase(signal: RunningSignal, nowS: number): string {
    const { phases, offsetS } = signal.program;
    const cycleS = phases.reduce((sum, { durationS }) => sum + durationS, 0);
    let phase = 0;
    let leftS = phases[0]!.durationS - ((((nowS - offsetS + 1e-6) % cycleS) + cycleS) % cycleS);
    while (leftS <= 0) leftS += phases[++phase % phases.length]!.durationS;
    const [now, next] = [phases[phase % phases.length]!, phases[(phase + 1) % phases.length]!];
    let warnsInS = leftS;
    for (const way of signal.connectors) {
      const index = this.map.ways.link(way).linkIndex!;
      const letter = now.state[index];
      const endsAbruptly = isRed(next.state[index]) && !isRed(letter);
      const isYellow =
        letter === "y" || letter === "Y" || (endsAbruptly && leftS <= Math.min(WARNING_S, now.durationS / 2));
      this.aspect[way] = isRed(letter) ? ASPECT.RED : isYellow ? ASPECT.YELLOW : ASPECT.GREEN;
      if (endsAbruptly && !isYellow) warnsInS = leftS - Math.min(WARNING_S, now.durationS / 2);
    }
    signal.untilS = nowS + warnsInS;
    for (const way of signal.connectors) this.lastsUntilS[way] = signal.untilS;
    return now.state;
  }
}
