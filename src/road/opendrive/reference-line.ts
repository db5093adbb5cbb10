import type { XmlElement } from "../../text/index.js";
import type { Placement } from "../network.js";
import { moved } from "../polyline.js";
import { Camber } from "./camber.js";
import { byS, Profile, recordAt } from "./cubic.js";
import { type Curve, readCurve } from "./curves.js";

/** The reference line at one s. `roll` raises the left side, and `climb` is the angle at which it rises. */
interface Station extends Placement {
  readonly roll: number;
  readonly climb: number;
}

/** `left` metres across a banked surface, and `up` above it. The bank turns about the sloping tangent. */
export function across(from: Placement, { roll, climb }: Station, left: number, up: number): Placement {
  const rise = left * Math.sin(roll);
  return moved(from, -rise * Math.sin(climb), left * Math.cos(roll), rise * Math.cos(climb) + up);
}

/** A road's own coordinates: s along its reference line, and t across its banked surface, to the left. */
export class ReferenceLine {
  readonly length: number;
  readonly camber: Camber;
  private readonly geometries: { readonly s: number; readonly start: Placement; readonly curve: Curve }[];
  private readonly elevation: Profile;
  private readonly superelevation: Profile;

  constructor(road: XmlElement) {
    const elements = road.all("planView", "geometry").filter((element) => element.number("length") > 0);
    if (elements.length === 0) throw road.fault("has no <geometry> with a length");
    this.geometries = elements
      .map((element) => ({
        s: element.number("s"),
        start: { x: element.number("x"), y: element.number("y"), z: 0, heading: element.number("hdg") },
        curve: readCurve(element, element.number("length")),
      }))
      .sort(byS);
    this.length = road.number("length");
    if (!(this.length > 0 && this.length < 1e6)) throw road.fault(`has a length of ${this.length} m`);
    this.elevation = new Profile(road.all("elevationProfile", "elevation"));
    this.superelevation = new Profile(road.all("lateralProfile", "superelevation"));
    this.camber = new Camber(road);
  }

  /** Each s at which a new formula takes over. */
  breaks(): number[] {
    const records = [...this.geometries, ...this.elevation.records, ...this.superelevation.records];
    return [...records.map(({ s }) => s), ...this.camber.breaks()];
  }

  stationAt(s: number): Station {
    const { s: from, start, curve } = recordAt(this.geometries, s) ?? this.geometries[0]!;
    const { u, v, heading } = curve(s - from);
    const { x, y } = moved(start, u, v);
    const [roll, climb] = [this.superelevation.at(s), Math.atan(this.elevation.slopeAt(s))];
    return { x, y, z: this.elevation.at(s), heading: start.heading + heading, roll, climb };
  }

  placeAt(s: number, t: number, up = 0, station = this.stationAt(s)): Placement {
    return across(station, station, t, this.camber.heightAt(s, t) + up);
  }
}
