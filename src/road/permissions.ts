const RAIL = ["rail_urban", "rail", "rail_electric", "rail_fast", "subway"];
const MOTOR = `private emergency authority army vip passenger hov taxi bus coach delivery truck trailer
  motorcycle moped evehicle custom1 custom2`.split(/\s+/);

/** SUMO's vClasses, finer than our own classes, by which both formats say who may use a lane. */
export const V_CLASSES = {
  motor: MOTOR,
  rail: RAIL,
  all: [...MOTOR, ...RAIL, "tram", "bicycle", "scooter", "pedestrian", "wheelchair", "ship"],
} as const;
