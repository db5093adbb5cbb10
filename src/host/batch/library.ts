import { Inputs } from "../../formats/index.js";
import {
  AttributeKinds,
  DescriptionMemory,
  FrameBuilder,
  HeldAttributes,
  type JsonFrame,
  parsePayload,
  type ReadItem,
  writeState,
} from "../../frame/index.js";
import { Publisher, type PublisherOptions } from "../../mqtt/index.js";
import { type Definition, VehicleManager } from "../../vehicle-manager/index.js";
import { Notices } from "../notices.js";
import { Run, type RunOptions } from "../runs/run.js";
import { loadDefinitions } from "../table/definitions.js";
import { type DrawnUpdate, drawnFrames } from "./drawn-updates.js";
import { demandVehicles, runItems } from "./run-items.js";

export interface LibraryOptions extends RunOptions {
  /** By default, warnings go to `process.emitWarning`. */
  onWarning?(text: string): void;
}

function noticesFor({ onWarning = (text) => process.emitWarning(text) }: LibraryOptions): Notices {
  return new Notices((level, text) => level !== "info" && onWarning(text));
}

/** The rows of the table in use: `options.definitions`, else the user's own copy, else the shipped one. */
export function readDefinitions(options: LibraryOptions = {}): Promise<Definition[]> {
  return loadDefinitions(options.definitions, noticesFor(options));
}

/** What a recording in any format says: frames as columns, warnings, and its road. */
export async function* readRecording(path: string, options: LibraryOptions = {}): AsyncGenerator<ReadItem> {
  const inputs = await Inputs.of([path], options, noticesFor(options).warn);
  demandVehicles(inputs);
  yield* runItems(inputs, options, true);
}

/** The lines that `dump` prints, as objects. */
export async function* readUpdates(path: string, options: LibraryOptions = {}): AsyncGenerator<DrawnUpdate> {
  const notices = noticesFor(options);
  const inputs = await Inputs.of([path], options, notices.warn);
  const run = new Run(new VehicleManager(await readDefinitions(options)), options, notices);
  for await (const { updates } of drawnFrames(run, inputs, options)) yield* updates;
}

export interface Player {
  /** Sends one frame. It is complete unless it says otherwise, and needs a time. */
  publish(frame: Omit<JsonFrame, "vehicles"> & { time: number; vehicles: readonly object[] }): Promise<void>;
  /** The bytes of a SUMO net or an OpenDRIVE file. */
  publishRoad(bytes: Uint8Array): void;
  /** Tells the viewers that the run has ended. */
  close(): Promise<void>;
}

/** Connects as a player. Status, key frames and the binary form are taken care of. */
export async function connectPlayer(options: PublisherOptions): Promise<Player> {
  const publisher = await Publisher.connect(options);
  const [descriptions, kinds, held] = [new DescriptionMemory(), new AttributeKinds(), new HeldAttributes()];
  const onFault = options.notify ?? ((text: string) => process.emitWarning(text));
  return {
    async publish(given) {
      const { vehicles = [], ...fields } = parsePayload(given, onFault);
      const builder = new FrameBuilder(options.controller, given.time);
      for (const update of vehicles) {
        if (update.removed) builder.note({ removed: [update.name] });
        else {
          const slot = builder.slotFor(update.name, descriptions.update(update));
          writeState(update, builder.frame, slot);
          builder.changeAttributes(slot, kinds.checked(update.attributes, update.name, onFault));
        }
      }
      builder.note({ complete: true, ...fields });
      await publisher.publish(held.finish(builder));
    },
    publishRoad: (bytes) => publisher.attach("road", bytes),
    close: () => publisher.close(),
  };
}
