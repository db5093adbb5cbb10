import { type ModelBuilder, type Range, SIDES } from "./builder.js";
import { rectangle } from "./decals.js";
import type { Vec3 } from "./model.js";
import { addBogies, addPantograph } from "./rail.js";
import { addShell, upright } from "./shell.js";
import { BLACK, FREIGHT, GLASS, HEADLAMP, METAL, PANEL, STEEL, TRIM, UNDERSIDE } from "./surfaces.js";

/** Every wagon is as high as the others, since a train's parts are all scaled to one height. */
const HEIGHT_M = 4;
const DECK_M = 1.2;

/** The frame on its bogies, with buffers at `halfLength`. */
function addFrame(builder: ModelBuilder, halfLength: number, bogieX: number): void {
  builder.box(TRIM, [0.5 - halfLength, halfLength - 0.5], 1.45, [0.95, DECK_M]);
  addBogies(builder, [-bogieX, bogieX], 0.44);
  for (const end of SIDES) {
    builder.box(UNDERSIDE, [end * (halfLength - 0.5), end * halfLength], 0.08, [0.98, 1.12]);
    for (const side of builder.detailed ? SIDES : []) {
      const at = (insetM: number): Vec3 => [end * (halfLength - insetM), side * 0.88, 1.05];
      builder.tube(TRIM, at(0.5), at(0.05), 0.09);
      builder.tube(STEEL, at(0.05), at(0), 0.22);
    }
  }
}

/** Upright ribs on both sides of a body. */
function addRibs(builder: ModelBuilder, load: number, [from, to]: Range, count: number, y: number, z: Range): void {
  for (let rib = 0; rib <= count && builder.detailed; rib++) {
    const x = from + ((to - from) * rib) / count;
    builder.box(FREIGHT[load]!, [x - 0.06, x + 0.06], y, z);
  }
}

export const FREIGHT_TRAIN = {
  locomotive(builder: ModelBuilder) {
    const skin = addShell(builder, {
      // biome-ignore format: a profile reads best on one line
      levels: [[1, -7.5, 7.5, 1.47], [2.1, -7.5, 7.5, 1.47], [3.65, -6.95, 6.95, 1.4]],
      crown: 0.05,
      edge: [0.3, 0.4, 0.4, 0.35],
      corners: [0.25, 0.25],
      bulge: [0.15, 0.15],
      roof: STEEL,
    });
    for (const end of SIDES) {
      skin.end(end, BLACK, 1.15, [2.2, 3.25], { fine: true, round: 0.15 });
      skin.end(end, GLASS, 1.05, [2.35, 3.15], { layer: 2, round: 0.1 });
      skin.end(end, end > 0 ? HEADLAMP : METAL, [0.65, 1.05], [1.5, 1.72], { layer: 2, round: 0.08 });
      skin.sides(GLASS, [end * 5.7, end * 6.5], [2.35, 3.05], { round: 0.1 });
      for (const x of [0.3, 2.5]) skin.sides(TRIM, [end * x, end * (x + 1.9)], [2.5, 3.2], { fine: true, round: 0.06 });
      builder.box(TRIM, [end * 6.9, end * 7.5], 1.25, [0.25, 1], 0.1);
    }
    skin.wrap(PANEL, rectangle([0, 5], [1.85, 2.05]));
    addFrame(builder, 8, 4.4);
    builder.box(TRIM, [-2.2, 2.2], 1.3, [0.3, 1], 0.08);
    builder.box(TRIM, [-1.8, 2.8], 0.6, [3.55, 3.8], 0.08);
    addPantograph(builder, -3.6, [3.6, 4.3]);
    builder.eye = [7.4, 0, 2.8];
  },
  "freight-wagon"(builder: ModelBuilder) {
    const skin = addShell(builder, {
      levels: upright([-7.2, 7.2], 1.39, [DECK_M, HEIGHT_M]),
      crown: 0.15,
      edge: [0.45, 0.02, 0.02, 0.45],
      corners: [0.03, 0.03],
      body: FREIGHT[0],
      roof: STEEL,
    });
    skin.sides(STEEL, [-1.7, 1.7], [1.3, 3.3], { layer: 2 });
    skin.sides(TRIM, [-0.02, 0.02], [1.3, 3.3], { layer: 3, fine: true });
    for (const end of SIDES) addRibs(builder, 0, [end * 1.8, end * 7.1], 4, 1.45, [DECK_M, 3.4]);
    addFrame(builder, 7.75, 5.2);
  },
  "tank-wagon"(builder: ModelBuilder) {
    const [radius, sides] = [1.3, builder.byDetail(28, 12, 8)];
    const z = DECK_M + radius;
    // Along the dished end: metres from the middle, and a share of the radius.
    // biome-ignore format: a profile reads best on one line
    const end = builder.detailed ? [[7, 0], [6.9, 0.5], [6.7, 0.85], [6.45, 0.98], [6.3, 1]] : [[7, 0], [6.5, 1]];
    const rings = [...end.map(([x, share]) => [-x!, share!]), ...end.toReversed()].map(([x, share]) =>
      Array.from({ length: sides }, (_, step): Vec3 => {
        const angle = (step * 2 * Math.PI) / sides;
        return [x!, radius * share! * Math.sin(angle), z + radius * share! * Math.cos(angle)];
      }),
    );
    builder.loft(rings, () => PANEL, 1);
    builder.tube(STEEL, [0, 0, z], [0, 0, HEIGHT_M], 0.4);
    for (const x of [-5, 4]) builder.box(TRIM, [x, x + 1], 1, [DECK_M, 1.8]);
    for (const side of builder.detailed ? SIDES : []) {
      for (const x of [-0.25, 0.25]) builder.tube(TRIM, [x, side * 1.36, DECK_M], [x, side * 1.33, 3.5], 0.025);
      builder.box(TRIM, [-0.9, 0.9], [side * 0.7, side * 1.36], [3.45, 3.5]);
    }
    addFrame(builder, 7.75, 5.2);
  },
  "container-wagon"(builder: ModelBuilder) {
    for (const [load, x] of [
      [1, -6.6],
      [2, 0.3],
    ] as const) {
      builder.box(FREIGHT[load]!, [x, x + 6.3], 1.24, [DECK_M, HEIGHT_M - 0.02]);
      addRibs(builder, load, [x + 0.05, x + 6.25], builder.close ? 20 : 6, 1.28, [DECK_M, HEIGHT_M]);
    }
    addFrame(builder, 7.75, 5.2);
  },
};
