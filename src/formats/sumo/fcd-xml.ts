import type { ByteSource } from "../../files/index.js";
import { InputError, LIMITS } from "../../frame/index.js";
import { decodeHead, eightBitChunks, Faults, nameCode, parseTime, TagScanner, xmlRootOf } from "../../text/index.js";
import type { ReadContext } from "../context.js";
import type { LogItem } from "../coordinates.js";
import type { FormatReader } from "../reader.js";
import { configInHeader } from "./config.js";
import type { FcdAttribute } from "./fcd-attributes.js";
import { fcdFrames } from "./fcd-frames.js";
import { readFcdHeader } from "./fcd-header.js";
import { FCD_NUMBERS, FcdSteps, isPoseOnly, rowFault } from "./fcd-step.js";
import { Role, RowShape } from "./row-shape.js";
import type { SumoKind } from "./vehicle-type.js";

/** The emission output has the rows of FCD, with more attributes. */
const ROOTS = ["fcd-export", "emission-export"];
const ROOT_CODES = ROOTS.map(nameCode);
const [TIMESTEP, TIME, ID, TYPE, VEHICLE, PERSON, CONTAINER] = [
  ...["timestep", "time", "id", "type", "vehicle", "person", "container"].map(nameCode),
] as number[];
const NUMBER_CODES = Int32Array.from(FCD_NUMBERS, nameCode);

class FcdXmlParser {
  readonly scanner = new TagScanner();
  readonly faults = new Faults("rows");
  ended = false;
  private readonly row = new Float64Array(FCD_NUMBERS.length + LIMITS.attributes);
  /** By name code. Undefined for a part of the pose. */
  private readonly attributes = new Map<number, FcdAttribute | undefined>();
  private insideVehicle = false;
  /** That of the vehicles' rows, once one has been seen. */
  private shape: RowShape | undefined;
  /** The attributes of such a row: those read as numbers, with their places in `row`, and the others. */
  private numbers: { attribute: FcdAttribute; place: number }[] = [];
  private texts: FcdAttribute[] = [];
  /** Once in a step, or a file of mixed shapes would spend its time on learning them. */
  private mayLearn = true;

  constructor(private readonly steps: FcdSteps) {
    steps.attributes.cells.place = () => `line ${this.scanner.line}`;
  }

  /** The frames that this chunk completes. */
  feed(chunk: Uint8Array): LogItem[] {
    const { scanner, steps } = this;
    const items: LogItem[] = [];
    const endStep = () => steps.time !== undefined && items.push(steps.end());
    scanner.feed(chunk);
    for (this.readSameShapeRows(); scanner.next(); this.readSameShapeRows()) {
      const { code, opens, closes } = scanner;
      if (code === VEHICLE) {
        if (opens) this.readRow("vehicle");
        this.insideVehicle = !closes;
      } else if (code === PERSON || code === CONTAINER) {
        if (opens && !this.insideVehicle) this.readRow(code === PERSON ? "person" : "container");
      } else if (code === TIMESTEP) {
        endStep();
        if (opens) this.beginStep();
        if (opens && closes) endStep();
      } else if (ROOT_CODES.includes(code)) this.ended = closes;
      else if (scanner.fault) this.fault(scanner.fault);
    }
    return items;
  }

  private readSameShapeRows(): void {
    const { shape, scanner, steps, row, numbers, texts } = this;
    if (!shape || this.insideVehicle || steps.time === undefined) return;
    const { attributes } = steps;
    row.fill(Number.NaN, 0, FCD_NUMBERS.length);
    while (shape.read(scanner, row)) {
      const fault = rowFault(shape.id, row);
      if (fault) {
        this.fault(fault);
        continue;
      }
      const slot = steps.add("vehicle", shape.id, shape.type, row);
      for (let at = 0; at < numbers.length; at++)
        attributes.set(numbers[at]!.attribute, slot, row[numbers[at]!.place]!);
      for (let at = 0; at < texts.length; at++) attributes.setFromText(texts[at]!, slot, shape.texts[at]!);
    }
  }

  private learnShape(): void {
    const { scanner } = this;
    [this.numbers, this.texts] = [[], []];
    const roles = Array.from(scanner.attributeCodes.subarray(0, scanner.attributeCount), (code, index) => {
      const [column, attribute] = [NUMBER_CODES.indexOf(code), this.attributeAt(index)];
      const isNumber = attribute?.kind === "number" && Number.isFinite(scanner.number(index));
      const place = column >= 0 ? column : FCD_NUMBERS.length + this.numbers.length;
      if (isNumber) this.numbers.push({ attribute, place });
      if (isNumber || column >= 0) return place;
      if (attribute) this.texts.push(attribute);
      return attribute ? Role.text : code === ID ? Role.id : code === TYPE ? Role.type : Role.unused;
    });
    this.shape = RowShape.of(scanner, roles);
  }

  private attributeAt(index: number): FcdAttribute | undefined {
    const code = this.scanner.attributeCodes[index]!;
    if (!this.attributes.has(code)) {
      const name = this.scanner.nameOf(index);
      this.attributes.set(code, isPoseOnly(name) ? undefined : this.steps.attributes.named(name));
    }
    return this.attributes.get(code);
  }

  private readAttributes(slot: number): void {
    for (let index = 0; index < this.scanner.attributeCount; index++) {
      const attribute = this.attributeAt(index);
      if (attribute) this.steps.attributes.setFromText(attribute, slot, this.scanner.text(index));
    }
  }

  private fault(cause: string): void {
    this.faults.add(`line ${this.scanner.line}`, cause);
  }

  private beginStep(): void {
    const text = this.scanner.textOf(TIME!);
    const time = parseTime(text);
    this.insideVehicle = false;
    this.mayLearn = true;
    if (Math.abs(time) <= LIMITS.time) this.steps.begin(time);
    else this.fault(`the step's time "${text}" is no time`);
  }

  private readRow(kind: SumoKind): void {
    const { scanner, row } = this;
    let id = "";
    let type = "";
    let fault = scanner.fault;
    row.fill(Number.NaN, 0, FCD_NUMBERS.length);
    for (let attribute = 0; attribute < scanner.attributeCount; attribute++) {
      const code = scanner.attributeCodes[attribute]!;
      if (code === ID) id = scanner.text(attribute, scanner.names);
      else if (code === TYPE) type = scanner.text(attribute);
      else if (code === VEHICLE && kind !== "vehicle" && scanner.text(attribute) !== "") return;
      else {
        let column = 0;
        while (column < NUMBER_CODES.length && NUMBER_CODES[column] !== code) column++;
        if (column === NUMBER_CODES.length) continue;
        row[column] = scanner.number(attribute);
        if (Number.isNaN(row[column]) && !/^(-?nan|)$/i.test(scanner.text(attribute))) {
          fault ??= `${FCD_NUMBERS[column]} "${scanner.text(attribute)}" is not a number`;
        }
      }
    }
    fault ??= this.steps.time === undefined ? `"${id}" is in no step that has a time` : rowFault(id, row);
    if (fault) this.fault(fault);
    else this.readAttributes(this.steps.add(kind, id, type, row));
    if (!fault && kind === "vehicle" && this.mayLearn) {
      this.mayLearn = false;
      this.learnShape();
    }
  }
}

async function* readFrames(source: ByteSource, context: ReadContext): AsyncIterable<LogItem> {
  const steps = new FcdSteps(source.stem, context.sumoTypes);
  const parser = new FcdXmlParser(steps);
  let frames = 0;
  for await (const chunk of eightBitChunks(source.chunks())) {
    const items = parser.feed(chunk);
    frames += items.length;
    yield* items;
  }
  if (frames === 0 && parser.faults.first) throw new InputError(parser.faults.first);
  yield* parser.faults.warnings();
  if (!parser.ended) {
    const message = `line ${parser.scanner.line}: the file is cut off, or SUMO is still writing it; it is read up to its last whole step`;
    yield { kind: "warning", message };
  }
  yield* steps.warnings();
}

export const fcdXmlReader: FormatReader<ReadContext> = {
  format: "fcd-xml",
  isCached: true,
  roadFormat: "sumo-net",
  recognises: (head) => ROOTS.includes(xmlRootOf(decodeHead(head)) ?? ""),
  references(head) {
    const config = configInHeader(decodeHead(head));
    return config ? [...config.nets, ...config.additionals, ...config.routes] : [];
  },
  read(source, context) {
    const header = readFcdHeader(source.head);
    if (header?.version) context.sumoTypes.useDefaultsOf(header.version);
    return fcdFrames(readFrames(source, context), header, context);
  },
};
