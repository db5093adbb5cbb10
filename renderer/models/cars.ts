import { type ModelBuilder, type Range, SIDES } from "./builder.js";
import { addCar, addFittings, type Car } from "./car-body.js";
import { type Decals, rectangle } from "./decals.js";
import { addShell } from "./shell.js";
import { BEACON, BLACK, GAP, GLASS, METAL, surface, TRIM, WHITE } from "./surfaces.js";

// biome-ignore format: a profile reads best on one line
const HATCHBACK: Car = {
  deck: [[-2.14, 1.03], [-1.2, 1.02], [0.95, 0.98], [1.7, 0.9], [2.14, 0.76]], floor: 0.17, halfWidth: 0.88,
  roof: [[-1.8, 1.39], [-0.4, 1.49], [0.4, 1.43]], cabinFoot: [-2.09, 1.38], axles: [-1.34, 1.29], radius: 0.32,
  rearPillar: 0.1, pillars: [-0.36], doors: [-1.18, -0.34, 0.78], spoiler: true,
};
// biome-ignore format: as above
const SALOON: Car = {
  deck: [[-2.38, 1.01], [-1.6, 1.04], [0.95, 0.97], [1.85, 0.88], [2.38, 0.74]], floor: 0.17, halfWidth: 0.9,
  roof: [[-1.15, 1.39], [-0.4, 1.47], [0.35, 1.42]], cabinFoot: [-2.06, 1.36], axles: [-1.36, 1.48], radius: 0.335,
  rearPillar: 0.03, pillars: [-1.08, -0.3], doors: [-1.2, -0.28, 0.85],
};
// biome-ignore format: as above
const ESTATE: Car = {
  ...SALOON, roof: [[-1.98, 1.4], [-0.5, 1.48], [0.35, 1.42]], cabinFoot: [-2.33, 1.36], pillars: [-1.2, -0.3], spoiler: true,
};
// biome-ignore format: as above
const SUV: Car = {
  deck: [[-2.3, 1.19], [-1.2, 1.18], [1, 1.14], [1.9, 1.09], [2.3, 0.98]], floor: 0.26, halfWidth: 0.935,
  roof: [[-2, 1.6], [-0.5, 1.68], [0.5, 1.63]], cabinFoot: [-2.25, 1.34], axles: [-1.38, 1.4], radius: 0.385,
  lean: 0.14, rearPillar: 0.03, pillars: [-1.18, -0.26], doors: [-1.16, -0.24, 0.82], cladding: true, spoiler: true,
};
// biome-ignore format: as above
const SPORTS_CAR: Car = {
  deck: [[-2.25, 0.86], [-1.4, 0.96], [0.3, 0.86], [1.4, 0.88], [2.25, 0.6]], floor: 0.12, halfWidth: 0.91,
  roof: [[-0.85, 1.19], [-0.3, 1.29], [0.2, 1.24]], cabinFoot: [-2.1, 1.2], axles: [-1.28, 1.27], radius: 0.33,
  lean: 0.24, rearPillar: 0.04, pillars: [-0.6], doors: [-0.62, 0.72],
};
// biome-ignore format: as above
const PICKUP: Car = {
  deck: [[-2.68, 1.3], [-0.9, 1.28], [1.3, 1.26], [2.3, 1.22], [2.68, 1.12]], floor: 0.33, halfWidth: 0.945,
  roof: [[-0.86, 1.8], [0.1, 1.86], [0.9, 1.8]], cabinFoot: [-1, 1.66], axles: [-1.55, 1.72], radius: 0.4,
  lean: 0.13, rearPillar: 0.01, pillars: [0.14], doors: [-0.78, 0.14, 1.14], cladding: true, squareTail: true,
};

/** On a roof whose height beside the middle is `z`. */
function addRoofRails(builder: ModelBuilder, y: number, z: number, [rear, front]: Range): void {
  for (const side of builder.detailed ? SIDES : []) {
    // biome-ignore format: as above
    const path = [[rear, z - 0.075], [rear + 0.2, z], [(rear + front) / 2, z + 0.025], [front - 0.2, z + 0.015], [front, z - 0.045]] as const;
    builder.path(
      METAL,
      0.016,
      path.map(([x, atZ]) => [x, side * y, atZ]),
    );
  }
}

function addLightBar(builder: ModelBuilder, x: number, halfWidth: number, z: number): void {
  builder.box(TRIM, [x - 0.1, x + 0.1], halfWidth - 0.03, [z - 0.08, z + 0.02]);
  builder.box(WHITE, [x - 0.11, x + 0.11], 0.12, [z + 0.02, z + 0.1]);
  for (const side of SIDES)
    builder.box(BEACON, [x - 0.12, x + 0.12], [side * 0.12, side * halfWidth], [z + 0.02, z + 0.11], 0.03);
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

function addVan(builder: ModelBuilder, doors: readonly number[]): Decals {
  const [axles, radius] = [[-1.55, 1.78], 0.36] as const;
  const skin = addShell(builder, {
    // biome-ignore format: a profile reads best on a few lines
    levels: [
      [0.25, -2.6, 2.56, 0.94], [0.48, -2.65, 2.65, 0.985], [0.92, -2.63, 2.62, 0.985], [1.14, -2.63, 2.46, 0.985],
      [1.32, -2.62, 1.98, 0.96], [2.02, -2.58, 1.3, 0.89], [2.32, -2.55, 0.85, 0.85],
    ],
    crown: 0.04,
    edge: [0.12, 0.1, 0.4, 0.12],
    corners: [0.12, 0.24],
    bulge: [0.03, 0.2],
    arches: { axles, radius, lip: TRIM },
  });
  const lamps = { headlamps: [0.86, 1.1], tailLamps: [0.85, 1.45] } as const;
  addFittings(builder, skin, {
    axles,
    radius,
    floor: 0.25,
    halfWidth: 0.985,
    cladding: true,
    squareTail: true,
    doors,
    belt: 1.3,
    ...lamps,
  });
  skin.wrap(BLACK, rectangle([3.62, 6.38], [1.33, 2.02]), { fine: true, round: 0.1 });
  skin.wrap(GLASS, rectangle([3.72, 6.28], [1.37, 1.99]), { layer: 2, round: 0.1 });
  skin.wrap(BLACK, rectangle([2, 3.1], [1.32, 1.95]), { fine: true, x: [0.36, 3] });
  skin.wrap(GLASS, rectangle([2, 2.998], [1.35, 1.92]), { layer: 2, x: [0.42, 3] });
  skin.sides(TRIM, [-1.05, 1.28], [0.62, 0.7], { layer: 2, fine: true, round: 0.03 });
  for (const x of doors.slice(0, 2)) skin.sides(GAP, [x - 0.006, x + 0.006], [1.3, 2.05], { finest: true });
  skin.end(-1, GLASS, [0.06, 0.68], [1.42, 1.94], { round: 0.08 });
  skin.end(-1, GAP, 0.007, [0.5, 2.15], { fine: true });
  for (const side of builder.detailed ? SIDES : [])
    builder.box(TRIM, [1.42, 1.52], [side * 0.9, side * 1.001], [1.4, 1.66], 0.035);
  builder.head = [0.8, 0.42, 1.75];
  builder.eye = [1.65, 0.25, 1.85];
  return skin;
}

export const CARS = {
  hatchback: (builder: ModelBuilder) => addCar(builder, HATCHBACK),
  saloon: (builder: ModelBuilder) => addCar(builder, SALOON),
  estate(builder: ModelBuilder) {
    addCar(builder, ESTATE);
    addRoofRails(builder, 0.52, 1.45, [-1.72, -0.05]);
  },
  suv(builder: ModelBuilder) {
    addCar(builder, SUV).cabin.top(GLASS, [-0.75, 0.05], 0.42, { fine: true, round: 0.08 });
    addRoofRails(builder, 0.59, 1.66, [-1.75, 0.05]);
  },
  "sports-car"(builder: ModelBuilder) {
    // biome-ignore format: an outline reads best on one line
    addCar(builder, SPORTS_CAR).body.sideShape(BLACK, [[-0.78, 0.38], [-0.7, 0.38], [-0.66, 0.66], [-0.84, 0.66]], { fine: true, round: 0.03 });
    builder.box(BLACK, [-2.2, -1.96], 0.7, [0.98, 1.005], 0.012);
    for (const y of builder.detailed ? [-0.45, 0.43] : []) builder.box(BLACK, [-2.1, -2], [y, y + 0.02], [0.8, 0.99]);
  },
  pickup(builder: ModelBuilder) {
    const { body } = addCar(builder, PICKUP);
    // The bed is under a cover.
    body.top(TRIM, [-2.54, -1.04], 0.78, { round: 0.06 });
    for (const x of [-2.05, -1.55]) body.top(BLACK, [x, x + 0.025], 0.78, { layer: 2, finest: true });
    body.end(-1, BLACK, 0.12, [1.06, 1.12], { finest: true, round: 0.02 });
  },
  police(builder: ModelBuilder) {
    const skin = addCar(builder, { ...ESTATE, doors: [] }).body;
    addChequer(skin, "#1746b0", -0.9, 1.02, 0.36, 0.82);
    skin.top(surface("#1746b0"), [1.38, 2], 0.42);
    addLightBar(builder, -0.3, 0.52, 1.46);
  },
  van: (builder: ModelBuilder) => addVan(builder, [-0.85, 0.34, 1.3]),
  ambulance(builder: ModelBuilder) {
    const skin = addVan(builder, []);
    const blue = surface("#1a56c4");
    addChequer(skin, "#d5261f", -2.4, 1.3, 0.88, 1.24);
    skin.sides(blue, [-1.5, -0.8], [1.62, 1.84]);
    skin.sides(blue, [-1.26, -1.04], [1.38, 2.08]);
    skin.top(blue, [-1.7, -0.5], 0.18, { layer: 2 });
    skin.top(blue, [-1.28, -0.92], 0.6, { layer: 2 });
    skin.end(-1, surface("#d5261f"), 0.72, [1.12, 1.3]);
    addLightBar(builder, 0.3, 0.7, 2.3);
    addLightBar(builder, -2.3, 0.7, 2.3);
  },
};
