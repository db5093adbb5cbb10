import type { VehicleClass } from "../frame/index.js";
import { hashOf } from "./hash.js";

const palette = (colors: string) => colors.split(" ").map((color) => `#${color}`);

/** Repeats weight a colour: most real cars are white, grey or black. */
const PAINT = palette(
  "e9eaec e9eaec dcdad2 b4b9bf b4b9bf 7b828a 4c5259 26292e 26292e 1f3f73 3b74b5 a3232a c43b2f 2f5d4a c9a66b d9822b",
);
const FLEET = palette("eceded eceded eceded c9cdd1 2d5fa3 b52f2a e0a526 2f6f4f");
const LIVERY = palette("c8342c 2768b0 e3b021 2b8a62");
const CLOTHES = palette("c8452f 2f62a8 e0b23c 3d8560 eae6dc 343a46 8a4f93 de7d33 4aa3b5 a83255");

const PALETTES: Partial<Record<VehicleClass, string[]>> = {
  van: FLEET,
  truck: FLEET,
  trailer: FLEET,
  bus: LIVERY,
  tram: LIVERY,
  train: LIVERY,
  pedestrian: CLOTHES,
  bicycle: CLOTHES,
};

/** A colour that the name alone decides. */
export function everydayColor(name: string, vehicleClass: VehicleClass): string {
  const hash = hashOf(name);
  const colors = PALETTES[vehicleClass] ?? PAINT;
  return colors[((hash ^ (hash >>> 15)) >>> 0) % colors.length]!;
}
