import type { ByteSource } from "../../files/index.js";
import { createFrame, eventSchema, LIMITS, type ReadItem, type RunEvent } from "../../frame/index.js";
import { lengthOf, type RoadNetwork, walker } from "../../road/index.js";
import { decodeHead, eightBitChunks, Faults, nameCode, parseTime, TagScanner, xmlRootOf } from "../../text/index.js";
import type { ReadContext } from "../context.js";
import type { FormatReader } from "../reader.js";
import { collisionEvent, hitsPerson } from "./collision-event.js";
import { fcdXmlReader } from "./fcd-xml.js";

/** An element that has just opened. */
interface Tag {
  is(name: string): boolean;
  text(attribute: string): string;
  /** NaN for one that is missing or `NA`. */
  number(attribute: string): number;
}

/** Gives an element's event, why it has none though it should, or nothing. */
type ReadTag = (tag: Tag) => { time: number; event: RunEvent } | string | undefined;

/** SUMO writes a conflict when it is over, so the whole file is read before its events are put in order. */
async function* readEventFile(source: ByteSource, root: string, readTag: ReadTag): AsyncGenerator<ReadItem> {
  const [scanner, faults, byTime] = [new TagScanner(), new Faults("rows"), new Map<number, RunEvent[]>()];
  const tag: Tag = {
    is: (name) => scanner.code === nameCode(name),
    text: (attribute) => scanner.textOf(nameCode(attribute)),
    number: (attribute) => Number(tag.text(attribute).trim() || Number.NaN),
  };
  let ended = false;
  for await (const chunk of eightBitChunks(source.chunks())) {
    scanner.feed(chunk);
    while (scanner.next()) {
      if (tag.is(root)) ended = scanner.closes;
      const read = scanner.opens ? (scanner.fault ?? readTag(tag)) : undefined;
      if (read === undefined) continue;
      if (typeof read === "string") faults.add(`line ${scanner.line}`, read);
      else if (!(Math.abs(read.time) <= LIMITS.time)) faults.add(`line ${scanner.line}`, "its time is not a time");
      else if (!eventSchema.safeParse(read.event).success)
        faults.add(`line ${scanner.line}`, "a name is too long, or a position is out of range");
      else if (byTime.has(read.time)) byTime.get(read.time)!.push(read.event);
      else byTime.set(read.time, [read.event]);
    }
  }
  for (const [time, events] of [...byTime].sort(([a], [b]) => a - b))
    yield { kind: "frame", frame: { ...createFrame(source.stem, time, false), events } };
  yield* faults.warnings();
  if (!ended) yield { kind: "warning", message: `line ${scanner.line}: the file is cut off` };
}

function pointOf(text: string): number[] | undefined {
  const point = text.split(",").map((word) => Number(word.trim() || Number.NaN));
  return (point.length === 2 || point.length === 3) && point.every(Number.isFinite) ? point : undefined;
}

function placeFinder(network: RoadNetwork | undefined): (lane: string, position: number) => number[] | undefined {
  const lanes = new Map(network?.format === "sumo-net" ? network.lanes.map((lane) => [lane.id, lane]) : []);
  return (id, position) => {
    const lane = lanes.get(id);
    if (!lane || !Number.isFinite(position)) return undefined;
    const along = Math.max(0, Math.min(1, position / lane.length)) * lengthOf(lane.points);
    const { x, y, z } = walker(lane.points)(along);
    return [x, y, z];
  };
}

/** What SUMO's `--collision-output` writes. */
export const collisionsReader: FormatReader<ReadContext> = {
  format: "sumo-collisions",
  roadFormat: "sumo-net",
  isSupplement: true,
  recognises: (head) => xmlRootOf(decodeHead(head)) === "collisions",
  references: (head) => fcdXmlReader.references!(head),
  async *read(source, context) {
    const placeOn = placeFinder(await context.road());
    yield* readEventFile(source, "collisions", (tag) => {
      if (!tag.is("collision")) return undefined;
      const [collider, victim, type, lane] = [
        tag.text("collider"),
        tag.text("victim"),
        tag.text("type"),
        tag.text("lane"),
      ];
      if (!collider || !victim) return "a collision needs a collider and a victim";
      const speeds = { colliderSpeed: tag.number("colliderSpeed"), victimSpeed: tag.number("victimSpeed") };
      const victimIsPerson = hitsPerson(type) || tag.text("victimType") === "DEFAULT_PEDTYPE";
      const event = collisionEvent({ collider, victim, type, lane, victimIsPerson, ...speeds });
      const position = placeOn(lane, tag.number("pos")) ?? pointOf(tag.text("colliderFront"));
      return { time: parseTime(tag.text("time")), event: { ...event, position } };
    });
  },
};

/** The SSM device's types of encounter. */
const ENCOUNTER = { following: [2, 3], merging: [5, 6, 7, 8], oncoming: 20, collision: 111 };
/** In these, the foe is the one that comes second. */
const EGO_LEADS = [3, 6, 10, 12, 14];

function encounterText(type: number): string {
  if (ENCOUNTER.following.includes(type)) return "following";
  return ENCOUNTER.merging.includes(type) ? "merging" : type === ENCOUNTER.oncoming ? "head-on" : "crossing";
}

/** What SUMO's SSM device writes. Its least TTC and its PET become events. */
export const ssmReader: FormatReader<ReadContext> = {
  format: "sumo-ssm",
  isSupplement: true,
  recognises: (head) => xmlRootOf(decodeHead(head)) === "SSMLog",
  read(source) {
    let pair: string[] = [];
    return readEventFile(source, "SSMLog", (tag) => {
      if (tag.is("conflict")) pair = [tag.text("ego"), tag.text("foe")].filter(Boolean);
      if (!(tag.is("minTTC") || tag.is("PET")) || tag.text("value") === "NA") return undefined;
      const [value, type] = [tag.number("value"), tag.number("type")];
      if (pair.length < 2) return "a conflict needs an ego and a foe";
      if (!Number.isFinite(value)) return `its value, "${tag.text("value")}", is not a number`;
      const common = {
        vehicles: EGO_LEADS.includes(type) ? pair.toReversed() : pair,
        position: pointOf(tag.text("position")),
      };
      // The device also takes some near passes for collisions.
      const event =
        type === ENCOUNTER.collision
          ? { kind: "overlap", ...common, text: "a collision, says SUMO's SSM device" }
          : { kind: tag.is("PET") ? "pet" : "ttc", ...common, value, text: `${encounterText(type)}, says SUMO` };
      return { time: parseTime(tag.text("time")), event };
    });
  },
};
