import type { ModelBuilder } from "./builder.js";
import { rectangle } from "./decals.js";
import type { Vec3 } from "./model.js";
import { addShell, upright } from "./shell.js";
import { BLACK, FREIGHT, GLASS, METAL, PAINT, PANEL, STEEL, type Surface, surface, WHITE } from "./surfaces.js";

/** From stern to bow: x, half the beam, and the height of the gunwale. */
type Sections = readonly (readonly [x: number, beam: number, sheer: number])[];

// biome-ignore format: a profile reads best on one line
const BOAT: Sections = [[-6, 0, 1.2], [-6, 1.7, 1.2], [-3, 2, 1.2], [1.5, 2, 1.3], [3.6, 1.5, 1.45], [5.1, 0.7, 1.6], [6, 0, 1.7]];
// biome-ignore format: as above
const CARGO_SHIP: Sections = [[-42.5, 0, 3], [-42.5, 4.2, 3], [-38, 5.7, 2.8], [29, 5.7, 2.8], [34, 5, 3.3], [38, 3.4, 3.8], [41, 1.4, 4.2], [42.5, 0, 4.4]];
/** How many containers stand on one another in each bay, from the stern on. */
const TIERS = [2, 2, 1, 2, 1];

/** Painted up to a white rail. The stem leans back by `rakeM` to the waterline. */
function addHull(builder: ModelBuilder, sections: Sections, rakeM: number, deck: Surface): void {
  const [bow, , bowSheer] = sections.at(-1)!;
  const rings = sections.map(([x, beam, sheer]): Vec3[] => {
    const half = (side: number): Vec3[] => [
      [x - rakeM * Math.max(0, x / bow), side * beam * 0.85, 0],
      [x, side * beam, sheer - bowSheer * 0.12],
      [x, side * beam, sheer],
      [x, side * beam * 0.92, sheer],
    ];
    return [...half(-1), ...half(1).reverse()];
  });
  builder.loft(rings, (_, edge) => (edge === 3 ? deck : edge % 6 === 0 || edge === 7 ? PAINT : WHITE));
}

export const SHIPS = {
  boat(builder: ModelBuilder) {
    addHull(builder, BOAT, 1.1, surface("#b99a6f"));
    const skin = addShell(builder, {
      // biome-ignore format: a profile reads best on one line
      levels: [[1.1, -3.4, 2.9, 1.35], [1.8, -3.4, 2.7, 1.35], [2.05, -3.4, 1.6, 1.33], [2.9, -3.35, 0.7, 1.2]],
      edge: [0.12, 0.15, 0.3, 0.15],
      corners: [0.1, 0.25],
      bulge: [0, 0.3],
      body: PANEL,
    });
    skin.wrap(GLASS, rectangle([3.7, 6.3], [2.12, 2.74]), { round: 0.1 });
    for (const from of [2.05, 2.36, 2.67])
      skin.wrap(GLASS, rectangle([from, from + 0.28], [2.12, 2.7]), { round: 0.03 });
    skin.end(-1, GLASS, 0.5, [1.4, 2.6]);
    builder.tube(METAL, [-1, 0, 2.9], [-1.2, 0, 3.7], 0.05);
    builder.eye = [1.2, 0, 2.6];
  },
  "cargo-ship"(builder: ModelBuilder) {
    addHull(builder, CARGO_SHIP, 3, surface("#6f7a76"));
    builder.box(STEEL, [-29.5, 32], 4.9, [2.6, 3.3]);
    TIERS.forEach((tiers, bay) => {
      const x = -29 + bay * 12.2;
      // From afar, a block of one colour stands for two rows.
      const rows = builder.detailed ? 4 : 2;
      for (let at = 0; at < rows * tiers; at++) {
        const [y, z] = [-4.8 + ((at % rows) * 9.6) / rows, 3.3 + Math.floor(at / rows) * 2.5];
        const load = FREIGHT[(bay * 3 + at * 2 + (at >> 2)) % FREIGHT.length]!;
        builder.box(load, [x, x + 11.8], [y + 0.06, y + 9.6 / rows - 0.06], [z, z + 2.44]);
      }
    });
    const house = { edge: [0.15, 0.15, 0.15, 0.15], corners: [0.4, 0.4], body: WHITE } as const;
    const cabins = addShell(builder, { ...house, levels: upright([-39.5, -31.5], 4.3, [2.6, 7.6]) });
    for (const z of [4, 6.1])
      for (const x of [-38.2, -36, -33.8]) cabins.sides(GLASS, [x, x + 1.1], [z, z + 0.8], { fine: true, round: 0.15 });
    const bridge = addShell(builder, { ...house, levels: upright([-35.8, -31], 5.2, [7.6, 10]) });
    bridge.wrap(GLASS, rectangle([2.15, 5], [8.6, 9.55]));
    builder.box(PAINT, [-39, -36.8], 1.1, [7.6, 10.2], 0.4);
    builder.box(BLACK, [-38.8, -37], 0.9, [10.2, 10.6], 0.15);
    builder.tube(WHITE, [-33.5, 0, 10], [-33.5, 0, 12], 0.12);
    builder.tube(WHITE, [37.5, 0, 3.6], [37.5, 0, 8.5], 0.14);
    builder.eye = [-30.8, 0, 9.4];
  },
};
