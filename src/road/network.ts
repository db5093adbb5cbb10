import type { Shape } from "../frame/index.js";

/** x, y, z triples in road coordinates: metres, x east, y north, z up. */
export type Polyline = Float64Array;

export interface Point {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

export interface Bounds {
  minX: number;
  minY: number;
  minZ: number;
  maxX: number;
  maxY: number;
  maxZ: number;
}

/** projected = road, turned anticlockwise by `heading`, + `offset`. */
export interface Projection {
  readonly proj: string | undefined;
  readonly offset: Point;
  readonly heading: number;
}

/** What a lane is made of, which decides how it is drawn. */
export type Material = "asphalt" | "cycleway" | "pavement" | "concrete" | "ballast" | "verge" | "water";

export interface Lane {
  readonly id: string;
  /** The file's own ids: SUMO's edge and lane index, or OpenDRIVE's road and lane. A lane map's are as SUMO's. */
  readonly road: string;
  readonly lane: number;
  /** OpenDRIVE's lane section, counted along the reference line. */
  readonly section?: number;
  /** The name that the file gives its road. */
  readonly street?: string;
  /** Its road's class, where the file gives one. See `rankOf`. */
  readonly rank?: number;
  /** OpenDRIVE's name for it (`driving`, `biking`, `sidewalk`, `rail`…), or `crossing`, `walkingarea`, `waterway`. */
  readonly type: string;
  readonly material: Material;
  /** The centre line, in the driving direction. For a `walkingarea` it is the outline. */
  readonly points: Polyline;
  /** The greatest width. */
  readonly width: number;
  /** A point for each of `points`. Absent where the lane is level across and `width` wide throughout. */
  readonly borders?: Borders;
  /** Whether it stands above the carriageway, behind a kerb. */
  readonly raised?: boolean;
  /** The length that positions along the lane refer to. SUMO's may differ from that of `points`. */
  readonly length: number;
  /** m/s. */
  readonly speedLimit: number | undefined;
  /** SUMO's vehicle classes: `passenger`, `bus`, `bicycle`, `pedestrian`… */
  readonly allows: ReadonlySet<string>;
  /** The id of the junction that it lies in. */
  junction: string | undefined;
  /** The junction that its edge leads to. SUMO nets only. */
  readonly endsAt?: string;
  /** Neighbours that run the same way, as the driver sees them: indexes into `lanes`. */
  left: number | undefined;
  right: number | undefined;
  /** The links that leave its end: indexes into `links`. */
  links: number[];
}

export interface Borders {
  readonly left: Polyline;
  readonly right: Polyline;
}

export type Turn = "straight" | "left" | "right" | "slight-left" | "slight-right" | "u-turn";

/** Right of way. At a signal, it is the rule while the signal is off. */
export type Priority = "major" | "minor" | "equal" | "stop" | "all-way-stop" | "zipper";

export interface Link {
  /** Indexes into `lanes`. `via` lists the lanes inside the junction, in the order driven. */
  readonly from: number;
  readonly to: number;
  via: number[];
  readonly turn: Turn;
  readonly priority: Priority;
  /** The signal that controls it, and its letter's place in that signal's state. */
  readonly signal: string | undefined;
  readonly linkIndex: number | undefined;
  /** How far before the end of `from` traffic stops, in metres. */
  readonly stopOffset: number;
  /** Links that cross or merge with it, and those of them that go first: indexes into `links`. SUMO nets only. */
  foes: readonly number[];
  yieldsTo: readonly number[];
}

export interface Junction {
  readonly id: string;
  /** The file's own type: `priority`, `traffic_light`, `direct`… */
  readonly type: string;
  /** Empty where the junction's lanes make up its whole surface, as in OpenDRIVE. */
  readonly outline: Polyline;
  readonly material: Material;
}

/** Road surface that belongs to no lane and no junction, such as a drivable area. */
export interface PavedArea {
  readonly outline: Polyline;
  readonly material: Material;
}

export interface SignalProgram {
  readonly id: string;
  readonly type: string;
  readonly offsetS: number;
  /** A state is a string of `ruyYgGoOs`, indexed by `linkIndex`. */
  readonly phases: { readonly durationS: number; readonly state: string }[];
}

export interface Signal {
  readonly id: string;
  readonly programs: SignalProgram[];
  /** OpenDRIVE's signals of one controller switch together. */
  readonly controller?: string;
}

/** A painted line. */
export interface Marking {
  readonly points: Polyline;
  readonly width: number;
  /** 0xrrggbb; white if absent. */
  readonly color?: number;
  readonly dash?: { readonly length: number; readonly space: number };
}

/** A point, and the way that the thing there faces. */
export interface Placement extends Point {
  readonly heading: number;
}

/** Placed at the middle of its face. */
export interface SignalHead extends Placement {
  readonly signal: string;
  readonly linkIndex: number;
  /** Three lamps for vehicles, two for pedestrians. */
  readonly lamps: 2 | 3;
  /** The turns that its lamps show as arrows. Absent where the lamps are round. */
  readonly arrows?: readonly Turn[];
}

export type SignFace = "speed-limit" | "stop" | "give-way" | "priority" | "warning" | "prohibition" | "information";
export type Cover = "water" | "grass" | "wood" | "field" | "paved" | "parking" | "zone" | "land";

/** Whatever stands or lies beside the lanes. A z of NaN means on the ground, wherever that turns out to be. */
export type RoadObject =
  | {
      readonly kind: "building" | "canopy" | "block";
      readonly outline: Polyline;
      readonly height: number;
      readonly color?: number;
    }
  | { readonly kind: "area"; readonly outline: Polyline; readonly cover: Cover; readonly color?: number }
  | { readonly kind: "tree" | "pole"; readonly at: Point; readonly height: number; readonly radius: number }
  | { readonly kind: "kerb"; readonly points: Polyline; readonly height: number }
  /** Between its walls. */
  | { readonly kind: "tunnel"; readonly borders: Borders }
  | { readonly kind: "barrier"; readonly points: Polyline; readonly height: number; readonly width: number }
  | {
      readonly kind: "sign";
      readonly at: Placement;
      readonly face: SignFace;
      readonly size: number;
      readonly text: string;
    }
  | { readonly kind: "signal-head"; readonly head: SignalHead }
  | { readonly kind: "arrow"; readonly at: Placement; readonly turns: readonly Turn[] }
  /** Painted: a `patch` all over, and a parking `bay` along its outline. */
  | { readonly kind: "patch" | "bay"; readonly outline: Polyline }
  | { readonly kind: "crosswalk"; readonly points: Polyline; readonly width: number }
  | { readonly kind: "pin"; readonly at: Point; readonly color: number }
  | { readonly kind: "facility"; readonly facility: Facility };

/** A part of a lane, in the lane's own positions: from 0 to its `length`. */
export interface LaneSpan {
  readonly lane: Lane;
  readonly from: number;
  readonly to: number;
}

/** One parking place. Its length runs along its heading. */
export interface Bay {
  readonly centre: Placement;
  readonly length: number;
  readonly width: number;
  /** One of a row beside the lane. */
  readonly isRoadside: boolean;
}

/** By the names of SUMO's elements. */
export type FacilityType =
  | "busStop"
  | "trainStop"
  | "containerStop"
  | "chargingStation"
  | "parkingArea"
  | "inductionLoop"
  | "instantInductionLoop"
  | "laneAreaDetector"
  | "entryExitDetector";

/** A stopping place or a detector. */
export interface Facility {
  readonly type: FacilityType;
  /** Unique only among those of its type. */
  readonly id: string;
  readonly name: string | undefined;
  /** Where it lies, in the order driven. For an entry-exit detector these are its entries. */
  readonly spans: readonly LaneSpan[];
  readonly exits?: readonly LaneSpan[];
  /** Of a stopping place: +1 on the lane's left, and -1 on its right. */
  readonly side?: number;
  readonly bays?: readonly Bay[];
  /** The public transport lines that call there. */
  readonly lines?: readonly string[];
}

export interface RoadNetwork {
  readonly format: "sumo-net" | "opendrive" | "lanelet2" | "argoverse2" | "highd" | "boundaries";
  readonly lanes: readonly Lane[];
  readonly links: readonly Link[];
  readonly junctions: readonly Junction[];
  readonly pavedAreas?: readonly PavedArea[];
  readonly signals: readonly Signal[];
  /** The ids of the roads that make up each roundabout. */
  readonly roundabouts: readonly (readonly string[])[];
  /** What the file itself paints. A SUMO net paints nothing, so its markings are derived from its lanes. */
  readonly markings: readonly Marking[];
  readonly objects: readonly RoadObject[];
  readonly leftHand: boolean;
  readonly bounds: Bounds;
  readonly projection: Projection;
  readonly warnings: string[];
}

/** What can be known of a road without its lanes. */
export interface RoadFacts extends Pick<RoadNetwork, "format" | "bounds" | "projection" | "warnings"> {
  readonly counts: Readonly<Record<"lanes" | "links" | "junctions" | "signals", number>>;
}

export function factsOf({
  format,
  bounds,
  projection,
  warnings,
  lanes,
  links,
  junctions,
  signals,
}: RoadNetwork): RoadFacts {
  const counts = { lanes: lanes.length, links: links.length, junctions: junctions.length, signals: signals.length };
  return { format, bounds, projection, warnings, counts };
}

export interface Scenery {
  readonly objects: readonly RoadObject[];
  /** What is flat, and see-through or over the road, and so cannot be part of the mesh's tiles. */
  readonly shapes: readonly Shape[];
  readonly warnings: string[];
}
