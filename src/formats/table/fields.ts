import { RADIANS_PER_DEGREE } from "../../frame/index.js";

/** The factor from each unit to ours. */
export type Units = Readonly<Record<string, number>>;
const FOOT = 0.3048;
const METRES: Units = { m: 1, cm: 0.01, mm: 0.001, km: 1000, ft: FOOT };
/** The last two say whether a date begins with its day or its month. */
const SECONDS: Units = {
  s: 1,
  sec: 1,
  seconds: 1,
  ms: 1e-3,
  us: 1e-6,
  ns: 1e-9,
  min: 60,
  h: 3600,
  days: 86_400,
  dmy: 1,
  mdy: 1,
};
export const RADIANS: Units = {
  rad: 1,
  radians: 1,
  deg: RADIANS_PER_DEGREE,
  degrees: RADIANS_PER_DEGREE,
  "°": RADIANS_PER_DEGREE,
};
const DEGREES: Units = { deg: 1, degrees: 1, "°": 1 };
const KMH = 1 / 3.6;
export const SPEEDS = {
  "m/s": 1,
  mps: 1,
  ms: 1,
  "km/h": KMH,
  kmh: KMH,
  kph: KMH,
  mph: 0.44704,
  "ft/s": FOOT,
  kn: 1852 / 3600,
} satisfies Units;
const ACCELERATIONS: Units = { "m/s2": 1, "m/s²": 1, "m/s^2": 1, "ft/s2": FOOT };

/** A time column of such a name counts frames. */
export const FRAME_NAMES = "frame frameid frameno framenumber frameindex";
/** One of such a name may count steps or seconds. */
export const STEP_NAMES = "timestep step";

/** What a column can give: its usual names, the likeliest first, and the units that may follow them. */
const TABLE = {
  time: [
    `time t timestamp simtime simulationtime timestep datetime timesteptime unixtime epoch date step ${FRAME_NAMES}`,
    SECONDS,
  ],
  name: ["name id vehicle vehicleid vehiclename vehid trackid objectid entity agent agentid veh car carid actorid"],
  x: ["x posx positionx xpos xposition xcenter easting vehiclex", METRES],
  /** `-m` is for a left-handed frame, and mirrors the heading too. */
  y: ["y posy positiony ypos yposition ycenter northing vehicley", { ...METRES, "-m": -1 }],
  z: ["z posz positionz zpos zposition elevation altitude ele alt", METRES],
  lon: ["lon longitude lng long", DEGREES],
  lat: ["lat latitude", DEGREES],
  heading: ["heading yaw psi theta hdg", RADIANS],
  angle: ["angle bearing course vehicleangle", DEGREES],
  speed: ["speed v velocity vel vehiclespeed", SPEEDS],
  vx: ["vx xvelocity velocityx velx", SPEEDS],
  vy: ["vy yvelocity velocityy vely", SPEEDS],
  acceleration: ["acceleration accel acc", ACCELERATIONS],
  length: ["length", METRES],
  width: ["width", METRES],
  height: ["height", METRES],
  type: ["type vtype vehicletype objecttype typeid"],
  class: ["class vehicleclass vclass agenttype"],
  color: ["color colour"],
  controller: ["controller controllername provider"],
  episode: [""],
  pitch: ["pitch", RADIANS],
  roll: ["roll", RADIANS],
  steering: ["steering steeringangle", RADIANS],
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
export type Field = keyof typeof TABLE;
export const FIELDS: Readonly<Record<Field, readonly [names: string, units?: Units]>> = TABLE;

/** Only `convert` writes these. In anyone else's table, they are attributes like any further column. */
export const OWN_FIELDS: readonly Field[] = ["signals", "run", "attributes", "events", "shapes", "complete"];
export const TABLE_FIELDS = (Object.keys(TABLE) as Field[]).filter((field) => !OWN_FIELDS.includes(field));
