import { groupBy } from "../group-by.js";
import type { Facility, FacilityType, Junction, Lane, Link, RoadNetwork, SignalProgram } from "../network.js";
import type { SceneryFile } from "../road-file.js";
import { readInstallations } from "../sumo/scenery.js";
import type { PlaceLink } from "./place.js";

export const FACILITY_NOUNS: Readonly<Record<FacilityType, string>> = {
  busStop: "Bus stop",
  trainStop: "Train stop",
  containerStop: "Container stop",
  chargingStation: "Charging station",
  parkingArea: "Parking area",
  inductionLoop: "Induction loop",
  instantInductionLoop: "Instant induction loop",
  laneAreaDetector: "Lane-area detector",
  entryExitDetector: "Entry-exit detector",
};

/** A road's places, by their ids. */
export class Directory {
  readonly lanes: ReadonlyMap<string, Lane>;
  /** SUMO's edges, or OpenDRIVE's roads. */
  readonly edges: ReadonlyMap<string, readonly Lane[]>;
  readonly streets: ReadonlyMap<string, readonly Lane[]>;
  readonly junctions: ReadonlyMap<string, Junction>;
  readonly lanesInJunctions: ReadonlyMap<string, readonly Lane[]>;
  /** Those that enter each junction. */
  readonly linksOfJunctions: ReadonlyMap<string, readonly Link[]>;
  readonly linksOfSignals: ReadonlyMap<string, readonly Link[]>;
  /** By signal: the net's, then the additional files'. */
  readonly programs = new Map<string, SignalProgram[]>();
  readonly facilities = new Map<Facility, PlaceLink>();
  readonly edgeNoun: string;

  constructor(
    readonly network: RoadNetwork,
    scenery: readonly SceneryFile[],
  ) {
    const { lanes, links, format } = network;
    this.edgeNoun = format === "sumo-net" ? "Edge" : "Road";
    this.lanes = new Map(lanes.map((lane) => [lane.id, lane]));
    this.edges = groupBy(lanes, ({ road }) => road);
    this.streets = groupBy(lanes, ({ street }) => street);
    this.junctions = new Map(network.junctions.map((junction) => [junction.id, junction]));
    this.lanesInJunctions = groupBy(lanes, ({ junction }) => junction);
    this.linksOfJunctions = groupBy(links, (link) => (lanes[link.from]!.junction ? undefined : this.junctionOf(link)));
    this.linksOfSignals = groupBy(links, ({ signal }) => signal);
    const added = (format === "sumo-net" ? scenery : []).map(({ xml }) => readInstallations(xml, network));
    for (const { id, programs } of [...network.signals, ...added.flatMap(({ signals }) => signals)])
      this.programs.set(id, [...(this.programs.get(id) ?? []), ...programs.filter(({ phases }) => phases.length > 0)]);
    const taken = new Set<string>();
    for (const facility of added.flatMap(({ facilities }) => facilities)) {
      const kind = /Loop|Detector/.test(facility.type) ? "detector" : "stop";
      const id = taken.has(`${kind} ${facility.id}`) ? `${facility.type}:${facility.id}` : facility.id;
      taken.add(`${kind} ${id}`);
      this.facilities.set(facility, { kind, id, label: facility.name ?? facility.id });
    }
  }

  junctionOf({ from, via, to }: Link): string | undefined {
    const { lanes } = this.network;
    return lanes[via[0] ?? to]!.junction ?? lanes[from]!.endsAt;
  }

  /** The names of the streets that these links come from. */
  streetsOf(links: readonly Link[] = []): string[] {
    return [...new Set(links.flatMap(({ from }) => this.network.lanes[from]!.street ?? []))];
  }
}
