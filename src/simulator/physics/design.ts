import type { BoundingBox, VehicleDescription } from "../../frame/index.js";
import type { Definition } from "../../vehicle-manager/index.js";
import { coupleTrailer, definitionNamed, describeDefinition, type Trailer } from "../traffic/vehicle-types.js";
import type { BodyData, Build } from "./build.js";
import { valueAt } from "./curve.js";

/** Radians a second, for each turn a minute. */
export const RPM = Math.PI / 30;
/** Its trailer is that of every build which has none of its own. */
export const TRAILER_BUILD = "car-trailer";
/** The most that a motor may have for each kilogram: more than twice a racing car's. */
const MAX_W_PER_KG = 3000;

export type Builds = ReadonlyMap<string, Build>;

export interface BodyDesign extends BodyData {
  readonly description: VehicleDescription;
  readonly box: BoundingBox;
  readonly massKg: number;
  /** Metres ahead of the box's middle. */
  readonly hitchAt: number;
}

/** A build, scaled to one row of the table. */
export interface Design {
  readonly build: Build;
  /** The towing body, and then its trailer, if any. */
  readonly bodies: readonly BodyDesign[];
  readonly massKg: number;
  readonly powerW: number;
  /** A factor on the build's torque curve. */
  readonly torqueScale: number;
  /** Metres ahead of the box's middle: the point that does not slide in a slow turn. */
  readonly pivotAt: number;
  readonly wheelbase: number;
  /** Radians of the front wheels at full lock. */
  readonly lock: number;
}

export const meanAt = (axles: BodyData["axles"]): number =>
  axles.reduce((sum, { at }) => sum + at, 0) / (axles.length || 1);

function peakPowerW({ motor: { torque } }: Build): number {
  const speeds = Array.from({ length: 201 }, (_, at) => (at / 200) * torque.at(-1)![0]);
  return Math.max(...speeds.map((rpm) => rpm * RPM * valueAt(torque, rpm)));
}

/** The trailer that a row's build comes with. */
export function ownTrailer(row: Definition, builds: Builds, table: readonly Definition[]): Trailer | undefined {
  const name = builds.get(row.physics ?? "")?.trailer?.definition;
  if (name === undefined) return undefined;
  const trailer = definitionNamed(table, name, `${row.physics}: trailer.definition`);
  return coupleTrailer(row, describeDefinition(row).boundingBox!.length, trailer);
}

/** Undefined for a row without physics. A row's mass includes its build's own trailer. */
export function designOf(row: Definition, builds: Builds, trailer: Trailer | undefined): Design | undefined {
  const build = builds.get(row.physics ?? "");
  const towed = build?.trailer ?? builds.get(TRAILER_BUILD)?.trailer;
  if (!build || (trailer && !towed)) return undefined;
  const description = describeDefinition(row);
  const box = description.boundingBox!;
  const massKg = Math.max(50, row.massKg || build.massKg) * (1 - (build.trailer?.massShare ?? 0));
  const { axles, centreOfMass } = build;
  const bodies = [{ description, box, massKg, axles, centreOfMass, hitchAt: box.length / 2 - (trailer?.hitch ?? 0) }];
  if (trailer && towed) {
    bodies.push({
      ...towed,
      description: trailer.description,
      box: trailer.description.boundingBox!,
      massKg: (massKg * towed.massShare) / (1 - towed.massShare),
      hitchAt: trailer.front + trailer.length / 2 - trailer.hitch,
    });
  }
  const total = bodies.reduce((sum, body) => sum + body.massKg, 0);
  const powerW = Math.min(MAX_W_PER_KG * total, 1000 * (row.powerKw ?? 0) || peakPowerW(build));
  const front = axles.reduce((best, axle) => (axle.steering > best.steering ? axle : best));
  const pivotAt = box.length * meanAt(axles.filter(({ at }) => at < centreOfMass.at));
  const wheelbase = Math.max(0.3, box.length * front.at - pivotAt);
  const torqueScale = powerW / peakPowerW(build);
  return { build, bodies, massKg: total, powerW, torqueScale, pivotAt, wheelbase, lock: front.steering };
}
