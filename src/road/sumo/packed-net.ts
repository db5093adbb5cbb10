import { COLUMN_COUNT, ColumnReader, ColumnWriter } from "../columns.js";
import {
  factsOf,
  type Junction,
  type Lane,
  type Link,
  type RoadFacts,
  type RoadNetwork,
  type Signal,
} from "../network.js";

/*
 * A SUMO net that has been read, in a form that is many times quicker to read again. Only the build that wrote it reads
 * it, so it has no version.
 */

/** Packing so many lanes or links takes a few milliseconds, between which other work goes on. */
const BATCH = 8192;
const NONE: readonly number[] = [];

export function packFacts({ bounds, projection, warnings, counts }: RoadFacts): Uint8Array[] {
  const out = new ColumnWriter();
  const { minX, minY, minZ, maxX, maxY, maxZ } = bounds;
  const { proj, offset, heading } = projection;
  for (const value of [minX, minY, minZ, maxX, maxY, maxZ, offset.x, offset.y, offset.z, heading]) out.number(value);
  out.text(proj);
  out.list(warnings, (text) => out.text(text));
  for (const count of [counts.lanes, counts.links, counts.junctions, counts.signals]) out.index(count);
  return out.finish();
}

export function unpackFacts(pieces: readonly Uint8Array[]): RoadFacts {
  const from = new ColumnReader(pieces);
  const next = () => from.number();
  return {
    format: "sumo-net",
    bounds: { minX: next(), minY: next(), minZ: next(), maxX: next(), maxY: next(), maxZ: next() },
    projection: { proj: from.optionalText(), offset: { x: next(), y: next(), z: next() }, heading: next() },
    warnings: from.list(() => from.text()),
    counts: { lanes: from.index(), links: from.index(), junctions: from.index(), signals: from.index() },
  };
}

function writeLane(out: ColumnWriter, lane: Lane, permission: number): void {
  out.text(lane.id);
  out.text(lane.road);
  out.number(lane.lane);
  out.text(lane.street);
  out.index(lane.rank);
  out.text(lane.type);
  out.text(lane.material);
  out.line(lane.points);
  out.number(lane.width);
  out.number(lane.length);
  out.optionalNumber(lane.speedLimit);
  out.index(permission);
  out.text(lane.junction);
  out.text(lane.endsAt);
  out.index(lane.left);
  out.index(lane.right);
  out.indexes(lane.links);
}

const readLane = (from: ColumnReader, permissions: readonly Lane["allows"][]): Lane => ({
  id: from.text(),
  road: from.text(),
  lane: from.number(),
  street: from.optionalText(),
  rank: from.optionalIndex(),
  type: from.text(),
  material: from.text(),
  points: from.line(),
  width: from.number(),
  length: from.number(),
  speedLimit: from.optionalNumber(),
  allows: permissions[from.index()]!,
  junction: from.optionalText(),
  endsAt: from.optionalText(),
  left: from.optionalIndex(),
  right: from.optionalIndex(),
  links: from.indexes(),
});

function writeLink(out: ColumnWriter, link: Link): void {
  out.index(link.from);
  out.index(link.to);
  out.indexes(link.via);
  out.text(link.turn);
  out.text(link.priority);
  out.text(link.signal);
  out.optionalNumber(link.linkIndex);
  out.number(link.stopOffset);
  out.indexes(link.foes);
  out.indexes(link.yieldsTo);
}

const orNone = (indexes: readonly number[]) => (indexes.length > 0 ? indexes : NONE);

const readLink = (from: ColumnReader): Link => ({
  from: from.index(),
  to: from.index(),
  via: from.indexes(),
  turn: from.text(),
  priority: from.text(),
  signal: from.optionalText(),
  linkIndex: from.optionalNumber(),
  stopOffset: from.number(),
  foes: orNone(from.indexes()),
  yieldsTo: orNone(from.indexes()),
});

function writeJunction(out: ColumnWriter, { id, type, outline, material }: Junction): void {
  out.text(id);
  out.text(type);
  out.line(outline);
  out.text(material);
}

const readJunction = (from: ColumnReader): Junction => ({
  id: from.text(),
  type: from.text(),
  outline: from.line(),
  material: from.text(),
});

function writeSignal(out: ColumnWriter, { id, programs }: Signal): void {
  out.text(id);
  out.list(programs, (program) => {
    out.text(program.id);
    out.text(program.type);
    out.number(program.offsetS);
    out.list(program.phases, ({ durationS, state }) => {
      out.number(durationS);
      out.text(state);
    });
  });
}

const readSignal = (from: ColumnReader): Signal => ({
  id: from.text(),
  programs: from.list(() => ({
    id: from.text(),
    type: from.text(),
    offsetS: from.number(),
    phases: from.list(() => ({ durationS: from.number(), state: from.text() })),
  })),
});

function* inBatches<T>(items: readonly T[], write: (out: ColumnWriter, item: T) => void): Generator<Uint8Array> {
  for (let first = 0; first < items.length; first += BATCH) {
    const out = new ColumnWriter();
    for (const item of items.slice(first, first + BATCH)) write(out, item);
    yield* out.finish();
  }
}

/** The work is done as the pieces are taken. */
export function* packNet(network: RoadNetwork): Generator<Uint8Array> {
  const { lanes, links, junctions, signals, roundabouts } = network;
  yield* packFacts(factsOf(network));
  const permissions = [...new Set(lanes.map(({ allows }) => allows))];
  const head = new ColumnWriter();
  head.index(Number(network.leftHand));
  for (const lists of [permissions, roundabouts])
    head.list<Iterable<string>>(lists, (names) => head.list([...names], (name) => head.text(name)));
  yield* head.finish();
  const places = new Map(permissions.map((allows, index) => [allows, index]));
  yield* inBatches(lanes, (out, lane) => writeLane(out, lane, places.get(lane.allows)!));
  yield* inBatches(links, writeLink);
  yield* inBatches(junctions, writeJunction);
  yield* inBatches(signals, writeSignal);
}

export function unpackNet(pieces: readonly Uint8Array[]): RoadNetwork {
  let at = 0;
  const nextColumns = () => pieces.slice(COLUMN_COUNT * at, COLUMN_COUNT * ++at);
  const { counts, ...facts } = unpackFacts(nextColumns());
  const head = new ColumnReader(nextColumns());
  const leftHand = head.index() === 1;
  const readNames = () => head.list(() => head.list(() => head.text()));
  const [permissions, roundabouts] = [readNames().map((names) => new Set(names)), readNames()];
  const readAll = <T>(count: number, read: (from: ColumnReader) => T): T[] => {
    const items: T[] = [];
    while (items.length < count) {
      const [from, end] = [new ColumnReader(nextColumns()), Math.min(count, items.length + BATCH)];
      while (items.length < end) items.push(read(from));
    }
    return items;
  };
  const lanes = readAll(counts.lanes, (from) => readLane(from, permissions));
  const links = readAll(counts.links, readLink);
  const junctions = readAll(counts.junctions, readJunction);
  const signals = readAll(counts.signals, readSignal);
  return { ...facts, lanes, links, junctions, signals, roundabouts, leftHand, markings: [], objects: [] };
}
