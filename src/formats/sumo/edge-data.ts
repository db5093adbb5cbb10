import { createFrame, type EdgeData, LIMITS, type ReadItem } from "../../frame/index.js";
import { decodeHead, eightBitChunks, Faults, nameCode, parseTime, TagScanner, xmlRootOf } from "../../text/index.js";
import type { FormatReader } from "../reader.js";
import { configInHeader } from "./config.js";

const [INTERVAL, EDGE, LANE, ID, BEGIN, END] = ["interval", "edge", "lane", "id", "begin", "end"].map(nameCode);
const ROOTS = ["meandata", "data"].map(nameCode);

/** SUMO's edgeData and laneData, and the `data` files of its tools. An empty frame for each interval gives the run its times. */
export const edgeDataReader: FormatReader = {
  format: "edge-data",
  roadFormat: "sumo-net",
  isSupplement: true,
  recognises(bytes) {
    const head = decodeHead(bytes);
    return xmlRootOf(head) === "meandata" || (xmlRootOf(head) === "data" && /<interval\s/.test(head));
  },
  references: (head) => configInHeader(decodeHead(head))?.nets ?? [],
  async *read(source) {
    const [scanner, faults, names] = [new TagScanner(), new Faults("values"), new Map<number, string>()];
    let data: EdgeData | undefined;
    let [reached, isWhole] = [Number.NEGATIVE_INFINITY, false];
    const fault = (cause: string) => faults.add(`line ${scanner.line}`, cause);
    const readValues = ({ ids, values }: EdgeData) => {
      const row = ids.push(scanner.textOf(ID!)) - 1;
      for (let at = 0; at < scanner.attributeCount; at++) {
        const [code, value] = [scanner.attributeCodes[at]!, scanner.number(at)];
        if (!names.has(code)) names.set(code, scanner.nameOf(at));
        const name = names.get(code)!;
        if (code === ID || (!values.has(name) && (Number.isNaN(value) || values.size >= LIMITS.attributes))) continue;
        if (!values.has(name)) values.set(name, []);
        if (Number.isFinite(value)) values.get(name)![row] = value;
        else if (!/^(-?nan|-?inf|)$/i.test(scanner.text(at))) fault(`${name} "${scanner.text(at)}" is not a number`);
      }
    };
    function* finished(data: EdgeData): Generator<ReadItem> {
      yield { kind: "edge-data", controller: source.stem, data };
      for (const time of [data.begin, data.end].filter((one) => one > reached))
        yield { kind: "frame", frame: createFrame(source.stem, time, false) };
      reached = Math.max(reached, data.end);
    }
    for await (const chunk of eightBitChunks(source.chunks())) {
      scanner.feed(chunk);
      while (scanner.next()) {
        const { code, opens, closes } = scanner;
        if (scanner.fault) fault(scanner.fault);
        else if (ROOTS.includes(code)) isWhole = closes;
        else if (code === INTERVAL && opens) {
          const [begin, end] = [BEGIN!, END!].map((key) => parseTime(scanner.textOf(key))) as [number, number];
          const isSpan = begin < end && Math.max(-begin, end) <= LIMITS.time;
          data = isSpan
            ? { id: scanner.textOf(ID!), begin, end, byLane: false, ids: [], values: new Map() }
            : undefined;
          if (!isSpan) fault("an interval needs a begin, and an end after it");
        } else if (data && opens && (code === LANE || (code === EDGE && scanner.attributeCount > 1))) {
          data.byLane = code === LANE;
          readValues(data);
        }
        if (code === INTERVAL && closes && data) yield* finished(data);
        if (code === INTERVAL && closes) data = undefined;
      }
    }
    yield* faults.warnings();
    if (!isWhole)
      yield {
        kind: "warning",
        message: `line ${scanner.line}: the file is cut off; it is read up to its last whole interval`,
      };
  },
};
