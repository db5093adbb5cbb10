import { type ModelBuilder, type Range, SIDES } from "./builder.js";
import { addHull } from "./hull.js";
import {
  BLACK,
  GLASS,
  HEADLAMP,
  indicator,
  METAL,
  PAINT,
  PANEL,
  REVERSE_LAMP,
  STEEL,
  TAIL_LAMP,
  TRIM,
  UNDERSIDE,
  WHITE,
} from "./surfaces.js";
import { addAxle } from "./wheels.js";

const HALF_WIDTH = 1.25;
const WHEEL = { radius: 0.5, width: 0.34, heavy: true };

/** A cab over the engine, 2.2 m long, with its steered axle. */
function addCab(builder: ModelBuilder, front: number, height: number): void {
  const axle = front - 1.35;
  const w = HALF_WIDTH - 0.06;
  const skin = addHull(builder, {
    top: [
      [front - 2.2, height],
      [front - 1.1, height - 0.06],
      [front - 0.45, Math.max(2.9, height - 0.45)],
      [front - 0.17, 2.72],
      [front - 0.03, 1.8],
      [front, 1.6],
    ],
    belt: 1.75,
    floor: 0.36,
    halfWidth: w,
    lean: 0.05,
    taper: [0, 0.08],
    bulge: [0, 0.1],
    axles: [axle],
    wheelRadius: WHEEL.radius,
    screens: [[front - 0.17, front - 0.03]],
    cladding: 0.14,
  });
  addAxle(builder, { ...WHEEL, x: axle, steered: true }, w + 0.01);
  skin.sides(GLASS, [front - 1.35, front - 0.4], [1.85, 2.6]);
  skin.sides(TRIM, [front - 1.3, front - 1.1], [1.55, 1.6], { fine: true });
  skin.end(1, BLACK, 0.7, [0.72, 1.5]);
  for (const z of [0.88, 1.08, 1.28]) skin.end(1, STEEL, 0.64, [z, z + 0.04], { layer: 2, fine: true });
  skin.end(1, HEADLAMP, [0.74, 1.06], [0.64, 0.84]);
  skin.end(1, indicator, [0.74, 1.06], [0.86, 0.94]);
  skin.end(1, WHITE, 0.26, [0.55, 0.66], { fine: true });
  for (const side of builder.detailed ? SIDES : []) {
    builder.box(BLACK, [front - 0.42, front - 0.32], [side * (w - 0.1), side * HALF_WIDTH], [2, 2.5]);
  }
  builder.eye = [front - 0.2, 0.55, 2.4];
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
    builder.box(TRIM, [from, to], across, [1.05, 1.1]);
    for (const x of [from, to - 0.03]) builder.box(TRIM, [x, x + 0.03], across, [0.4, 1.05]);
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
    for (const y of [0.2, 0.75])
      builder.tube(STEEL, [rear + 0.02, side * y, 1.2], [rear + 0.02, side * y, height - 0.1], 0.018);
  }
  builder.box(TRIM, [rear + 0.025, rear + 0.05], 0.012, [1.15, height - 0.05]);
}

function addTanks(builder: ModelBuilder, [from, to]: Range): void {
  for (const side of SIDES) builder.tube(METAL, [from, side * 0.86, 0.68], [to, side * 0.86, 0.68], 0.32);
}

export const LORRIES = {
  truck(builder: ModelBuilder) {
    addCab(builder, 4, 3.15);
    addChassis(builder, [-4, 2], [-1.9]);
    addCargoBox(builder, [-4, 1.68], 3.5);
    addTanks(builder, [0, 1.4]);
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
    const skin = addHull(builder, {
      top: [
        [-1.7, 1.42],
        [-1.6, 1.5],
        [0.3, 1.5],
        [0.65, 1.35],
        [0.8, 1],
      ],
      belt: 0.85,
      floor: 0.36,
      halfWidth: 0.85,
      lean: 0.05,
      taper: [0.02, 0.1],
      bulge: [0, 0.1],
      axles: [-0.5],
      wheelRadius: 0.29,
      cladding: 0.08,
      roof: PANEL,
    });
    skin.sides(METAL, [-1.55, 0.5], [0.86, 0.92]);
    addAxle(builder, { x: -0.5, radius: 0.29, width: 0.18 }, 0.86);
    addTail(builder, -1.76, 0.8, 0.42);
    for (const side of SIDES) builder.tube(STEEL, [0.6, side * 0.5, 0.42], [1.6, 0, 0.42], 0.035);
    builder.box(TRIM, [1.5, 1.76], 0.05, [0.38, 0.48]);
  },
};
