import type { Facility, Junction, Lane, Link } from "../network.js";
import { V_CLASSES } from "../permissions.js";
import type { Directory } from "./directory.js";
import type { PlaceFact, PlaceKind, PlaceLink } from "./place.js";

type Value = PlaceFact["values"][number];

const distinct = <T>(values: readonly (T | undefined)[]): T[] =>
  [...new Set(values)].filter((one) => one !== undefined);
const linksTo = (kind: PlaceKind, ids: readonly (string | undefined)[]): PlaceLink[] =>
  distinct(ids).map((id) => ({ kind, id, label: id }));
const metres = (length: number) => `${Number(length.toFixed(2))} m`;

/** Left out where there is nothing to say. With several values, its name is in the plural. */
function fact(name: string, values: readonly (Value | undefined)[], plural = name): PlaceFact[] {
  const given = distinct(values);
  return given.length > 0 ? [{ name: given.length > 1 ? plural : name, values: given }] : [];
}

/** Of the lanes that vehicles use, where there are any. */
function limitOf(lanes: readonly Lane[]): string {
  const driven = lanes.filter(({ material, allows }) => material !== "pavement" && allows.size > 0);
  const limits = distinct((driven.length > 0 ? driven : lanes).map(({ speedLimit }) => speedLimit)).sort(
    (a, b) => a - b,
  );
  const kmh = distinct(limits.map((limit) => Math.round(limit * 3.6)));
  if (kmh.length > 1) return `${kmh[0]} to ${kmh.at(-1)} km/h`;
  return limits[0] === undefined ? "not given" : `${kmh[0]} km/h · ${limits[0].toFixed(2)} m/s`;
}

/** Who may use at least one of the lanes, by whichever list is shorter. */
function permissionsOf(lanes: readonly Lane[]): string {
  const allowed = distinct(distinct(lanes.map(({ allows }) => allows)).flatMap((allows) => [...allows]));
  const banned = V_CLASSES.all.filter((name) => !allowed.includes(name));
  if (banned.length === 0) return "all";
  return banned.length < allowed.length ? `all but ${banned.join(", ")}` : allowed.join(", ") || "nobody";
}

const streetFact = (lanes: readonly Lane[]) =>
  fact(
    "Street",
    linksTo(
      "street",
      lanes.map(({ street }) => street),
    ),
    "Streets",
  );
const signalFact = (links: readonly Link[]) =>
  fact(
    "Signal",
    linksTo(
      "signal",
      links.map(({ signal }) => signal),
    ),
    "Signals",
  );
const ruleFacts = (lanes: readonly Lane[]) => [
  ...fact("Limit", [limitOf(lanes)]),
  ...fact("Allows", [permissionsOf(lanes)]),
];

/** Where lanes lead, and what stands on them. */
function surroundings(directory: Directory, lanes: readonly Lane[]): PlaceFact[] {
  const own = new Set(lanes);
  const links = lanes.flatMap((lane) => lane.links.map((index) => directory.network.links[index]!));
  const standing = [...directory.facilities]
    .filter(([{ spans, exits = [] }]) => [...spans, ...exits].some(({ lane }) => own.has(lane)))
    .map(([, link]) => link);
  return [
    ...signalFact(links),
    ...fact(
      "Stop",
      standing.filter(({ kind }) => kind === "stop"),
      "Stops",
    ),
    ...fact(
      "Detector",
      standing.filter(({ kind }) => kind === "detector"),
      "Detectors",
    ),
  ];
}

function junctionFact(directory: Directory, lanes: readonly Lane[]): PlaceFact[] {
  const { junction } = lanes[0]!;
  if (junction !== undefined) return fact("In junction", linksTo("junction", [junction]));
  const ends = lanes.flatMap(
    (lane) => lane.endsAt ?? lane.links.map((index) => directory.junctionOf(directory.network.links[index]!)),
  );
  return fact("Ends at", linksTo("junction", ends));
}

export function laneFacts(directory: Directory, lane: Lane): PlaceFact[] {
  const { lanes, links, format } = directory.network;
  const next = lane.links.map((index) => lanes[links[index]!.to]!.id);
  return [
    ...streetFact([lane]),
    ...fact(directory.edgeNoun, linksTo("edge", [lane.road])),
    ...(format === "opendrive" ? fact("Lane", [`${lane.lane}, ${lane.type}`]) : []),
    ...ruleFacts([lane]),
    ...fact("Size", [`${metres(lane.length)} long, ${metres(lane.width)} wide`]),
    ...junctionFact(directory, [lane]),
    ...fact("Leads to", linksTo("lane", next)),
    ...surroundings(directory, [lane]),
  ];
}

export function edgeFacts(directory: Directory, lanes: readonly Lane[]): PlaceFact[] {
  return [
    ...streetFact(lanes),
    ...ruleFacts(lanes),
    // An OpenDRIVE road's lanes come in sections, and differ in length on a bend.
    ...(directory.network.format === "sumo-net" ? fact("Length", [metres(lanes[0]!.length)]) : []),
    ...fact(
      "Lane",
      linksTo(
        "lane",
        lanes.map(({ id }) => id),
      ),
      "Lanes",
    ),
    ...junctionFact(directory, lanes),
    ...surroundings(directory, lanes),
  ];
}

export function streetFacts(directory: Directory, lanes: readonly Lane[]): PlaceFact[] {
  const edges = linksTo(
    "edge",
    lanes.map(({ road }) => road),
  );
  return [
    ...ruleFacts(lanes),
    ...fact(directory.edgeNoun, edges, `${directory.edgeNoun}s`),
    ...surroundings(directory, lanes),
  ];
}

export function junctionFacts(directory: Directory, { id, type }: Junction): PlaceFact[] {
  const { lanes, format } = directory.network;
  const links = directory.linksOfJunctions.get(id) ?? [];
  const inner = format === "opendrive" ? (directory.lanesInJunctions.get(id) ?? []) : [];
  return [
    ...fact("Street", linksTo("street", directory.streetsOf(links)), "Streets"),
    ...fact("Type", [type]),
    ...fact(
      "Incoming",
      linksTo(
        "edge",
        links.map(({ from }) => lanes[from]!.road),
      ),
    ),
    ...fact(
      "Connecting",
      linksTo(
        "edge",
        inner.map(({ road }) => road),
      ),
    ),
    ...signalFact(links),
  ];
}

export function signalFacts(directory: Directory, id: string, links: readonly Link[]): PlaceFact[] {
  return [
    ...fact("Street", linksTo("street", directory.streetsOf(links)), "Streets"),
    ...fact(
      "Junction",
      linksTo(
        "junction",
        links.map((link) => directory.junctionOf(link)),
      ),
      "Junctions",
    ),
    ...fact("Controller", [directory.network.signals.find((signal) => signal.id === id)?.controller]),
  ];
}

export function facilityFacts({ name, spans, exits, bays, lines = [] }: Facility): PlaceFact[] {
  const lanes = spans.map(({ lane }) => lane);
  const gates = (all: typeof spans) =>
    all.map(({ lane, from }): PlaceLink => ({ kind: "lane", id: lane.id, label: `${lane.id} at ${metres(from)}` }));
  const named = [...fact("Name", [name]), ...streetFact(lanes)];
  if (exits) return [...named, ...fact("Entry", gates(spans), "Entries"), ...fact("Exit", gates(exits), "Exits")];
  const [from, to] = [metres(spans[0]!.from), metres(spans.at(-1)!.to)];
  const length = spans.reduce((sum, span) => sum + span.to - span.from, 0);
  return [
    ...named,
    ...fact(
      "Lane",
      linksTo(
        "lane",
        lanes.map(({ id }) => id),
      ),
      "Lanes",
    ),
    ...fact("Position", [length === 0 ? from : `${from} to ${to}`]),
    ...fact("Length", [length > 0 ? metres(length) : undefined]),
    ...fact("Bays", [bays && String(bays.length)]),
    ...fact("Line", lines, "Lines"),
    ...ruleFacts(lanes),
  ];
}
