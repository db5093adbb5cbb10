import { addBellows, addDoors, addRoofUnit, addWindows, DESTINATION } from "./body-fittings.js";
import { type ModelBuilder, type Range, SIDES } from "./builder.js";
import { type Decals, rectangle } from "./decals.js";
import { addShell, type Shell } from "./shell.js";
import { BLACK, GLASS, HEADLAMP, indicator, METAL, PANEL, ROOF, STEEL, TRIM, UNDERSIDE } from "./surfaces.js";
import { addAxle } from "./wheels.js";

/** Two axles in a frame. */
export function addBogies(builder: ModelBuilder, centres: readonly number[], radius: number): void {
  for (const x of centres) {
    const reach = radius * 2.6;
    builder.box(UNDERSIDE, [x - reach, x + reach], builder.detailed ? 0.65 : 1, [
      builder.detailed ? 0.15 : 0,
      radius * 2.2,
    ]);
    if (!builder.detailed) continue;
    for (const side of SIDES) {
      addAxle(builder, { x: x + side * reach, radius, width: 0.13, heavy: true }, 0.82);
      builder.box(
        TRIM,
        [x - reach - 0.15, x + reach + 0.15],
        [side * 0.86, side * 1.02],
        [radius * 0.8, radius * 1.35],
      );
    }
  }
}

export function addPantograph(builder: ModelBuilder, x: number, [low, high]: Range): void {
  const elbow = [x - 0.9, 0, (low + high) / 2] as const;
  builder.tube(TRIM, [x, 0, low], elbow, 0.035);
  builder.tube(TRIM, elbow, [x, 0, high - 0.03], 0.025);
  builder.box(TRIM, [x - 0.1, x + 0.1], 0.6, [high - 0.04, high]);
}

const TRAM = { edge: [0.2, 0.02, 0.02, 0.22], corners: [0.03, 0.03], crown: 0.05, roof: ROOF } as const;
const TRAIN = { edge: [0.45, 0.02, 0.02, 0.45], corners: [0.05, 0.05], crown: 0.08, roof: STEEL } as const;

function addTram(builder: ModelBuilder, shell: Shell, windows: Range, doors: readonly number[]): Decals {
  const skin = addShell(builder, shell);
  skin.wrap(TRIM, rectangle([0, 5], [0.2, 0.38]), { fine: true });
  addWindows(skin, windows, [1.14, 2.5], 1.5);
  addDoors(skin, doors, [0.42, 2.48], METAL);
  addBellows(builder, [-5, -4.7], 1.1, [0.35, 2.9]);
  addRoofUnit(builder, [-3.8, -1.2], 0.75, [2.9, 3.25]);
  addBogies(builder, [-2.8, 2.4], 0.3);
  return skin;
}

function addTrain(builder: ModelBuilder, shell: Shell, windows: Range, doors: readonly number[]): Decals {
  const skin = addShell(builder, shell);
  skin.wrap(TRIM, rectangle([0, 5], [0.8, 1]), { fine: true });
  addWindows(skin, windows, [1.98, 2.95], 1.7);
  skin.sides(PANEL, windows, [1.55, 1.7]);
  addDoors(skin, doors, [1.05, 3.05], PANEL, 1.95);
  addBellows(builder, [-10, -9.7], 1, [1, 3.4]);
  addBogies(builder, [-7, 6.6], 0.44);
  builder.box(TRIM, [-4.6, 4.2], 1.25, [0.3, 0.9]);
  addRoofUnit(builder, [-1.8, 1.8], 0.8, [3.6, 3.95]);
  return skin;
}

export const RAIL = {
  tram(builder: ModelBuilder) {
    // biome-ignore format: a profile reads best on one line
    const levels = [[0.22, -4.7, 4.95, 1.2], [1.1, -4.7, 5, 1.2], [3, -4.7, 4.45, 1.13]] as const;
    const shell = { ...TRAM, levels, edge: [0.3, 0.02, 0.5, 0.22], corners: [0.03, 0.4], bulge: [0, 0.3] } as const;
    const skin = addTram(builder, shell, [-4.4, 3.8], [-2.2, 1.6]);
    skin.wrap(BLACK, rectangle([3.15, 6.85], [1.14, 2.7]), { fine: true, round: 0.15 });
    skin.wrap(GLASS, rectangle([3.3, 6.7], [1.24, 2.4]), { layer: 2, round: 0.15 });
    skin.end(1, DESTINATION, 0.5, [2.44, 2.58], { layer: 2, fine: true });
    skin.end(1, BLACK, 0.95, [0.74, 1.02], { fine: true, round: 0.1 });
    skin.end(1, HEADLAMP, [0.45, 0.78], [0.8, 0.96], { layer: 2, round: 0.05 });
    skin.end(1, indicator, [0.8, 0.92], [0.8, 0.96], { layer: 2, round: 0.05 });
    addPantograph(builder, 1.6, [2.98, 3.6]);
    builder.eye = [4.8, 0, 2.1];
  },
  "tram-middle"(builder: ModelBuilder) {
    // biome-ignore format: as above
    const levels = [[0.22, -4.7, 4.7, 1.2], [1.1, -4.7, 4.7, 1.2], [3, -4.7, 4.7, 1.13]] as const;
    addTram(builder, { ...TRAM, levels }, [-4.4, 4.4], [-2.2, 2.2]);
    addBellows(builder, [4.7, 5], 1.1, [0.35, 2.9]);
    // As tall as the leading part, so that their roofs line up when both are scaled to one height.
    addPantograph(builder, 2.4, [2.98, 3.6]);
  },
  "rail-car"(builder: ModelBuilder) {
    // biome-ignore format: as above
    const levels = [[0.85, -9.7, 9.85, 1.4], [1.3, -9.7, 10, 1.42], [1.85, -9.7, 9.75, 1.42], [3.7, -9.7, 8.2, 1.3]] as const;
    const shell = { ...TRAIN, levels, edge: [0.45, 0.02, 1, 0.45], corners: [0.05, 0.5], bulge: [0, 0.4] } as const;
    const skin = addTrain(builder, shell, [-9.1, 6.3], [-5.7, 2.9]);
    skin.wrap(BLACK, rectangle([3.6, 6.4], [1.95, 3.3]), { fine: true, round: 0.25 });
    skin.wrap(GLASS, rectangle([3.8, 6.2], [2.2, 3.15]), { layer: 2, round: 0.15 });
    skin.sides(GLASS, [6.8, 7.7], [2.2, 2.95], { round: 0.12 });
    skin.end(1, HEADLAMP, [0.5, 0.9], [1.5, 1.7], { layer: 2, round: 0.08 });
    builder.box(TRIM, [8.4, 9.6], 0.95, [0.22, 1], 0.1);
    builder.eye = [9.2, 0, 2.7];
  },
  "rail-coach"(builder: ModelBuilder) {
    // biome-ignore format: as above
    const levels = [[0.85, -9.7, 9.7, 1.4], [1.85, -9.7, 9.7, 1.42], [3.7, -9.7, 9.7, 1.3]] as const;
    addTrain(builder, { ...TRAIN, levels }, [-9.1, 9.1], [-5.8, 5.8]);
    addBellows(builder, [9.7, 10], 1, [1, 3.4]);
  },
};
