import { type ModelBuilder, SIDES } from "./builder.js";
import type { Decals } from "./decals.js";
import { addHull, type Hull } from "./hull.js";
import {
  BEACON,
  BLACK,
  GLASS,
  HEADLAMP,
  indicator,
  METAL,
  PAINT,
  REVERSE_LAMP,
  SEAM,
  STEEL,
  surface,
  TAIL_LAMP,
  TRIM,
  WHITE,
} from "./surfaces.js";
import { addAxle } from "./wheels.js";

interface Car extends Omit<Hull, "lean" | "taper" | "bulge">, Partial<Pick<Hull, "lean" | "taper" | "bulge">> {
  readonly axles: readonly [rear: number, front: number];
  readonly wheelRadius: number;
  /** The last is the windscreen. */
  readonly screens: NonNullable<Hull["screens"]>;
  /** Heights of the lamps' lower edges. */
  readonly headlamps: number;
  readonly tailLamps: number;
  /** Where the doors' edges are, along x, from rear to front. */
  readonly doors: readonly number[];
}

const FINE = { fine: true };
const FINE_ON_TOP = { fine: true, layer: 2 };

function addCar(builder: ModelBuilder, car: Car): Decals {
  const { halfWidth: w, floor, headlamps, tailLamps, axles, wheelRadius: radius } = car;
  const skin = addHull(builder, { lean: 0.36, taper: [0.1, 0.13], bulge: [0.14, 0.24], pillars: BLACK, ...car });
  const halfTrack = w + (builder.detailed ? -0.012 : 0.008);
  for (const x of axles) addAxle(builder, { x, radius, width: 0.23, steered: x === axles[1] }, halfTrack);

  skin.end(1, BLACK, w * 0.44, [headlamps - 0.03, headlamps + 0.09], FINE);
  skin.end(1, BLACK, [w * 0.44, w * 0.93], [headlamps - 0.015, headlamps + 0.125], FINE);
  skin.end(1, HEADLAMP, [w * 0.48, w * 0.8], [headlamps, headlamps + 0.11], { layer: 2 });
  skin.end(1, indicator, [w * 0.81, w * 0.92], [headlamps + 0.01, headlamps + 0.11], { layer: 2 });
  skin.end(1, TRIM, w * 0.66, [floor + 0.08, floor + 0.23], FINE);
  skin.end(1, WHITE, 0.25, [floor + 0.18, floor + 0.28], FINE_ON_TOP);

  skin.end(-1, TAIL_LAMP, [w * 0.48, w * 0.94], [tailLamps + 0.045, tailLamps + 0.15]);
  skin.end(-1, indicator, [w * 0.66, w * 0.94], [tailLamps - 0.005, tailLamps + 0.045]);
  skin.end(-1, REVERSE_LAMP, [w * 0.48, w * 0.66], [tailLamps - 0.005, tailLamps + 0.045], FINE);
  skin.end(-1, TRIM, w * 0.86, [floor + 0.05, floor + 0.2], FINE);
  skin.end(-1, BLACK, 0.28, [tailLamps - 0.185, tailLamps - 0.045], FINE);
  skin.end(-1, WHITE, 0.25, [tailLamps - 0.17, tailLamps - 0.06], FINE_ON_TOP);

  const [screenTop, screenFoot] = car.screens.at(-1)!;
  const zAt = (x: number) => car.top.find(([at]) => at === x)![1];
  const belt = zAt(screenFoot) - 0.05;
  car.doors.forEach((x, index) => {
    const overArch = axles.some((axle) => Math.abs(x - axle) < radius + 0.07);
    skin.sides(SEAM, [x - 0.007, x + 0.007], [overArch ? radius * 2 + 0.12 : floor + 0.1, belt], FINE);
    if (index < car.doors.length - 1) skin.sides(TRIM, [x + 0.1, x + 0.27], [belt - 0.1, belt - 0.07], FINE);
  });
  // Simulators give widths without mirrors, so these stay within the body's.
  for (const side of builder.detailed ? SIDES : []) {
    builder.blob(BLACK, [screenFoot - 0.4, side * (w - 0.07), belt + 0.1], [0.06, 0.085, 0.06]);
  }
  builder.head = [screenTop - 0.3, w * 0.4, zAt(screenTop) - 0.2];
  // Just outside the windscreen, since the body has no inside.
  builder.eye = [screenTop + (screenFoot - screenTop) * 0.55, w * 0.25, zAt(screenTop) - 0.02];
  return skin;
}

// biome-ignore format: a profile reads best on one line
const HATCHBACK: Car = {
  top: [[-2.12, 0.62], [-2.08, 0.94], [-2.02, 1.02], [-1.66, 1.38], [-1.3, 1.44], [-0.4, 1.47], [0.22, 1.41], [1.06, 0.99], [1.7, 0.88], [2.04, 0.76], [2.14, 0.58]],
  belt: [[-2, 1.02], [1, 0.92]], floor: 0.17, halfWidth: 0.89, axles: [-1.36, 1.28], wheelRadius: 0.32,
  screens: [[-2.02, -1.66], [0.22, 1.06]], windows: [[-1.42, -0.42], [-0.33, 0.95]],
  headlamps: 0.62, tailLamps: 0.78, doors: [-1.3, -0.38, 0.78],
};
// biome-ignore format: as above
const SALOON: Car = {
  top: [[-2.38, 0.62], [-2.34, 0.96], [-2.24, 1.02], [-1.76, 1.06], [-1.02, 1.4], [-0.4, 1.45], [0.22, 1.4], [1.04, 0.99], [1.85, 0.88], [2.27, 0.76], [2.37, 0.58]],
  belt: [[-2, 1], [1, 0.92]], floor: 0.17, halfWidth: 0.91, axles: [-1.36, 1.48], wheelRadius: 0.33,
  screens: [[-1.76, -1.02], [0.22, 1.04]], windows: [[-1.5, -0.42], [-0.33, 0.93]],
  headlamps: 0.62, tailLamps: 0.77, doors: [-1.3, -0.38, 0.8],
};
// biome-ignore format: as above
const ESTATE: Car = {
  ...SALOON,
  top: [[-2.38, 0.62], [-2.35, 0.96], [-2.31, 1.03], [-2.02, 1.39], [-1.7, 1.44], [-0.4, 1.46], [0.22, 1.4], [1.04, 0.99], [1.85, 0.88], [2.27, 0.76], [2.37, 0.58]],
  screens: [[-2.31, -2.02], [0.22, 1.04]], windows: [[-2.02, -1.3], [-1.2, -0.42], [-0.33, 0.93]],
};
// biome-ignore format: as above
const SUV: Car = {
  top: [[-2.3, 0.75], [-2.27, 1.12], [-2.23, 1.19], [-2, 1.6], [-1.7, 1.66], [-0.3, 1.68], [0.35, 1.63], [1.05, 1.18], [1.85, 1.1], [2.22, 1], [2.3, 0.78]],
  belt: [[-2, 1.18], [1, 1.1]], floor: 0.26, halfWidth: 0.95, lean: 0.28, axles: [-1.38, 1.4], wheelRadius: 0.39, cladding: 0.09,
  screens: [[-2.23, -2], [0.35, 1.05]], windows: [[-1.95, -1.28], [-1.17, -0.36], [-0.26, 0.96]],
  headlamps: 0.83, tailLamps: 0.95, doors: [-1.24, -0.31, 0.8],
};
// biome-ignore format: as above
const SPORTS_CAR: Car = {
  top: [[-2.22, 0.58], [-2.18, 0.86], [-2.05, 0.9], [-1.6, 0.96], [-0.75, 1.2], [-0.35, 1.23], [0.05, 1.19], [0.85, 0.87], [1.5, 0.84], [2.08, 0.68], [2.23, 0.5]],
  belt: [[-1.5, 0.9], [1, 0.82]], floor: 0.12, halfWidth: 0.94, lean: 0.6, header: 0.07, axles: [-1.3, 1.3], wheelRadius: 0.33,
  taper: [0.12, 0.17], bulge: [0.18, 0.32], screens: [[-1.6, -0.75], [0.05, 0.85]], windows: [[-1.15, 0.75]],
  headlamps: 0.48, tailLamps: 0.68, doors: [-0.62, 0.66],
};
// biome-ignore format: as above
const PICKUP: Car = {
  top: [[-2.65, 0.98], [-0.98, 0.98], [-0.96, 1.3], [-0.84, 1.74], [-0.6, 1.8], [0.3, 1.81], [0.72, 1.76], [1.38, 1.28], [2.2, 1.2], [2.58, 1.1], [2.65, 0.82]],
  belt: 1.22, floor: 0.32, halfWidth: 0.96, lean: 0.25, axles: [-1.55, 1.72], wheelRadius: 0.4, cladding: 0.07,
  taper: [0, 0.1], bulge: [0, 0.18], screens: [[-0.96, -0.84], [0.72, 1.38]], windows: [[-0.7, 0.06], [0.16, 1.28]],
  headlamps: 0.92, tailLamps: 0.76, doors: [-0.78, 0.11, 1.16],
};
// biome-ignore format: as above
const VAN: Car = {
  top: [[-2.7, 2.2], [-2.62, 2.3], [0.6, 2.32], [1, 2.22], [1.25, 2.02], [1.95, 1.3], [2.45, 1.12], [2.64, 0.98], [2.7, 0.7]],
  belt: 1.26, floor: 0.24, halfWidth: 1, lean: 0.1, axles: [-1.6, 1.8], wheelRadius: 0.36, cladding: 0.12,
  taper: [0.03, 0.12], bulge: [0.02, 0.22], screens: [[1.25, 1.95]], windows: [[0.62, 1.86]], windowTop: 1.9,
  headlamps: 0.86, tailLamps: 0.9, doors: [-0.85, 0.5, 1.62],
};

function addRoofRails(builder: ModelBuilder, y: number, z: number, rear: number, front: number): void {
  for (const side of builder.detailed ? SIDES : []) {
    builder.box(STEEL, [rear, front], [side * y, side * (y + 0.035)], [z, z + 0.025]);
    for (const x of [rear, front - 0.12])
      builder.box(TRIM, [x, x + 0.12], [side * y, side * (y + 0.035)], [z - 0.07, z]);
  }
}

function addLightBar(builder: ModelBuilder, x: number, halfWidth: number, z: number): void {
  builder.box(TRIM, [x - 0.1, x + 0.1], halfWidth - 0.03, [z - 0.08, z + 0.02]);
  builder.box(WHITE, [x - 0.11, x + 0.11], 0.12, [z + 0.02, z + 0.1]);
  for (const side of SIDES)
    builder.box(BEACON, [x - 0.12, x + 0.12], [side * 0.12, side * halfWidth], [z + 0.02, z + 0.11]);
}

/** The two-row chequer of the emergency services. */
function addChequer(skin: Decals, color: string, rear: number, front: number, low: number, high: number): void {
  const surfaces = [surface(color), surface("#e8e21c")];
  const [length, height] = [(front - rear) / 6, (high - low) / 2];
  for (let cell = 0; cell < 12; cell++) {
    const [x, z] = [rear + (cell >> 1) * length, low + (cell & 1) * height];
    skin.sides(surfaces[((cell >> 1) + cell) & 1]!, [x, x + length], [z, z + height]);
  }
}

function addVan(builder: ModelBuilder, doors: Car["doors"]): Decals {
  const skin = addCar(builder, { ...VAN, doors });
  skin.end(-1, GLASS, [0.06, 0.72], [1.4, 1.92]);
  skin.end(-1, SEAM, 0.008, [0.9, 2.1], FINE);
  return skin;
}

export const CARS = {
  hatchback: (builder: ModelBuilder) => addCar(builder, HATCHBACK),
  saloon: (builder: ModelBuilder) => addCar(builder, SALOON),
  estate(builder: ModelBuilder) {
    addCar(builder, ESTATE);
    addRoofRails(builder, 0.55, 1.455, -1.65, -0.2);
  },
  suv(builder: ModelBuilder) {
    addCar(builder, SUV).top(GLASS, [-0.7, 0.1], 0.42, FINE);
    addRoofRails(builder, 0.62, 1.675, -1.65, -0.1);
  },
  "sports-car"(builder: ModelBuilder) {
    addCar(builder, SPORTS_CAR).sides(BLACK, [-0.88, -0.7], [0.36, 0.64], FINE);
    builder.box(BLACK, [-2.16, -1.9], 0.76, [1.02, 1.05]);
    for (const y of [-0.45, 0.42]) builder.box(BLACK, [-2.06, -1.96], [y, y + 0.03], [0.86, 1.02]);
  },
  pickup(builder: ModelBuilder) {
    addCar(builder, PICKUP);
    builder.box(TRIM, [-2.58, -1], 0.84, [0.9, 1]);
    builder.box(PAINT, [-2.65, -2.57], 0.84, [0.9, 1.27]);
    for (const side of SIDES) builder.box(PAINT, [-2.65, -1.02], [side * 0.84, side * 0.925], [0.9, 1.27]);
    builder.box(METAL, [-2.72, -2.6], 0.9, [0.4, 0.54]);
  },
  police(builder: ModelBuilder) {
    const skin = addCar(builder, { ...ESTATE, doors: [] });
    addChequer(skin, "#1746b0", -0.94, 1.06, 0.36, 0.86);
    skin.top(surface("#1746b0"), [1.2, 1.95], 0.42);
    addLightBar(builder, -0.3, 0.52, 1.47);
  },
  van: (builder: ModelBuilder) => addVan(builder, VAN.doors),
  ambulance(builder: ModelBuilder) {
    const skin = addVan(builder, []);
    const blue = surface("#1a56c4");
    addChequer(skin, "#d5261f", -2.5, 1.3, 0.88, 1.24);
    skin.sides(blue, [-1.5, -0.8], [1.62, 1.84]);
    skin.sides(blue, [-1.26, -1.04], [1.38, 2.08]);
    skin.top(blue, [-1.7, -0.5], 0.18, { layer: 2 });
    skin.top(blue, [-1.28, -0.92], 0.6, { layer: 2 });
    skin.end(-1, surface("#d5261f"), 0.88, [1.12, 1.3]);
    addLightBar(builder, 0.72, 0.7, 2.3);
    addLightBar(builder, -2.45, 0.7, 2.3);
  },
};
