import { addBellows, addDoors, addPlate, addRoofUnit, addWindows, addWipers, DESTINATION } from "./body-fittings.js";
import { type ModelBuilder, type Range, SIDES } from "./builder.js";
import { type Decals, rectangle } from "./decals.js";
import { addShell, type Level, type Shell } from "./shell.js";
import { BLACK, GAP, GLASS, HEADLAMP, indicator, PANEL, REVERSE_LAMP, ROOF, TAIL_LAMP, TRIM } from "./surfaces.js";
import { addAxle } from "./wheels.js";

const HALF_WIDTH = 1.25;
const WHEEL = { radius: 0.48, width: 0.32, heavy: true };
const BODY = {
  crown: 0.05,
  edge: [0.18, 0.2, 0.35, 0.22],
  corners: [0.2, 0.28],
  bulge: [0.05, 0.14],
  roof: ROOF,
} as const;
const FINE = { fine: true, round: 0.06 };

/** The front leans back by `rakeM` from the windscreen's foot to the roof. */
const levelsOf = ([rear, front]: Range, height: number, rakeM: number): Level[] => [
  [0.3, rear + 0.06, front - Math.min(rakeM, 0.05), HALF_WIDTH - 0.01],
  [0.6, rear, front, HALF_WIDTH],
  [1.2, rear, front, HALF_WIDTH],
  [height, rear + 0.08, front - rakeM, HALF_WIDTH - 0.05],
];

/** The body with its wheels and its tail. The rear window lies between the heights of `rearWindow`. */
function addBus(builder: ModelBuilder, shell: Shell, axles: readonly number[], rearWindow: Range): Decals {
  const skin = addShell(builder, { ...shell, arches: { axles, radius: WHEEL.radius, lip: TRIM } });
  for (const x of axles)
    addAxle(builder, { ...WHEEL, x, steered: x > 0 }, HALF_WIDTH + (builder.detailed ? -0.02 : 0.015));
  skin.wrap(TRIM, rectangle([0, 5], [0.3, 0.42]), { fine: true });
  skin.end(-1, BLACK, 1.02, [rearWindow[0] - 0.06, rearWindow[1] + 0.06], { fine: true, round: 0.14 });
  skin.end(-1, GLASS, 0.96, rearWindow, { layer: 2, round: 0.1 });
  // The engine's hatch, and its louvres.
  for (const z of [0.78, 1.6]) skin.end(-1, GAP, 0.8, [z, z + 0.012], { finest: true });
  skin.end(-1, GAP, [0.79, 0.802], [0.78, 1.6], { finest: true });
  for (const z of [1.15, 1.25, 1.35, 1.45]) skin.end(-1, TRIM, 0.62, [z, z + 0.05], { fine: true, round: 0.02 });
  skin.end(-1, BLACK, [0.88, 1.13], [0.74, 1.56], FINE);
  skin.end(-1, TAIL_LAMP, [0.91, 1.1], [0.92, 1.32], { layer: 2, round: 0.04 });
  skin.end(-1, indicator, [0.91, 1.1], [1.35, 1.52], { layer: 2, round: 0.04 });
  skin.end(-1, REVERSE_LAMP, [0.91, 1.1], [0.78, 0.89], { layer: 2, fine: true, round: 0.04 });
  addPlate(skin, -1, 0.56);
  return skin;
}

/** A windscreen between two heights that wraps around the corners, in a black mask that reaches up to `maskTop`. */
function addFace(builder: ModelBuilder, skin: Decals, front: number, [low, high]: Range, maskTop: number): void {
  skin.wrap(BLACK, rectangle([3.02, 6.98], [low - 0.14, maskTop]), { fine: true, round: 0.14 });
  skin.wrap(GLASS, rectangle([3.35, 6.65], [low, high]), { layer: 2, round: 0.12 });
  addWipers(skin, low);
  skin.end(1, BLACK, [0.56, 1.14], [0.6, 0.84], FINE);
  skin.end(1, HEADLAMP, [0.6, 0.95], [0.64, 0.8], { layer: 2, round: 0.05 });
  skin.end(1, indicator, [0.98, 1.1], [0.64, 0.8], { layer: 2, round: 0.04 });
  skin.end(1, BLACK, 0.5, [0.7, 0.78], FINE);
  addPlate(skin, 1, 0.46);
  // The mirrors hang beside the rounded corners, within the box.
  for (const side of builder.detailed ? SIDES : []) {
    builder.box(BLACK, [front - 0.12, front], [side * 1.08, side * 1.265], [1.95, 2.35], 0.045);
    builder.tube(BLACK, [front - 0.06, side * 1.17, 2.32], [front - 0.6, side * 1.1, 2.55], 0.025);
  }
  builder.eye = [front, 0.6, 2.1];
  builder.head = [front - 1, 0.7, 1.95];
}

export const BUSES = {
  bus(builder: ModelBuilder) {
    const skin = addBus(builder, { ...BODY, levels: levelsOf([-6, 6], 2.95, 0.18) }, [-2.7, 3.3], [1.8, 2.5]);
    addFace(builder, skin, 6, [1.15, 2.4], 2.76);
    skin.end(1, DESTINATION, 0.7, [2.5, 2.64], { layer: 2, fine: true });
    addWindows(skin, [-5.55, 5.42], [1.25, 2.52], 1.4);
    addDoors(skin, [-0.6, 4.7], [0.42, 2.5]);
    addRoofUnit(builder, [0.6, 3.6], 0.85, [2.85, 3.15]);
    addRoofUnit(builder, [-5, -3.2], 0.7, [2.85, 3.08]);
  },
  "bus-rear"(builder: ModelBuilder) {
    const open = { edge: [0.18, 0.2, 0.01, 0.22], corners: [0.2, 0.02], bulge: [0.05, 0] } as const;
    const skin = addBus(builder, { ...BODY, ...open, levels: levelsOf([-3.5, 2.8], 2.95, 0) }, [-0.9], [1.8, 2.5]);
    addWindows(skin, [-3.05, 2.5], [1.25, 2.52], 1.4);
    addDoors(skin, [1.2], [0.42, 2.5]);
    addBellows(builder, [2.8, 3.5], 1.22, [0.35, 2.88]);
    addRoofUnit(builder, [-2, 0.6], 0.85, [2.85, 3.15]);
  },
  coach(builder: ModelBuilder) {
    const levels = levelsOf([-6.55, 6.55], 3.58, 0.42);
    const shell = { ...BODY, levels, edge: [0.25, 0.3, 0.8, 0.25], roof: undefined } as const;
    const skin = addBus(builder, shell, [-3.75, -2.45, 3.75], [2.35, 3.05]);
    addFace(builder, skin, 6.55, [1.35, 3.2], 3.32);
    addWindows(skin, [-6.05, 5.72], [2.1, 3.2], 1.7);
    // biome-ignore format: an outline reads best on one line
    skin.sideShape(BLACK, [[4.4, 2.15], [5, 1.35], [5.98, 1.22], [5.86, 2.15]], { round: 0.04 });
    // biome-ignore format: as above
    skin.sideShape(GLASS, [[4.62, 2.06], [5.06, 1.43], [5.88, 1.32], [5.8, 2.06]], { layer: 2, fine: true, round: 0.06 });
    // biome-ignore format: as above
    skin.sideShape(PANEL, [[-6.1, 1.6], [4.5, 1.78], [4.36, 1.96], [-6.1, 1.96]]);
    // The hold's hatches.
    skin.sides(GAP, [-1.6, 2.9], [1.4, 1.412], { finest: true });
    for (const x of [-1.6, -0.1, 1.4, 2.9]) skin.sides(GAP, [x - 0.008, x + 0.008], [0.42, 1.4], { fine: true });
    for (const x of [-0.95, 0.55, 2.05]) skin.sides(BLACK, [x, x + 0.22], [0.75, 0.81], { finest: true, round: 0.02 });
    addRoofUnit(builder, [0.8, 4.2], 0.85, [3.5, 3.75]);
  },
  "double-decker"(builder: ModelBuilder) {
    const shell = { ...BODY, levels: levelsOf([-5.5, 5.5], 4.35, 0.22), edge: [0.28, 0.35, 0.45, 0.3] } as const;
    const skin = addBus(builder, shell, [-2.7, 2.9], [3.1, 3.8]);
    addFace(builder, skin, 5.5, [1.15, 2.25], 4.02);
    skin.wrap(GLASS, rectangle([3.35, 6.65], [3, 3.92]), { layer: 2, round: 0.12 });
    skin.end(1, DESTINATION, 0.7, [2.5, 2.72], { layer: 2, fine: true });
    skin.end(-1, BLACK, 0.5, [2.1, 2.5], FINE);
    skin.end(-1, DESTINATION, 0.25, [2.2, 2.4], { layer: 2, fine: true });
    addWindows(skin, [-4.2, 4.92], [1.25, 2.25], 1.4);
    addWindows(skin, [-5.05, 4.82], [2.98, 3.92], 1.4);
    addDoors(skin, [-0.6, 4.25], [0.42, 2.25]);
  },
};
