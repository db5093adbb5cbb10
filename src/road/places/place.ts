import type { Shape } from "../../frame/index.js";
import type { SignalProgram, Turn } from "../network.js";

/** In the order in which equally good matches are listed. A street is all the edges of one name. */
export const PLACE_KINDS = ["street", "stop", "signal", "detector", "junction", "edge", "lane"] as const;
export type PlaceKind = (typeof PLACE_KINDS)[number];

export interface PlaceRef {
  readonly kind: PlaceKind;
  readonly id: string;
}

export interface PlaceLink extends PlaceRef {
  readonly label: string;
}

export interface PlaceMatch extends PlaceLink {
  readonly detail: string;
}

export interface PlaceFact {
  readonly name: string;
  readonly values: readonly (string | PlaceLink)[];
}

/** A piece of a place's surface. A vehicle is on it only at its height, and with a `heading`, only along or against that. */
export interface PlaceArea {
  /** x, y, z triples. */
  readonly outline: readonly number[];
  readonly heading?: number;
}

/** The links that share one letter of a signal's state. */
export interface SignalLink {
  readonly index: number;
  /** The edge that they come from. Absent for a pedestrian crossing. */
  readonly approach?: PlaceLink;
  readonly turns: readonly Turn[];
  /** From which lanes to which, in words. */
  readonly text: string;
  /** Each one's way through the junction. */
  readonly paths: readonly Shape["points"][];
}

export interface SignalPlan {
  readonly id: string;
  readonly programs: readonly SignalProgram[];
  readonly links: readonly SignalLink[];
}

/** All that the road's files say of a place. */
export interface PlaceDetails extends PlaceRef {
  /** What it is, in the format's own words: "Edge", "Road", "Bus stop"… */
  readonly noun: string;
  /** The id as its file has it. That of a `PlaceRef` differs where two stops or detectors share one. */
  readonly ownId: string;
  readonly facts: readonly PlaceFact[];
  /** Absent where the place has no inside. */
  readonly areas?: readonly PlaceArea[];
  /** Which part of a vehicle has to be on it. SUMO goes by the front for lanes, and by any part for detectors. */
  readonly countsBy: "front" | "body";
  /** Rings of [x, y, z], by which it is marked and framed. */
  readonly outlines: readonly Shape["points"][];
  readonly signal?: SignalPlan;
}
