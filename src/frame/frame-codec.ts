import { type AttributePlace, ColumnsDecoder, ColumnsEncoder, splitMessage } from "./binary.js";
import { check } from "./check.js";
import type { Frame } from "./frame.js";
import { descriptionSchema, frameHeaderSchema } from "./schemas.js";
import { describe, type VehicleDescription } from "./vehicle.js";

export function frameHeaderOf(frame: Frame): object {
  const { controller, time, complete, signals, events, shapes, run, runLabel, sequence, endsEpisode, followsGap } =
    frame;
  const removed = frame.removed.length > 0 ? frame.removed : undefined;
  return {
    controller,
    time,
    complete,
    removed,
    signals,
    events,
    shapes,
    run,
    runLabel,
    sequence,
    endsEpisode,
    followsGap,
  };
}

export function parseDescription(value: unknown): VehicleDescription {
  return describe(check(descriptionSchema, value));
}

/** Writes one stream of frames in the binary form. Its first frame is a key frame. */
export class FrameEncoder {
  private readonly columns: ColumnsEncoder<VehicleDescription>;
  private run: string | undefined;

  constructor(attributePlace: AttributePlace = "header") {
    this.columns = new ColumnsEncoder(attributePlace);
  }

  encode(frame: Frame, key = false): Uint8Array {
    // A decoder starts afresh when `run` changes.
    const isOtherRun = frame.run !== this.run;
    this.run = frame.run;
    return this.columns.encode(frameHeaderOf(frame), frame, key || isOtherRun);
  }
}

export class FrameDecoder {
  private columns = new ColumnsDecoder(parseDescription);
  private run: string | undefined;

  /** Undefined when the stream was joined late or lost a message: ask the player for a key frame. */
  decode(message: Uint8Array): Frame | undefined {
    const { header, body } = splitMessage(message);
    const fields = check(frameHeaderSchema, header);
    if (fields.run !== this.run) {
      this.run = fields.run;
      this.columns = new ColumnsDecoder(parseDescription);
    }
    const columns = this.columns.decode(header, body);
    return columns && Object.assign(columns, fields);
  }
}
