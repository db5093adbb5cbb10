import type { SignalHistory } from "../api/index.js";
import { type Episode, LATE_S, type Timeline } from "../timeline/index.js";

type Change = SignalHistory["changes"][number];

/** What has been read of one signal in one episode, on the episode's own clock. */
interface Reading {
  readonly signal: string;
  readonly changes: Change[];
  until: number;
}

/** Frames are read in turns of about so many updates, so that a live run goes on meanwhile. */
const UPDATES_IN_TURN = 50_000;

const stateIn = (states: Readonly<Record<string, string>> | undefined, id: string) =>
  states && Object.hasOwn(states, id) ? states[id] : undefined;

/** Reads a signal's changes from the timeline. A span that moves on with the run costs only its new frames. */
export class SignalLog {
  private readonly readings = new WeakMap<Episode, Reading>();

  constructor(
    private readonly timeline: Timeline,
    private readonly breathe: () => Promise<void>,
  ) {}

  /** `controllers` are those whose word counts. By default, all. */
  async history(
    signal: string,
    wantedFrom: number,
    wantedTo: number,
    controllers?: readonly string[],
  ): Promise<SignalHistory> {
    const { start = 0, end = 0 } = this.timeline.range ?? {};
    const from = Math.min(Math.max(wantedFrom, start), end);
    const to = Math.max(from, Math.min(wantedTo, end));
    const sources: { changes: Change[]; until: number }[] = [];
    for (const episode of this.timeline.episodes) {
      const { offset, controller } = episode.clock;
      if (controllers && !controllers.includes(controller)) continue;
      if (episode.start + offset > to || episode.supersededAt + offset <= from) continue;
      const own = await this.read(episode, signal, Math.max(from - offset, episode.start), to - offset);
      sources.push({
        changes: own.map(({ time, state }) => ({ time: time + offset, state })),
        until: episode.supersededAt + offset,
      });
    }
    const times = sources.flatMap(({ changes, until }) => [until, ...changes.map(({ time }) => time)]);
    const changes: Change[] = [];
    for (const time of [from, ...times.filter((one) => one > from && one <= to).sort((a, b) => a - b)]) {
      // As in a scene, a later episode overrules an earlier one.
      const states = sources.map(
        (source) => (time < source.until && source.changes.findLast((one) => one.time <= time)?.state) || "",
      );
      const state = states.findLast(Boolean) ?? "";
      if (state !== changes.at(-1)?.state) changes.push({ time, state });
    }
    return { from, to, changes };
  }

  private async read(episode: Episode, signal: string, from: number, to: number): Promise<Change[]> {
    const known = this.readings.get(episode);
    const goesOn = known?.signal === signal && known.changes[0]!.time <= from && from <= known.until;
    const changes = goesOn
      ? known.changes.slice(known.changes.findLastIndex(({ time }) => time <= from))
      : [{ time: from, state: stateIn(episode.signalsAt(from), signal) ?? "" }];
    // A late frame may still be placed among the newest, so those are read again.
    const settled = episode.end - LATE_S;
    let until = goesOn ? known.until : from;
    for (let isDone = false; !isDone; await this.breathe()) {
      let updates = 0;
      isDone = true;
      for (const { time, signals, count } of episode.framesAfter(until)) {
        if (time > to) break;
        const state = stateIn(signals, signal);
        if (state !== undefined && state !== changes.at(-1)!.state) changes.push({ time, state });
        until = time;
        updates += count + 1;
        isDone = updates < UPDATES_IN_TURN;
        if (!isDone) break;
      }
    }
    until = Math.min(until, settled);
    if (until >= from)
      this.readings.set(episode, { signal, until, changes: changes.filter(({ time }) => time <= until) });
    return changes;
  }
}
