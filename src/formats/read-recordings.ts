import { numberedController, type ReadItem } from "../frame/index.js";
import type { Inputs, Recording } from "./inputs.js";
import { type ReadOptions, readRecording } from "./read-recording.js";

/** Keeps the recordings' controllers apart. One whose name is taken, as by an earlier file, gets a number. */
export class ControllerNames {
  private readonly taken: Set<string>;
  private readonly given = new Map<Recording, Map<string, string>>();

  constructor(takenBefore: readonly string[] = []) {
    this.taken = new Set(takenBefore);
  }

  /** A recording that is read again gets the same names. */
  async *apply(recording: Recording, items: AsyncIterable<ReadItem>): AsyncGenerator<ReadItem> {
    const { taken } = this;
    const names = this.given.get(recording) ?? new Map<string, string>();
    this.given.set(recording, names);
    const rename = (controller: string) => {
      if (!names.has(controller)) {
        let name = controller;
        for (let index = 1; taken.has(name); index++) name = numberedController(controller, index);
        taken.add(name);
        names.set(controller, name);
        recording.controllers = new Set(names.values());
      }
      return names.get(controller)!;
    };
    for await (const item of items) {
      if (item.kind === "frame") item.frame.controller = rename(item.frame.controller);
      yield "controller" in item ? { ...item, controller: rename(item.controller) } : item;
    }
  }

  /** Once the recordings are read: warnings of the options that name none of them. */
  *warnings(inputs: Inputs, options: ReadOptions): Generator<ReadItem> {
    if (this.taken.size > 0 && inputs.simulators === 0) yield* unknownControllers(options, this.taken);
  }
}

/** The recordings one after another, as far as they are written. */
export async function* readRecordings(
  inputs: Inputs,
  options: ReadOptions,
  withRoad: boolean,
): AsyncGenerator<ReadItem> {
  const names = new ControllerNames();
  for (const recording of inputs.recordings)
    yield* names.apply(recording, readRecording(recording, inputs, options, withRoad));
  yield* names.warnings(inputs, options);
}

function* unknownControllers({ offset, drape }: ReadOptions, known: ReadonlySet<string>): Generator<ReadItem> {
  const named = { "--offset": [...(offset?.keys() ?? [])], "--drape": typeof drape === "string" ? [drape] : [] };
  for (const [flag, names] of Object.entries(named)) {
    for (const name of names.filter((one) => !known.has(one))) {
      const message = `${flag}: no controller is called "${name}"; there are ${[...known].join(", ")}`;
      yield { kind: "warning", message };
    }
  }
}

/** How much of the recordings has been read, from 0 to 1. */
export function progressOf({ recordings }: Inputs): number {
  const size = recordings.reduce((sum, { source }) => sum + source.size, 0);
  return recordings.reduce((sum, { source }) => sum + source.progress * source.size, 0) / (size || 1);
}
