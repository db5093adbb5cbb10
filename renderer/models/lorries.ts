import { MathUtils } from "three";
import { addPlate, addWipers } from "./body-fittings.js";
import { type ModelBuilder, type Range, SIDES } from "./builder.js";
import { type Outline, rectangle } from "./decals.js";
import { rounded } from "./polygon.js";
import { addShell } from "./shell.js";
import {
  BLACK,
  GAP,
  GLASS,
  HEADLAMP,
  indicator,
  METAL,
  PAINT,
  PANEL,
  REVERSE_LAMP,
  ROOF,
  STEEL,
  surface,
  TAIL_LAMP,
  TRIM,
  UNDERSIDE,
  WHITE,
} from "./surfaces.js";
import { addAxle } from "./wheels.js";

const HALF_WIDTH = 1.25;
const MARKER = surface("#e08a1e");
const WHEEL = { radius: 0.5, width: 0.34, heavy: true };

/** A cab over the engine, 2.2 m long, with its steered axle. Its mirrors make up the width. */
function addCab(builder: ModelBuilder, front: number, height: number): void {
  const [axle, rear, w] = [front - 1.32, front - 2.2, HALF_WIDTH - 0.09];
  const skin = addShell(builder, {
    // biome-ignore format: a profile reads best on a few lines
    levels: [
      [0.32, rear, front - 0.05, w - 0.02], [0.6, rear, front, w], [1.7, rear, front - 0.02, w],
      [2.8, rear, front - 0.17, w - 0.05], [height, rear, front - 0.25 - (height - 2.8) * 0.6, w - 0.1],
    ],
    crown: 0.04,
    edge: [0.18, 0.08, 0.5, 0.2],
    corners: [0.06, 0.24],
    bulge: [0, 0.08],
    arches: { axles: [axle], radius: WHEEL.radius, lip: TRIM },
  });
  addAxle(builder, { ...WHEEL, x: axle, steered: true }, w + (builder.detailed ? -0.01 : 0.02));
  const [fine, finest] = [{ fine: true }, { finest: true }];
  skin.wrap(BLACK, rectangle([3.35, 6.65], [1.76, 2.74]), { ...fine, round: 0.12 });
  skin.wrap(GLASS, rectangle([3.55, 6.45], [1.86, 2.68]), { layer: 2, round: 0.12 });
  addWipers(skin, 1.86);
  const window = (by: number): Outline => [
    [front - 1.42 - by, 1.92 - by],
    [front - 0.42 + by, 1.78 - by],
    [front - 0.52 + by, 2.62 + by],
    [front - 1.42 - by, 2.62 + by],
  ];
  skin.sideShape(BLACK, window(0.04), { ...fine, round: 0.12 });
  skin.sideShape(GLASS, window(0), { layer: 2, round: 0.09 });
  skin.sides(GAP, [front - 1.54, front - 1.525], [1.15, 2.74], finest);
  skin.sides(GAP, [front - 1.54, front - 0.36], [1.24, 1.255], finest);
  skin.sides(BLACK, [front - 1.44, front - 1.22], [1.52, 1.59], { ...fine, round: 0.03 });
  skin.wrap(TRIM, rectangle([0, 5], [0.3, 0.58]), fine);
  for (const z of [0.64, 0.9])
    skin.sides(BLACK, [front - 0.68, front - 0.38], [z, z + 0.14], { ...finest, round: 0.03 });
  // biome-ignore format: an outline reads best on one line
  skin.endShape(1, BLACK, [[-0.55, 0.66], [0.55, 0.66], [0.82, 1.58], [-0.82, 1.58]], { round: 0.1 });
  for (const z of [0.8, 1, 1.2, 1.4]) skin.end(1, METAL, 0.3 + z * 0.3, [z, z + 0.035], { layer: 2, fine: true });
  skin.end(1, BLACK, [0.66, 1.1], [0.64, 0.94], { ...fine, round: 0.06 });
  skin.end(1, HEADLAMP, [0.69, 1.07], [0.67, 0.83], { layer: 2, round: 0.04 });
  skin.end(1, indicator, [0.72, 1.07], [0.85, 0.91], { layer: 2, round: 0.02 });
  addPlate(skin, 1, 0.41);
  if (builder.detailed) builder.box(BLACK, [front - 0.4, front - 0.06], w - 0.14, [2.72, 2.8], 0.035);
  for (const side of builder.detailed ? SIDES : [])
    builder.box(BLACK, [front - 0.38, front - 0.26], [side * (w - 0.08), side * HALF_WIDTH], [2, 2.52], 0.04);
  builder.eye = [front - 0.05, 0.55, 2.4];
  builder.head = [front - 0.95, 0.65, 2.4];
}

/** The bar with the rear lamps. */
function addTail(builder: ModelBuilder, rear: number, halfWidth: number, z: number): void {
  builder.box(TRIM, [rear + 0.02, rear + 0.12], halfWidth, [z - 0.03, z + 0.17]);
  const lens: Range = [rear, rear + 0.03];
  for (const side of SIDES) {
    const span = (from: number, to: number): Range => [side * halfWidth * from, side * halfWidth * to];
    builder.box(TAIL_LAMP, lens, span(0.55, 0.8), [z, z + 0.14]);
    builder.box(indicator(side), lens, span(0.81, 0.97), [z, z + 0.14]);
    if (builder.detailed) builder.box(REVERSE_LAMP, lens, span(0.44, 0.54), [z, z + 0.14]);
  }
  if (builder.detailed) builder.box(WHITE, lens, 0.24, [z + 0.02, z + 0.13]);
}

function addChassis(builder: ModelBuilder, [rear, front]: Range, axles: readonly number[]): void {
  builder.box(UNDERSIDE, [rear + 0.1, front], 0.5, [0.55, 1.1]);
  for (const x of axles) addAxle(builder, { ...WHEEL, x, width: 0.58 }, HALF_WIDTH - 0.03);
  for (const side of builder.detailed ? SIDES : []) {
    const across: Range = [side * 0.6, side * (HALF_WIDTH - 0.02)];
    const [from, to] = [axles[0]! - 0.62, axles.at(-1)! + 0.62];
    // A mudguard over all the axles, with a flap behind.
    // biome-ignore format: a path reads best on one line
    const path = rounded([[from, 0.25], [from, 1.1], [to, 1.1], [to, 0.55]], 0.4, builder.byDetail(6, 1, 0));
    const rings = path.map(([x = 0, z = 0]) => {
      const [innerX, innerZ] = [MathUtils.clamp(x, from + 0.025, to - 0.025), z - 0.025];
      const [low, high] = [Math.min(...across), Math.max(...across)];
      return [
        [x, high, z],
        [x, low, z],
        [innerX, low, innerZ],
        [innerX, high, innerZ],
      ] as const;
    });
    builder.loft(rings.reverse(), () => TRIM);
  }
  addTail(builder, rear, HALF_WIDTH - 0.08, 0.7);
}

function addCargoBox(builder: ModelBuilder, [rear, front]: Range, height: number): void {
  const w = HALF_WIDTH - 0.015;
  builder.box(PANEL, [rear + 0.04, front], w, [1.2, height - 0.01]);
  builder.box(PAINT, [rear + 0.03, front + 0.01], HALF_WIDTH, [1.12, 1.62]);
  if (!builder.detailed) return;
  for (const side of SIDES) {
    const edge: Range = [side * (w - 0.07), side * HALF_WIDTH];
    builder.box(METAL, [rear + 0.02, front + 0.01], edge, [height - 0.09, height]);
    for (const x of [rear + 0.02, front - 0.07]) builder.box(METAL, [x, x + 0.08], edge, [1.62, height - 0.09]);
    for (const y of [0.2, 0.75]) {
      builder.tube(STEEL, [rear + 0.02, side * y, 1.2], [rear + 0.02, side * y, height - 0.1], 0.018);
      if (builder.close) builder.box(TRIM, [rear, rear + 0.03], [side * y, side * (y + 0.25)], [1.72, 1.76]);
    }
    if (!builder.close) continue;
    // The doors' hinges, the seams between panels, and the side markers.
    for (let z = 1.8; z < height - 0.2; z += (height - 2.1) / 3)
      builder.box(STEEL, [rear + 0.01, rear + 0.04], [side * (w - 0.24), side * (w - 0.02)], [z, z + 0.06]);
    const panels = Math.round((front - rear) / 1.4);
    for (let panel = 1; panel < panels; panel++) {
      const x = rear + ((front - rear) * panel) / panels;
      builder.box(ROOF, [x - 0.012, x + 0.012], [0, side * (w + 0.004)], [1.62, height - 0.005]);
      builder.box(MARKER, [x - 0.06, x + 0.06], [side * (w - 0.05), side * w], [1.07, 1.12]);
    }
  }
  builder.box(TRIM, [rear + 0.025, rear + 0.05], 0.012, [1.15, height - 0.05]);
}

function addTanks(builder: ModelBuilder, [from, to]: Range): void {
  for (const side of SIDES) {
    builder.box(METAL, [from, to], [side * 0.52, side * 1.16], [0.38, 0.98], 0.14);
    for (const x of builder.close ? [from + 0.25, to - 0.3] : [])
      builder.box(TRIM, [x, x + 0.05], [side * 0.51, side * 1.165], [0.5, 0.86]);
  }
}

export const LORRIES = {
  truck(builder: ModelBuilder) {
    addCab(builder, 4, 3.25);
    addChassis(builder, [-4, 2], [-1.9]);
    addCargoBox(builder, [-4, 1.68], 3.5);
    addTanks(builder, [-0.3, 1.4]);
  },
  "tractor-unit"(builder: ModelBuilder) {
    addCab(builder, 3, 3.7);
    addChassis(builder, [-3, 1], [-1.95]);
    addTanks(builder, [-1.1, 0.6]);
    builder.tube(STEEL, [-1.6, 0, 1.1], [-1.6, 0, 1.2], 0.45);
    builder.tube(METAL, [0.65, -0.85, 1], [0.65, -0.85, 3.4], 0.08);
  },
  trailer(builder: ModelBuilder) {
    addChassis(builder, [-6.8, 4], [-4.3, -3.05, -1.8]);
    addCargoBox(builder, [-6.8, 6.8], 4);
    for (const side of builder.detailed ? SIDES : []) {
      builder.box(TRIM, [3.6, 3.75], [side * 0.6, side * 0.75], [0.25, 1.15]);
      for (const z of [0.5, 0.8]) builder.box(METAL, [-0.9, 3.2], [side * 1.18, side * 1.22], [z, z + 0.1]);
      for (const x of [-0.6, 2.8]) builder.box(TRIM, [x, x + 0.08], [side * 1.12, side * 1.18], [0.5, 1.15]);
    }
  },
  "car-trailer"(builder: ModelBuilder) {
    const skin = addShell(builder, {
      levels: [
        [0.36, -1.7, 0.8, 0.85],
        [1, -1.7, 0.8, 0.85],
        [1.5, -1.68, 0.6, 0.82],
      ],
      edge: [0.12, 0.1, 0.3, 0.1],
      corners: [0.05, 0.2],
      bulge: [0, 0.1],
      arches: { axles: [-0.5], radius: 0.29, lip: TRIM },
      roof: PANEL,
    });
    skin.sides(METAL, [-1.55, 0.5], [0.86, 0.92]);
    addAxle(builder, { x: -0.5, radius: 0.29, width: 0.18 }, 0.86);
    addTail(builder, -1.76, 0.8, 0.42);
    for (const side of SIDES) builder.tube(STEEL, [0.6, side * 0.5, 0.42], [1.6, 0, 0.42], 0.035);
    builder.box(TRIM, [1.5, 1.76], 0.05, [0.38, 0.48]);
  },
};
