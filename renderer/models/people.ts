import { type ModelBuilder, SIDES } from "./builder.js";
import { addFigure } from "./figure.js";
import { MOTION } from "./model.js";
import { BLACK, CLOTH, GLASS, HEADLAMP, indicator, METAL, PAINT, STEEL, TAIL_LAMP, TRIM, WHITE } from "./surfaces.js";
import { addAxle, addSpokedWheel } from "./wheels.js";

function addHandlebar(builder: ModelBuilder, x: number, halfWidth: number, z: number): void {
  builder.tube(TRIM, [x, -halfWidth, z], [x, halfWidth, z], 0.017);
}

const RIDING = { legs: MOTION.rigid, arms: MOTION.rigid, jacket: CLOTH, helmet: WHITE };

/** With its rider, and all but the rear wheel. */
function addMotorcycle(builder: ModelBuilder): void {
  addSpokedWheel(builder, { x: 0.74, radius: 0.32, width: 0.14 });
  builder.box(TRIM, [-0.35, 0.32], 0.15, [0.2, 0.7], 0.12);
  if (builder.detailed) builder.tube(STEEL, [-0.02, -0.18, 0.38], [-0.02, 0.18, 0.38], 0.11);
  builder.blob(PAINT, [0.15, 0, 0.79], [0.36, 0.19, 0.16]);
  builder.blob(PAINT, [0.52, 0, 0.82], [0.25, 0.2, 0.2]);
  builder.blob(PAINT, [-0.62, 0, 0.8], [0.4, 0.14, 0.09]);
  builder.blob(PAINT, [0.76, 0, 0.63], [0.24, 0.08, 0.05]);
  builder.blob(BLACK, [-0.32, 0, 0.78], [0.38, 0.17, 0.09]);
  builder.blob(GLASS, [0.5, 0, 1.02], [0.08, 0.14, 0.14]);
  builder.blob(HEADLAMP, [0.73, 0, 0.84], [0.06, 0.09, 0.07]);
  builder.box(TAIL_LAMP, [-1.03, -0.96], 0.07, [0.77, 0.83]);
  addHandlebar(builder, 0.38, 0.38, 1);
  for (const side of builder.detailed ? SIDES : []) {
    builder.tube(METAL, [0.74, side * 0.09, 0.32], [0.44, side * 0.09, 0.95], 0.026);
    builder.tube(METAL, [-0.2, side * 0.17, 0.27], [-0.9, side * 0.17, 0.46], 0.04, 0.06);
    for (const x of [-0.97, 0.62])
      builder.box(indicator(side), [x, x + 0.05], [side * 0.13, side * 0.22], [0.76, 0.81]);
  }
  addFigure(builder, {
    ...RIDING,
    jacket: TRIM,
    helmet: PAINT,
    hip: [-0.3, 0.11, 0.9],
    knee: [0.08, 0.24, 0.72],
    ankle: [-0.14, 0.22, 0.38],
    shoulder: [-0.04, 0.19, 1.28],
    elbow: [0.14, 0.29, 1.09],
    hand: [0.38, 0.31, 1.02],
  });
}

export const PEOPLE = {
  pedestrian(builder: ModelBuilder) {
    builder.fit = "person";
    builder.legM = 0.92;
    addFigure(builder, {
      hip: [0, 0.085, 0.92],
      knee: [0.01, 0.09, 0.48],
      ankle: [-0.02, 0.09, 0.08],
      shoulder: [0, 0.185, 1.39],
      elbow: [-0.02, 0.215, 1.1],
      hand: [0.04, 0.215, 0.84],
      legs: MOTION.leg,
      arms: MOTION.arm,
      jacket: CLOTH,
    });
  },
  wheelchair(builder: ModelBuilder) {
    for (const side of SIDES) {
      addSpokedWheel(builder, { x: -0.2, radius: 0.3, width: 0.035 }, side * 0.3);
      // biome-ignore format: a path reads best on one line
      builder.path(STEEL, 0.014, [[-0.4, side * 0.22, 0.92], [-0.29, side * 0.22, 0.92], [-0.24, side * 0.22, 0.46], [0.22, side * 0.22, 0.48], [0.36, side * 0.2, 0.1]]);
      if (!builder.detailed) continue;
      addSpokedWheel(builder, { x: 0.24, radius: 0.07, width: 0.03 }, side * 0.25);
      // biome-ignore format: as above
      builder.path(STEEL, 0.014, [[-0.24, side * 0.22, 0.46], [-0.2, side * 0.28, 0.3], [0.24, side * 0.23, 0.2], [0.24, side * 0.23, 0.07]]);
    }
    builder.box(TRIM, [-0.25, 0.2], 0.22, [0.44, 0.5], 0.02);
    builder.box(TRIM, [-0.29, -0.25], 0.22, [0.5, 0.88], 0.015);
    builder.box(TRIM, [0.3, 0.5], 0.2, [0.08, 0.1]);
    addFigure(builder, {
      ...RIDING,
      helmet: undefined,
      hip: [-0.13, 0.085, 0.58],
      knee: [0.27, 0.1, 0.58],
      ankle: [0.35, 0.09, 0.18],
      shoulder: [-0.13, 0.185, 1.03],
      elbow: [-0.22, 0.28, 0.8],
      hand: [-0.08, 0.31, 0.6],
    });
  },
  bicycle(builder: ModelBuilder) {
    for (const x of [-0.52, 0.52]) addSpokedWheel(builder, { x, radius: 0.34, width: 0.05 });
    const [crank, seat, head, hub] = [
      [-0.08, 0, 0.3],
      [-0.24, 0, 0.8],
      [0.36, 0, 0.84],
      [-0.52, 0, 0.34],
    ] as const;
    builder.path(PAINT, 0.022, [seat, head, crank, seat, hub, crank]);
    builder.path(STEEL, 0.018, [
      [0.52, 0, 0.34],
      [0.31, 0, 1.04],
    ]);
    addHandlebar(builder, 0.31, 0.31, 1.04);
    builder.blob(BLACK, [-0.26, 0, 0.87], [0.14, 0.08, 0.04]);
    builder.box(TAIL_LAMP, [-0.36, -0.32], 0.03, [0.74, 0.79]);
    builder.box(HEADLAMP, [0.36, 0.42], 0.03, [0.9, 0.95]);
    addFigure(builder, {
      ...RIDING,
      legs: MOTION.pedal,
      hip: [-0.25, 0.09, 0.97],
      knee: [0.06, 0.13, 0.72],
      ankle: [-0.11, 0.12, 0.37],
      shoulder: [-0.02, 0.185, 1.38],
      elbow: [0.11, 0.24, 1.17],
      hand: [0.31, 0.25, 1.06],
    });
  },
  motorcycle(builder: ModelBuilder) {
    addSpokedWheel(builder, { x: -0.74, radius: 0.32, width: 0.14 });
    addMotorcycle(builder);
  },
  trike(builder: ModelBuilder) {
    addAxle(builder, { x: -0.72, radius: 0.31, width: 0.2 }, 0.66);
    builder.tube(STEEL, [-0.72, -0.5, 0.31], [-0.72, 0.5, 0.31], 0.04);
    builder.blob(PAINT, [-0.7, 0, 0.54], [0.38, 0.5, 0.22]);
    for (const side of SIDES) builder.blob(PAINT, [-0.72, side * 0.54, 0.64], [0.34, 0.15, 0.08]);
    addMotorcycle(builder);
  },
  scooter(builder: ModelBuilder) {
    for (const x of [-0.45, 0.45]) addSpokedWheel(builder, { x, radius: 0.115, width: 0.06 });
    builder.box(PAINT, [-0.33, 0.27], 0.11, [0.08, 0.14]);
    builder.path(STEEL, 0.022, [
      [0.25, 0, 0.11],
      [0.41, 0, 0.3],
    ]);
    builder.path(STEEL, 0.022, [
      [0.45, 0, 0.115],
      [0.29, 0, 1.12],
    ]);
    addHandlebar(builder, 0.29, 0.26, 1.12);
    builder.box(TRIM, [-0.54, -0.32], 0.04, [0.235, 0.255]);
    builder.box(TAIL_LAMP, [-0.56, -0.53], 0.035, [0.22, 0.26]);
    builder.box(HEADLAMP, [0.31, 0.36], 0.03, [1, 1.05]);
    addFigure(builder, {
      ...RIDING,
      hip: [-0.12, 0.08, 1.02],
      knee: [-0.03, 0.07, 0.6],
      ankle: [-0.1, 0.055, 0.22],
      shoulder: [-0.05, 0.185, 1.48],
      elbow: [0.05, 0.22, 1.22],
      hand: [0.29, 0.2, 1.14],
    });
  },
};
