import { addBellows, addDoors, addRoofUnit, addWindows, DESTINATION } from "./body-fittings.js";
import { type ModelBuilder, type Range, SIDES } from "./builder.js";
import type { Decals } from "./decals.js";
import { addHull, type Hull, type Profile } from "./hull.js";
import { BLACK, GLASS, HEADLAMP, indicator, METAL, PANEL, ROOF, STEEL, TRIM, UNDERSIDE } from "./surfaces.js";
import { addAxle } from "./wheels.js";

/** Two axles in a frame. */
function addBogies(builder: ModelBuilder, centres: readonly number[], radius: number): void {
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

function addPantograph(builder: ModelBuilder, x: number, [low, high]: Range): void {
  const elbow = [x - 0.9, 0, (low + high) / 2] as const;
  builder.tube(TRIM, [x, 0, low], elbow, 0.035);
  builder.tube(TRIM, elbow, [x, 0, high - 0.03], 0.025);
  builder.box(TRIM, [x - 0.1, x + 0.1], 0.6, [high - 0.04, high]);
}

const TRAM = { belt: 1.1, floor: 0.22, halfWidth: 1.2, lean: 0.04, header: 0.16, roof: ROOF, cladding: 0.16 };

function addTram(builder: ModelBuilder, hull: Hull, windows: Range, doors: readonly number[]): Decals {
  const skin = addHull(builder, hull);
  addWindows(skin, windows, [1.14, 2.5], 1.5);
  addDoors(skin, doors, [0.42, 2.48], METAL);
  addBellows(builder, [-5, -4.7], 1.1, [0.35, 2.9]);
  addRoofUnit(builder, [-3.8, -1.2], 0.75, [2.9, 3.25]);
  addBogies(builder, [-2.8, 2.4], 0.3);
  return skin;
}

const TRAIN = { belt: 1.85, floor: 0.85, halfWidth: 1.42, lean: 0.07, header: 0.3, roof: STEEL, cladding: 0.14 };

function addTrain(builder: ModelBuilder, hull: Hull, windows: Range, doors: readonly number[]): Decals {
  const skin = addHull(builder, hull);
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
    const top: Profile = [
      [-4.7, 3],
      [3.8, 3],
      [4.3, 2.88],
      [4.52, 2.62],
      [4.93, 1.25],
      [5, 0.9],
    ];
    const hull = { ...TRAM, top, taper: [0, 0.2], bulge: [0, 0.35], screens: [[4.52, 4.93]] } as const;
    const skin = addTram(builder, hull, [-4.4, 4], [-2.2, 1.6]);
    skin.end(1, DESTINATION, 0.5, [2.4, 2.54], { layer: 2, fine: true });
    skin.end(1, BLACK, 0.95, [0.74, 1.02], { fine: true });
    skin.end(1, HEADLAMP, [0.45, 0.78], [0.8, 0.96], { layer: 2 });
    skin.end(1, indicator, [0.8, 0.92], [0.8, 0.96], { layer: 2 });
    addPantograph(builder, 1.6, [2.98, 3.6]);
    builder.eye = [4.4, 0, 2.1];
  },
  "tram-middle"(builder: ModelBuilder) {
    addTram(
      builder,
      {
        ...TRAM,
        top: [
          [-4.7, 3],
          [4.7, 3],
        ],
        taper: [0, 0],
        bulge: [0, 0],
      },
      [-4.4, 4.4],
      [-2.2, 2.2],
    );
    addBellows(builder, [4.7, 5], 1.1, [0.35, 2.9]);
    // As tall as the leading part, so that their roofs line up when both are scaled to one height.
    addPantograph(builder, 2.4, [2.98, 3.6]);
  },
  "rail-car"(builder: ModelBuilder) {
    const top: Profile = [
      [-9.7, 3.7],
      [7, 3.7],
      [7.9, 3.55],
      [8.5, 3.25],
      [9.4, 2.2],
      [9.85, 1.6],
      [10, 1.15],
    ];
    const hull = { ...TRAIN, top, taper: [0, 0.35], bulge: [0, 0.4], screens: [[8.5, 9.4]] } as const;
    const skin = addTrain(builder, hull, [-9.1, 6.3], [-5.7, 2.9]);
    skin.sides(GLASS, [6.9, 7.9], [2.2, 2.95]);
    skin.end(1, HEADLAMP, [0.5, 0.9], [1.5, 1.7], { layer: 2 });
    builder.box(TRIM, [8.4, 9.6], 0.95, [0.22, 1]);
    builder.eye = [8.7, 0, 2.7];
  },
  "rail-coach"(builder: ModelBuilder) {
    const hull = {
      ...TRAIN,
      top: [
        [-9.7, 3.7],
        [9.7, 3.7],
      ],
      taper: [0, 0],
      bulge: [0, 0],
    } as const;
    addTrain(builder, hull, [-9.1, 9.1], [-5.8, 5.8]);
    addBellows(builder, [9.7, 10], 1, [1, 3.4]);
  },
};
