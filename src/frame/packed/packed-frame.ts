import * as z from "zod";
import { columnsInUse, joinMessage, splitMessage } from "../binary.js";
import { check } from "../check.js";
import { createColumns, NUMBER_COLUMNS, type NumberColumn } from "../columns.js";
import { InputError } from "../errors.js";
import type { Frame } from "../frame.js";
import { frameHeaderOf, parseDescription } from "../frame-codec.js";
import { LIMITS } from "../limits.js";
import { NameTableReader, NameTableWriter, spawnsSchema } from "../name-table.js";
import type { EpisodeStart } from "../read-item.js";
import { frameHeaderSchema } from "../schemas.js";
import type { VehicleDescription } from "../vehicle.js";
import { PackedAttributeDecoder, PackedAttributeEncoder, packedAttributesSchema } from "./packed-attributes.js";
import { Predictor } from "./predictor.js";
import { type Recap, recapSchema } from "./recap.js";
import { VarintReader, VarintWriter } from "./varints.js";

/** Steps per metre, radian, m/s and m/s². Angles are finer than promised, since a long train's centre hangs on them. */
const STEPS: Record<NumberColumn, number> = {
  x: 1e3,
  y: 1e3,
  z: 1e3,
  heading: 1e5,
  pitch: 1e5,
  roll: 1e5,
  speed: 1e3,
  acceleration: 1e3,
  steering: 1e5,
  flags: 1,
};

const layoutSchema = z.object({
  count: z.number().int().min(0).max(LIMITS.vehiclesInFrame),
  /** Each column, and the factor that all its numbers in this frame share. */
  columns: z.array(z.tuple([z.enum(NUMBER_COLUMNS), z.literal([1, 10])])),
  spawns: spawnsSchema,
  attributes: packedAttributesSchema.optional(),
  held: z.boolean().optional(),
  offset: z.number().optional(),
  recap: z.unknown().optional(),
});

/** The first frame of each episode has its start, and each later key frame a recap. */
type FrameContext = Partial<EpisodeStart> & { recap?: Recap };

const isPosition = (column: NumberColumn) => column === "x" || column === "y" || column === "z";

function createPredictors(): Record<NumberColumn, Predictor> {
  const entries = NUMBER_COLUMNS.map((column) => [column, new Predictor()]);
  return Object.fromEntries(entries);
}

/** Frames for a recording, in a form that zstd shrinks to a few bytes for each update. docs/reference/formats.md gives it. */
export class PackedFrameEncoder {
  private readonly table = new NameTableWriter<VehicleDescription>();
  private predictors = createPredictors();
  private attributes = new PackedAttributeEncoder();

  /** Those introduced since the last key frame. */
  get knownVehicles(): number {
    return this.table.size;
  }

  encode(frame: Frame, key: boolean, context: FrameContext): Uint8Array {
    const { count } = frame;
    const indexes = new Uint32Array(count);
    const spawns = this.table.write(frame, key || this.attributes.isFull, indexes);
    if (spawns.key) [this.predictors, this.attributes] = [createPredictors(), new PackedAttributeEncoder()];
    const body = new VarintWriter(count * 8 * (NUMBER_COLUMNS.length + 1 + (frame.attributes?.size ?? 0)));
    for (let slot = 0; slot < count; slot++) body.write(indexes[slot]! - (indexes[slot - 1] ?? -1) - 1);
    const residuals = new Float64Array(count);
    const columns = columnsInUse(frame).map((column) => {
      const [values, steps, predictor] = [frame[column], STEPS[column], this.predictors[column].makeRoom(count)];
      const moves = isPosition(column);
      // SUMO's logs are in centimetres.
      let factor = 10;
      for (let slot = 0; slot < count; slot++) {
        const value = Math.round(values[slot]! * steps);
        residuals[slot] = value - predictor.guess(indexes[slot]!, moves);
        predictor.learn(indexes[slot]!, value);
        if (factor > 1 && residuals[slot]! % 10) factor = 1;
      }
      for (let slot = 0; slot < count; slot++) body.write(residuals[slot]! / factor);
      return [column, factor];
    });
    const attributes =
      count > 0 && frame.attributes ? this.attributes.encode(frame.attributes, indexes, body) : undefined;
    return joinMessage({ ...frameHeaderOf(frame), ...context, count, columns, spawns, attributes }, [body.bytes]);
  }
}

export class PackedFrameDecoder {
  private readonly table = new NameTableReader(parseDescription);
  private predictors = createPredictors();
  private attributes = new PackedAttributeDecoder();

  /** After a loss, only a key frame can be decoded, and only then is its recap given. */
  decode(message: Uint8Array, followsLoss: boolean): ({ frame: Frame } & FrameContext) | undefined {
    const { header, body } = splitMessage(message);
    const { count, columns, spawns, attributes, offset, held, recap } = check(layoutSchema, header);
    if (followsLoss && !spawns.key) return undefined;
    if (count > body.length) throw new InputError("a frame is shorter than its vehicles need");
    if (!this.table.learn(spawns)) throw new InputError("a frame does not follow from the one before");
    if (spawns.key) [this.predictors, this.attributes] = [createPredictors(), new PackedAttributeDecoder()];
    const numbers = new VarintReader(body);
    const indexes = new Uint32Array(count);
    for (let slot = 0; slot < count; slot++) indexes[slot] = numbers.read() + (indexes[slot - 1] ?? -1) + 1;
    const frame = Object.assign(createColumns<VehicleDescription>(count), check(frameHeaderSchema, header));
    this.table.read(indexes, frame);
    for (const [column, factor] of columns) {
      const [values, steps, predictor] = [frame[column], STEPS[column], this.predictors[column].makeRoom(count)];
      const moves = isPosition(column);
      for (let slot = 0; slot < count; slot++) {
        const value = numbers.read() * factor + predictor.guess(indexes[slot]!, moves);
        predictor.learn(indexes[slot]!, value);
        values[slot] = value / steps;
      }
    }
    if (attributes) frame.attributes = this.attributes.decode(attributes, indexes, numbers);
    return { frame, offset, held, recap: followsLoss && recap ? check(recapSchema, recap) : undefined };
  }
}
