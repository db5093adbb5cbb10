import type { ModelBuilder, Range } from "./builder.js";
import type { Decals } from "./decals.js";
import { addShell, upright } from "./shell.js";
import { BLACK, GLASS, ROOF, STEEL, surface, TRIM, UNDERSIDE, WHITE } from "./surfaces.js";

/** The sign over the windscreen. */
export const DESTINATION = surface("#f2b632");

/** A dark band along both sides, cut into panes about `paneM` long. */
export function addWindows(skin: Decals, [from, to]: Range, [low, high]: Range, paneM: number): void {
  skin.sides(BLACK, [from, to], [low, high], { round: 0.12 });
  const panes = Math.round((to - from) / paneM);
  for (let pane = 0; pane < panes; pane++) {
    const x = from + ((to - from) * pane) / panes;
    skin.sides(GLASS, [x + 0.04, x + (to - from) / panes - 0.04], [low + 0.05, high - 0.05], {
      layer: 2,
      fine: true,
      round: 0.06,
    });
  }
}

/** Double doors, on both sides: a model does not know which side of the road is driven on. */
export function addDoors(
  skin: Decals,
  centres: readonly number[],
  [low, high]: Range,
  frame = BLACK,
  glassFrom = low + 0.12,
): void {
  for (const x of centres) {
    skin.sides(frame, [x - 0.62, x + 0.62], [low, high], { layer: 3, fine: true });
    for (const leaf of [x - 0.54, x + 0.05])
      skin.sides(GLASS, [leaf, leaf + 0.49], [glassFrom, high - 0.1], { layer: 4, fine: true, round: 0.05 });
  }
}

/** The bellows that join two parts of one vehicle. */
export function addBellows(builder: ModelBuilder, [from, to]: Range, halfWidth: number, z: Range): void {
  builder.box(UNDERSIDE, [from, to], halfWidth - 0.05, [z[0] + 0.05, z[1] - 0.05]);
  for (let fold = 0; fold < 3 && builder.detailed; fold++) {
    const x = from + ((to - from) * (fold + 0.25)) / 3;
    builder.box(TRIM, [x, x + (to - from) / 6], halfWidth, z);
  }
}

export function addRoofUnit(builder: ModelBuilder, [from, to]: Range, halfWidth: number, z: Range): void {
  if (!builder.detailed) builder.box(ROOF, [from, to], halfWidth, z);
  else {
    const levels = upright([from, to], halfWidth, z);
    const skin = addShell(builder, { levels, edge: [0.16, 0.25, 0.35, 0.14], corners: [0.15, 0.15], body: ROOF });
    skin.top(STEEL, [from + 0.55, to - 0.65], halfWidth * 0.45, { round: 0.1 });
  }
}

/** Two, parked upright on a steep windscreen whose foot is at `z`. */
export function addWipers(skin: Decals, z: number): void {
  for (const y of [-0.9, 0.1]) {
    // biome-ignore format: an outline reads best on one line
    skin.endShape(1, TRIM, [[y, z], [y + 0.8, z + 0.12], [y + 0.8, z + 0.15], [y, z + 0.025]], { layer: 3, finest: true });
  }
}

/** A number plate, on the front (1) or the rear (-1), whose lower edge is at `z`. */
export function addPlate(skin: Decals, end: number, z: number): void {
  skin.end(end, BLACK, 0.272, [z - 0.012, z + 0.122], { layer: 3, finest: true, round: 0.02 });
  skin.end(end, WHITE, 0.26, [z, z + 0.11], { layer: 4, fine: true, round: 0.012 });
}
