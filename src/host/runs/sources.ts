import { type Inputs, readRecordings } from "../../formats/index.js";
import { InputError, messageOf, type ReadItem } from "../../frame/index.js";
import { playScenario } from "../internal/play.js";
import { type OwnPlayerHost, startOwnPlayers } from "./own-players.js";
import type { Run } from "./run.js";

/** Reads items into a run in the background. */
export function readInto(run: Run, inputs: Inputs, items: AsyncIterable<ReadItem>): Promise<void> {
  const read = async () => {
    for await (const item of items) {
      if (run.closed.aborted) return;
      run.take(item);
      run.emit("change");
    }
  };
  const finished = read().finally(() => {
    run.reading.delete(reading);
    run.revision++;
    run.emit("change");
  });
  const reading = { inputs, done: finished.catch(() => {}) };
  run.reading.add(reading);
  return finished;
}

/** Shows a failure as a notice, so that the caller need not wait for it. */
export function reportingFailure(run: Run, work: Promise<unknown>): Promise<void> {
  const done = work.then(
    () => {},
    (error) => {
      run.hasFailed = true;
      const hint = error instanceof InputError ? "" : " (this is a fault in Roadstage)";
      if (!run.closed.aborted) run.notices.add("error", messageOf(error) + hint, "opening");
      run.emit("change");
      throw error;
    },
  );
  done.catch(() => {});
  return done;
}

/** Reads these recordings into the run, and starts these simulators in it. It settles when all have ended. */
export function startSources(run: Run, inputs: Inputs, host: OwnPlayerHost): Promise<void> {
  const taken = [...run.feed.players.keys(), ...run.timeline.episodes.map(({ clock }) => clock.controller)];
  const work = [
    ...(inputs.recordings.length > 0 ? [readInto(run, inputs, readRecordings(inputs, run.options, true, taken))] : []),
    ...inputs.scenarios.map((file) => playScenario(run, file)),
    ...startOwnPlayers(run, inputs, host),
  ];
  return reportingFailure(run, Promise.all(work));
}
