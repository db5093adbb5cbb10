import { InputError, RADIANS_PER_DEGREE } from "../../frame/index.js";
import { columnKey } from "../../text/index.js";
import type { AngleUnit } from "../context.js";

type Units = Record<string, number>;
const METRES: Units = { m: 1, cm: 0.01, mm: 0.001, km: 1000, ft: 0.3048 };
const SECONDS: Units = { s: 1, sec: 1, seconds: 1, ms: 1e-3, us: 1e-6, ns: 1e-9, min: 60 };
const RADIANS: Units = {
  rad: 1,
  radians: 1,
  deg: RADIANS_PER_DEGREE,
  degrees: RADIANS_PER_DEGREE,
  "°": RADIANS_PER_DEGREE,
};
const DEGREES: Units = { deg: 1, degrees: 1, "°": 1 };
const KMH = 1 / 3.6;
const SPEEDS: Units = { "m/s": 1, mps: 1, ms: 1, "km/h": KMH, kmh: KMH, kph: KMH, mph: 0.44704 };

/** Each column's names, the likeliest first, and the units that may follow them. */
const COLUMNS = {
  time: ["time t timestamp simtime simulationtime timestep", SECONDS],
  name: ["name id vehicle vehicleid vehiclename vehid trackid objectid entity agent agentid"],
  x: ["x posx positionx xpos xposition xcenter easting", METRES],
  y: ["y posy positiony ypos yposition ycenter northing", METRES],
  z: ["z posz positionz zpos zposition elevation altitude", METRES],
  lon: ["lon longitude lng long", DEGREES],
  lat: ["lat latitude", DEGREES],
  heading: ["heading yaw psi theta hdg", RADIANS],
  angle: ["angle bearing course", DEGREES],
  pitch: ["pitch", RADIANS],
  roll: ["roll", RADIANS],
  steering: ["steering steeringangle", RADIANS],
  speed: ["speed v velocity vel", SPEEDS],
  acceleration: ["acceleration accel acc", { "m/s2": 1, "m/s²": 1, "m/s^2": 1 }],
  length: ["length", METRES],
  width: ["width", METRES],
  height: ["height", METRES],
  controller: ["controller controllername provider"],
  type: ["type vtype vehicletype"],
  class: ["class vehicleclass vclass agenttype"],
  color: ["color colour"],
  tags: ["tags"],
  lights: ["lights"],
  anchor: ["anchor"],
  ghost: ["ghost"],
  carriages: ["carriages"],
  teleported: ["teleported"],
  removed: ["removed"],
  signals: ["signals"],
  run: ["run"],
  attributes: ["attributes"],
  events: ["events"],
  shapes: ["shapes"],
  complete: ["complete"],
} satisfies Record<string, [string, Units?]>;
export type ColumnName = keyof typeof COLUMNS;

/** A header such as `road (text)` is an attribute's, whatever its name. */
export const STATED_KIND = /^(.+) \((text|number|boolean)\)$/;

/** `convert` writes these columns, and describes each vehicle in full in each row. */
export const isRoadstageCsv = (columns: ColumnMap): boolean => Boolean(columns.complete && columns.anchor);

export interface Column {
  index: number;
  /** From the cell's unit to ours. */
  factor: number;
  /** Whether the header or a flag gave the unit. */
  hasUnit: boolean;
}
export type ColumnMap = Partial<Record<ColumnName, Column>>;

/** Where a column is, and the unit that ends its name, as in `speed_kmh`. */
function find(keys: readonly string[], column: ColumnName): { index: number; suffix: string } | undefined {
  const [names, units = {}]: [string, Units?] = COLUMNS[column];
  for (const name of names.split(" ")) {
    for (const suffix of ["", ...Object.keys(units)]) {
      const index = keys.indexOf(name + suffix);
      if (index >= 0) return { index, suffix };
    }
  }
  return undefined;
}

export function isUpdateHeader(keys: readonly string[]): boolean {
  const has = (...columns: ColumnName[]) => columns.every((column) => find(keys, column));
  return has("x", "y") || has("lon", "lat");
}

export function mapColumns(cells: readonly string[], line: number, angles: AngleUnit | undefined): ColumnMap {
  const parsed = cells.map(columnKey);
  const keys = parsed.map(({ key }, index) => (STATED_KIND.test(cells[index]!) ? "" : key));
  const map: ColumnMap = {};
  for (const column of Object.keys(COLUMNS) as ColumnName[]) {
    const found = find(keys, column);
    if (!found) continue;
    const [, units]: [string, Units?] = COLUMNS[column];
    const unit = units ? parsed[found.index]!.unit || found.suffix : "";
    if (unit && !Object.hasOwn(units!, unit)) {
      throw new InputError(
        `line ${line}: the unit of "${cells[found.index]}" is not one of ${Object.keys(units!).join(", ")}`,
      );
    }
    if (keys.lastIndexOf(keys[found.index]!) !== found.index) {
      throw new InputError(`line ${line}: two columns are called "${cells[found.index]}"`);
    }
    const byFlag = units === RADIANS && angles ? RADIANS[angles === "radians" ? "rad" : "deg"] : undefined;
    map[column] = {
      index: found.index,
      factor: units?.[unit] ?? byFlag ?? 1,
      hasUnit: unit !== "" || byFlag !== undefined,
    };
  }
  for (const needed of ["time", "name"] as const) {
    if (!map[needed]) {
      throw new InputError(
        `line ${line}: no column gives the ${needed}; call one ${COLUMNS[needed][0].split(" ").slice(0, 3).join(" or ")}`,
      );
    }
  }
  // In anyone else's table, these are attributes like any further column.
  if (!isRoadstageCsv(map))
    for (const own of ["signals", "run", "attributes", "events", "shapes", "complete"] as const) map[own] = undefined;
  if (map.x && map.y) map.lon = map.lat = undefined;
  // The flag sets the meaning of the file's one direction column, whatever it is called.
  const direction = map.heading ?? map.angle;
  if (direction && angles === "sumo") return { ...map, heading: undefined, angle: { ...direction, factor: 1 } };
  if (direction && angles && !map.heading) {
    return {
      ...map,
      angle: undefined,
      heading: { ...direction, factor: angles === "degrees" ? RADIANS_PER_DEGREE : 1, hasUnit: true },
    };
  }
  return map;
}
