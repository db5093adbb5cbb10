import { MathUtils } from "three";
import { addPlate } from "./body-fittings.js";
import { type ModelBuilder, type Range, SIDES } from "./builder.js";
import { type Decals, type Outline, rectangle } from "./decals.js";
import { addShell, type Level, type Profile } from "./shell.js";
import {
  BLACK,
  GAP,
  GLASS,
  HEADLAMP,
  indicator,
  METAL,
  PAINT,
  REVERSE_LAMP,
  STEEL,
  TAIL_GLASS,
  TAIL_LAMP,
  TRIM,
} from "./surfaces.js";
import { addAxle } from "./wheels.js";

/** What cars and vans have in common. Metres. */
interface Chassis {
  readonly floor: number;
  readonly halfWidth: number;
  readonly axles: Range;
  /** The wheels'. */
  readonly radius: number;
  /** Where the doors' edges are, along x, from rear to front. */
  readonly doors: readonly number[];
  /** Dark sills and arches. */
  readonly cladding?: boolean;
  /** An upright tail, with its lamps in the corners. */
  readonly squareTail?: boolean;
}

/** A lower body, with a cabin set into it. */
export interface Car extends Chassis {
  /** The lower body's top: over the boot, below the windows, and over the bonnet. */
  readonly deck: Profile;
  readonly roof: Profile;
  /** Where the cabin's rear and its windscreen begin, just under the deck. */
  readonly cabinFoot: Range;
  /** How much narrower the cabin is at the roof, on each side. */
  readonly lean?: number;
  /** The share of the cabin's side that the last pillar takes. */
  readonly rearPillar: number;
  /** The x of those between the side windows. */
  readonly pillars: readonly number[];
  /** The roof overhangs the rear window. */
  readonly spoiler?: boolean;
}

/** The lamps' heights are in the shell's `up`, and `belt`, where the doors end, in z. */
type Fittings = Chassis & { readonly headlamps: Range; readonly tailLamps: Range; readonly belt: number };

/** From the sill up: a share of the body's height, and how far the rear, the front and the side are drawn in. */
// biome-ignore format: a profile reads best on one line
const SECTION = [[0, 0.15, 0.1, 0.055], [0.15, 0.03, 0.015, 0.02], [0.42, 0, 0, 0.018], [0.5, 0.04, 0.005, 0.014], [0.78, 0.035, 0.03, 0], [1, 0.08, 0.12, 0.05]] as const;

const FINE = { fine: true };

/** An outline in `around` and a share of a band's height. */
const inBand = ([low, high]: Range, outline: Outline): Outline =>
  outline.map(([around, share]) => [around, MathUtils.lerp(low, high, share)]);

// biome-ignore format: an outline reads best on one line
function addFront(skin: Decals, { floor, headlamps: band }: Fittings): void {
  skin.wrap(BLACK, inBand(band, [[3.15, 0.95], [3.5, 0.1], [4.3, -0.05], [4.42, 0.7], [4, 1]]), { fine: true, round: 0.05 });
  skin.wrap(HEADLAMP, inBand(band, [[3.62, 0.85], [3.68, 0.24], [4.26, 0.12], [4.34, 0.62], [4, 0.85]]), { layer: 2, round: 0.03 });
  skin.wrap(indicator, inBand(band, [[3.3, 0.82], [3.54, 0.28], [3.62, 0.26], [3.57, 0.84]]), { layer: 2 });
  skin.wrap(BLACK, inBand(band, [[4.44, 0.68], [4.4, 0.1], [4.52, -0.45], [5.48, -0.45], [5.6, 0.1], [5.56, 0.68]]), { round: 0.04 });
  for (const share of [-0.2, 0.1, 0.4]) skin.wrap(STEEL, inBand(band, rectangle([4.5, 5], [share, share + 0.06])), { layer: 2, finest: true });
  const intake: Range = [floor + 0.08, floor + 0.26];
  skin.wrap(BLACK, inBand(intake, [[4.2, 0], [5.8, 0], [5.65, 1], [4.35, 1]]), { fine: true, round: 0.04 });
  skin.wrap(BLACK, inBand(intake, [[3.6, 0.1], [4.08, 0.1], [4.18, 0.8], [3.6, 1.25]]), { finest: true, round: 0.04 });
  addPlate(skin, 1, floor + 0.14);
}

// biome-ignore format: as above
function addRear(skin: Decals, { floor, tailLamps: band, squareTail }: Fittings): void {
  if (squareTail) {
    skin.wrap(TAIL_GLASS, inBand(band, rectangle([0.92, 1.9], [0, 1])), { fine: true, round: 0.04 });
    skin.wrap(TAIL_LAMP, inBand(band, rectangle([0.94, 1.8], [0.45, 0.96])), { layer: 2 });
    skin.wrap(indicator, inBand(band, rectangle([0.94, 1.8], [0.24, 0.41])), { layer: 2 });
    skin.wrap(REVERSE_LAMP, inBand(band, rectangle([0.94, 1.8], [0.05, 0.2])), { layer: 2, fine: true });
  } else {
    skin.wrap(TAIL_GLASS, inBand(band, [[0.5, 1], [0.6, 0.05], [1.6, 0], [1.98, 0.9], [1.6, 1.03]]), { fine: true, round: 0.04 });
    skin.wrap(TAIL_LAMP, inBand(band, [[0.55, 0.92], [0.6, 0.42], [1.7, 0.42], [1.88, 0.88]]), { layer: 2, round: 0.02 });
    skin.wrap(indicator, inBand(band, rectangle([0.9, 1.55], [0.12, 0.34])), { layer: 2 });
    skin.wrap(REVERSE_LAMP, inBand(band, rectangle([0.64, 0.87], [0.14, 0.34])), { layer: 2, fine: true });
    // The boot lid's edge.
    skin.wrap(GAP, rectangle([0, 0.9], [band[0] - 0.19, band[0] - 0.18]), { finest: true });
    skin.wrap(GAP, rectangle([0.89, 0.905], [band[0] - 0.19, band[0]]), { finest: true });
  }
  skin.wrap(TRIM, [[-1.7, floor], [1.7, floor], [1.1, floor + 0.19], [-1.1, floor + 0.19]], { fine: true, round: 0.04 });
  skin.end(-1, TAIL_GLASS, [0.46, 0.66], [floor + 0.235, floor + 0.26], { finest: true, round: 0.01 });
  skin.end(-1, METAL, [0.42, 0.56], [floor + 0.07, floor + 0.115], { layer: 2, finest: true, round: 0.02 });
  addPlate(skin, -1, band[0] - 0.13);
}

/** The wheels, lamps, grille, bumpers and doors. */
export function addFittings(builder: ModelBuilder, skin: Decals, fittings: Fittings): void {
  const { floor, halfWidth, axles, radius, doors, belt } = fittings;
  const halfTrack = halfWidth + (builder.detailed ? -0.005 : 0.015);
  for (const x of axles) addAxle(builder, { x, radius, width: 0.23, steered: x === axles[1] }, halfTrack);
  addFront(skin, fittings);
  addRear(skin, fittings);
  skin.wrap(TRIM, rectangle([1.5, 5], [floor, floor + (fittings.cladding ? 0.13 : 0.045)]), FINE);
  doors.forEach((x, index) => {
    skin.sides(GAP, [x - 0.005, x + 0.005], [floor + 0.12, belt], { finest: true });
    const next = doors[index + 1];
    if (next === undefined) return;
    skin.sides(GAP, [x, next], [floor + 0.115, floor + 0.125], { finest: true });
    skin.sides(GAP, [x + 0.09, x + 0.29], [belt - 0.21, belt - 0.165], { fine: true, round: 0.02 });
    skin.sides(METAL, [x + 0.1, x + 0.28], [belt - 0.192, belt - 0.168], { layer: 4, finest: true, round: 0.012 });
  });
}

function addLowerBody(builder: ModelBuilder, car: Car, height: number): Decals {
  const { deck, floor, halfWidth, axles, radius, squareTail } = car;
  const [rear, front] = [deck[0]![0], deck.at(-1)![0]];
  const at = (share: number) => MathUtils.lerp(floor, height, share);
  const skin = addShell(builder, {
    levels: SECTION.map(
      ([share, back, ahead, side]): Level => [at(share), rear + back, front - ahead, halfWidth - side],
    ),
    top: deck,
    crown: 0.045,
    edge: [0.06, 0.07, 0.16, 0.07],
    corners: [squareTail ? 0.1 : 0.24, 0.28],
    bulge: [squareTail ? 0.02 : 0.1, 0.2],
    taper: squareTail ? 0.02 : 0.06,
    arches: { axles, radius, lip: car.cladding ? TRIM : undefined },
  });
  const tailLamps: Range = [at(squareTail ? 0.52 : 0.72), at(0.9)];
  addFittings(builder, skin, { ...car, belt: height - 0.03, headlamps: [at(0.72), at(0.95)], tailLamps });
  // The bonnet's edges.
  for (const side of SIDES) {
    const y = side * (halfWidth - 0.27);
    skin.top(GAP, [car.cabinFoot[1] - 0.5, front - 0.36], [y - 0.004, y + 0.004], { finest: true });
  }
  return skin;
}

function addCabin(builder: ModelBuilder, car: Car, belt: number): Decals {
  const { roof, cabinFoot, lean = 0.18, rearPillar, pillars, squareTail } = car;
  const [foot, height, w] = [belt - 0.16, Math.max(...roof.map(([, z]) => z)), car.halfWidth - 0.085];
  const [rear, front] = [roof[0]![0], roof.at(-1)![0]];
  const between = (from: number, to: number, bowM: number) => (from + to) / 2 + bowM;
  const skin = addShell(builder, {
    levels: [
      [foot, cabinFoot[0] + 0.04, cabinFoot[1], w],
      [between(foot, height, 0), between(cabinFoot[0], rear, 0), between(cabinFoot[1], front, 0.04), w - lean * 0.4],
      [height, rear, front, w - lean],
    ],
    top: roof,
    crown: 0.04,
    edge: [0.075, car.spoiler || squareTail ? 0.1 : 0.22, 0.22, 0.11],
    corners: [0.17, 0.11],
    bulge: [squareTail ? 0.03 : 0.12, 0.26],
    taper: 0.05,
  });
  const header = height - 0.075;
  const glaze = (outline: (inset: number) => Outline, round: number) => {
    skin.wrap(BLACK, outline(0), { fine: true, round });
    skin.wrap(GLASS, outline(1), { layer: 2, round });
  };
  glaze((inset) => rectangle([3.7 + inset * 0.15, 6.3 - inset * 0.15], [foot, header + 0.015 - inset * 0.015]), 0.05);
  const sill = belt + 0.045;
  glaze(
    (inset) => rectangle([-1.22 + inset * 0.12, 1.22 - inset * 0.12], [sill + inset * 0.025, header - inset * 0.02]),
    0.08,
  );
  const side = (inset: number): Outline => [
    [2 + rearPillar + inset * 0.008, foot],
    [2.999 - inset * 0.006, foot],
    [2.999 - inset * 0.006, header - inset * 0.018],
    [2.02 + rearPillar + inset * 0.008, header - inset * 0.018],
  ];
  skin.wrap(builder.detailed ? BLACK : GLASS, side(0), { round: 0.06 });
  const edges = [-Infinity, ...pillars, Infinity];
  for (let pane = 1; pane < edges.length; pane++)
    skin.wrap(GLASS, side(1), {
      layer: 2,
      fine: true,
      round: 0.05,
      x: [edges[pane - 1]! + 0.045, edges[pane]! - 0.045],
    });
  if (car.spoiler) skin.wrap(TAIL_LAMP, rectangle([0, 0.3], [header + 0.008, header + 0.025]), { finest: true });
  // Simulators give widths without mirrors, so these stay within the body's.
  for (const y of builder.detailed ? SIDES : []) {
    const [x, z] = [cabinFoot[1] - 0.8, belt + 0.015];
    builder.tube(BLACK, [x + 0.07, y * (w - 0.09), z - 0.09], [x + 0.05, y * w, z], 0.03);
    builder.box(PAINT, [x, x + 0.1], [y * (w - 0.07), y * (car.halfWidth + 0.016)], [z - 0.035, z + 0.07], 0.04);
    if (builder.close)
      builder.box(GLASS, [x - 0.003, x], [y * (w - 0.04), y * (car.halfWidth - 0.012)], [z - 0.012, z + 0.046]);
  }
  builder.head = [front - 0.45, w * 0.45, height - 0.27];
  // Just outside the windscreen, since the body has no inside.
  builder.eye = [MathUtils.lerp(front, cabinFoot[1], 0.4), w * 0.28, height - 0.08];
  return skin;
}

export function addCar(builder: ModelBuilder, car: Car): { body: Decals; cabin: Decals } {
  const belt = Math.max(...car.deck.map(([, z]) => z)) - 0.02;
  return { body: addLowerBody(builder, car, belt), cabin: addCabin(builder, car, belt) };
}
