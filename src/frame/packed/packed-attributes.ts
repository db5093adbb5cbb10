import * as z from "zod";
import { attributeNameSchema } from "../attribute-codec.js";
import { ATTRIBUTE_KINDS, type AttributeColumn } from "../attributes.js";
import { InputError } from "../errors.js";
import { LIMITS } from "../limits.js";
import { DictionaryReader, DictionaryWriter, newTextsSchema } from "../text-dictionary.js";
import { Predictor } from "./predictor.js";
import type { VarintReader, VarintWriter } from "./varints.js";

/** A number counts millionths, where that loses nothing. */
const STEPS = 1e6;
/** Past this many steps, a guess and its residual would not be exact in a double. */
const MOST_STEPS = 2 ** 49;
const FACTORS = [1e6, 1e5, 1e4, 1e3, 100, 10, 1] as const;

export const packedAttributesSchema = z.object({
  /** Name, kind, factor and guess. A factor of 0 means plain float64s. */
  columns: z
    .array(
      z.tuple([attributeNameSchema, z.enum(ATTRIBUTE_KINDS), z.literal([0, ...FACTORS]), z.enum(["stays", "moves"])]),
    )
    .max(LIMITS.attributes),
  texts: newTextsSchema,
});
type Layout = z.output<typeof packedAttributesSchema>;
type Column = Layout["columns"][number];

/** What is written for a text, beside a code plus one: the vehicle's last, or the next of the frame's new texts. */
const [SAME_TEXT, NEW_TEXT] = [0, -1];

class Predictors extends Map<string, Predictor> {
  of(name: string): Predictor {
    if (!this.has(name)) this.set(name, new Predictor());
    return this.get(name)!;
  }
}

/** Bits, roughly. */
const costOf = (residual: number) => (residual ? 33 - Math.clz32(Math.min(Math.abs(residual) / 1000, 2 ** 31)) : 0);

/** The attributes of the frames from one key frame to the next. docs/reference/formats.md gives the layout. */
export class PackedAttributeEncoder {
  private readonly dictionary = new DictionaryWriter();
  private readonly numbers = new Predictors();
  private readonly codes = new Predictors();
  private newestCode = 0;

  get isFull(): boolean {
    return this.dictionary.isFull;
  }

  /** `indexes` has each slot's index among the names. */
  encode(attributes: ReadonlyMap<string, AttributeColumn>, indexes: Uint32Array, body: VarintWriter): Layout {
    const columns = [...attributes].map(([name, { kind, values }]): Column => {
      if (kind !== "text") return [name, kind, ...this.writeNumbers(values, this.numbers.of(name), indexes, body)];
      this.writeTexts(values, this.codes.of(name), indexes, body);
      return [name, kind, 1, "stays"];
    });
    return { columns, texts: this.dictionary.takeNew() };
  }

  private writeTexts(
    texts: readonly (string | undefined)[],
    predictor: Predictor,
    indexes: Uint32Array,
    body: VarintWriter,
  ): void {
    const codes = this.dictionary.codesOf(texts, indexes.length);
    for (let slot = 0; slot < indexes.length; slot++) {
      const [code, index] = [codes[slot]!, indexes[slot]!];
      body.write(code === predictor.guess(index, false) ? SAME_TEXT : code > this.newestCode ? NEW_TEXT : code + 1);
      this.newestCode = Math.max(this.newestCode, code);
      predictor.learn(index, code);
    }
  }

  private writeNumbers(
    values: Float64Array,
    predictor: Predictor,
    indexes: Uint32Array,
    body: VarintWriter,
  ): [Column[2], Column[3]] {
    const count = indexes.length;
    const steps = new Float64Array(count);
    let gainOfMoving = 0;
    for (let slot = 0; slot < count; slot++) {
      const [value, index] = [values[slot]!, indexes[slot]!];
      const whole = Math.round(value * STEPS);
      if (!Number.isNaN(value) && (whole / STEPS !== value || Math.abs(whole) > MOST_STEPS)) {
        body.writeFloats(values.subarray(0, count));
        return [0, "stays"];
      }
      steps[slot] = whole;
      gainOfMoving += costOf(whole - predictor.guess(index, false)) - costOf(whole - predictor.guess(index, true));
    }
    const moves = gainOfMoving > 0;
    let at = 0;
    for (let slot = 0; slot < count; slot++) {
      const [whole, index] = [steps[slot]!, indexes[slot]!];
      steps[slot] = whole - predictor.guess(index, moves);
      predictor.learn(index, whole);
      while (steps[slot]! % FACTORS[at]!) at++;
    }
    const factor = FACTORS[at]!;
    for (let slot = 0; slot < count; slot++) body.write(steps[slot]! / factor);
    return [factor, moves ? "moves" : "stays"];
  }
}

export class PackedAttributeDecoder {
  private readonly dictionary = new DictionaryReader();
  private readonly numbers = new Predictors();
  private readonly codes = new Predictors();
  private newestCode = 0;

  decode({ columns, texts }: Layout, indexes: Uint32Array, body: VarintReader): Map<string, AttributeColumn> {
    if (!this.dictionary.learn(texts)) throw new InputError("a frame's texts do not follow from the frame before");
    return new Map(
      columns.map((column): [string, AttributeColumn] => {
        const [name, kind] = column;
        if (kind === "text") return [name, { kind, values: this.readTexts(name, indexes, body) }];
        return [name, { kind, values: this.readNumbers(column, indexes, body) }];
      }),
    );
  }

  private readTexts(name: string, indexes: Uint32Array, body: VarintReader): (string | undefined)[] {
    const predictor = this.codes.of(name).makeRoom(indexes.length);
    const codes = indexes.map((index) => {
      const written = body.read();
      const code =
        written === SAME_TEXT ? predictor.guess(index, false) : written === NEW_TEXT ? ++this.newestCode : written - 1;
      predictor.learn(index, code);
      return code;
    });
    return this.dictionary.textsOf(codes, name);
  }

  private readNumbers([name, , factor, guess]: Column, indexes: Uint32Array, body: VarintReader): Float64Array {
    if (factor === 0) return body.readFloats(indexes.length);
    const [predictor, moves, values] = [
      this.numbers.of(name).makeRoom(indexes.length),
      guess === "moves",
      new Float64Array(indexes.length),
    ];
    for (let slot = 0; slot < indexes.length; slot++) {
      const whole = body.read() * factor + predictor.guess(indexes[slot]!, moves);
      predictor.learn(indexes[slot]!, whole);
      values[slot] = whole / STEPS;
    }
    return values;
  }
}
