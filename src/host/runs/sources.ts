import { ControllerNames, type Inputs, readRecording } from "../../formats/index.js";
import { InputError, messageOf, type ReadItem } from "../../frame/index.js";
import { playScenario } from "../internal/play.js";
import { FollowedRecording } from "./followed-recording.js";
import { type OwnPlayerHost, startOwnPlayers } from "./own-players.js";
import type { Run } from "./run.js";

/** The run counts as being read until `read` settles. */
function whileReading(run: Run, inputs: Inputs, read: () => Promise<void>): Promise<void> {
  const finished = read().finally(() => {
    run.reading.delete(reading);
    run.revision++;
    run.emit("change");
  });
  const reading = { inputs, done: finished.catch(() => {}) };
  run.reading.add(reading);
  return finished;
}

/** Reads items into a run in the background. */
export function readInto(run: Run, inputs: Inputs, items: AsyncIterable<ReadItem>): Promise<void> {
  return whileReading(run, inputs, async () => {
    for await (const item of items) {
      if (run.closed.aborted) return;
      run.take(item);
      run.emit("change");
    }
  });
}

/** Reads the recordings in turn. One that is still written goes on beside the later ones, until it ends. */
async function followInto(run: Run, inputs: Inputs, names: ControllerNames): Promise<void> {
  const ends: Promise<void>[] = [];
  await whileReading(run, inputs, async () => {
    for (const recording of inputs.recordings) {
      const read = (takesMarks: boolean) =>
        names.apply(recording, readRecording(recording, inputs, { ...run.options, takesMarks }, true));
      const followed = new FollowedRecording(run, recording, read);
      await new Promise<void>((resolve, reject) => {
        const ended = followed.readOn(resolve);
        ended.then(resolve, reject);
        ends.push(ended);
        ended.then(
          () => void reportingFailure(run, followed.watch()),
          () => {},
        );
      });
    }
    if (run.following.size === 0) for (const warning of names.warnings(inputs, run.options)) run.take(warning);
  });
  await Promise.all(ends);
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
  if (inputs !== run.inputs) run.added.push(inputs);
  const work = [
    ...(inputs.recordings.length > 0 ? [followInto(run, inputs, new ControllerNames(taken))] : []),
    ...inputs.scenarios.map((file) => playScenario(run, file)),
    ...startOwnPlayers(run, inputs, host),
  ];
  return reportingFailure(run, Promise.all(work));
}
