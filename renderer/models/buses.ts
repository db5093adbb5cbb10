import { addBellows, addDoors, addRoofUnit, addWindows, DESTINATION } from "./body-fittings.js";
import type { ModelBuilder } from "./builder.js";
import type { Decals } from "./decals.js";
import { addHull, type Hull, type Profile } from "./hull.js";
import { BLACK, GLASS, HEADLAMP, indicator, ROOF, TAIL_LAMP, TRIM, WHITE } from "./surfaces.js";
import { addAxle } from "./wheels.js";

const BUS = { belt: 1.25, floor: 0.3, halfWidth: 1.25, lean: 0.025, header: 0.14, wheelRadius: 0.48, roof: ROOF };

function addBus(builder: ModelBuilder, hull: Hull & { axles: readonly number[] }, doors: readonly number[]): Decals {
  const skin = addHull(builder, hull);
  const [rear, front] = [hull.top[0]![0], hull.top.at(-1)![0]];
  const halfTrack = hull.halfWidth + (builder.detailed ? -0.02 : 0.01);
  for (const x of hull.axles)
    addAxle(builder, { x, radius: 0.48, width: 0.32, heavy: true, steered: x > 0 }, halfTrack);
  addWindows(skin, [rear + 0.55, front - 0.4], [1.28, 2.48], 1.4);
  addDoors(skin, doors, [0.4, 2.46]);
  skin.end(-1, GLASS, 0.95, [1.75, 2.5]);
  skin.end(-1, TRIM, 0.7, [0.85, 1.45], { fine: true });
  skin.end(-1, TAIL_LAMP, [0.9, 1.12], [0.8, 1.2]);
  skin.end(-1, indicator, [0.9, 1.12], [1.22, 1.42]);
  skin.end(-1, TRIM, 1.12, [0.38, 0.58], { fine: true });
  skin.end(-1, WHITE, 0.25, [0.63, 0.75], { fine: true });
  return skin;
}

export const BUSES = {
  bus(builder: ModelBuilder) {
    const top: Profile = [
      [-6, 2.78],
      [-5.85, 2.92],
      [5.5, 2.92],
      [5.8, 2.8],
      [5.86, 2.5],
      [5.99, 1.12],
      [6, 1],
    ];
    const hull = {
      ...BUS,
      top,
      taper: [0.07, 0.08],
      bulge: [0.05, 0.14],
      axles: [-2.7, 3.3],
      screens: [[5.86, 5.99]],
    } as const;
    const skin = addBus(builder, hull, [-0.6, 4.7]);
    skin.end(1, BLACK, 1, [2.48, 2.74]);
    skin.end(1, DESTINATION, 0.7, [2.56, 2.67], { layer: 3, fine: true });
    skin.end(1, BLACK, 1.12, [0.58, 0.84], { fine: true });
    skin.end(1, HEADLAMP, [0.6, 0.95], [0.63, 0.79], { layer: 2 });
    skin.end(1, indicator, [0.97, 1.1], [0.63, 0.79], { layer: 2 });
    addRoofUnit(builder, [0.6, 3.6], 0.85, [2.85, 3.15]);
    addRoofUnit(builder, [-5, -3.2], 0.7, [2.85, 3.08]);
    builder.eye = [5.7, 0.6, 2.1];
    builder.head = [5, 0.7, 2];
  },
  "bus-rear"(builder: ModelBuilder) {
    const top: Profile = [
      [-3.5, 2.78],
      [-3.35, 2.92],
      [2.8, 2.92],
    ];
    addBus(builder, { ...BUS, top, taper: [0.07, 0], bulge: [0.05, 0], axles: [-0.9] }, [1.2]);
    addBellows(builder, [2.8, 3.5], 1.22, [0.35, 2.88]);
    addRoofUnit(builder, [-2, 0.6], 0.85, [2.85, 3.15]);
  },
};
