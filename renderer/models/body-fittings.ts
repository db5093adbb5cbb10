import type { ModelBuilder, Range } from "./builder.js";
import type { Decals } from "./decals.js";
import { addHull, type Profile } from "./hull.js";
import { BLACK, GLASS, ROOF, STEEL, surface, TRIM, UNDERSIDE } from "./surfaces.js";

/** The sign over the windscreen. */
export const DESTINATION = surface("#f2b632");

/** A dark band along both sides, cut into panes about `paneM` long. */
export function addWindows(skin: Decals, [from, to]: Range, [low, high]: Range, paneM: number): void {
  skin.sides(BLACK, [from, to], [low, high]);
  const panes = Math.round((to - from) / paneM);
  for (let pane = 0; pane < panes; pane++) {
    const x = from + ((to - from) * pane) / panes;
    skin.sides(GLASS, [x + 0.06, x + (to - from) / panes - 0.06], [low + 0.05, high - 0.05], { layer: 2, fine: true });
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
      skin.sides(GLASS, [leaf, leaf + 0.49], [glassFrom, high - 0.1], { layer: 4, fine: true });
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

export function addRoofUnit(builder: ModelBuilder, [from, to]: Range, halfWidth: number, [low, high]: Range): void {
  const top: Profile = [
    [from, high - 0.1],
    [from + 0.25, high],
    [to - 0.35, high],
    [to, high - 0.12],
  ];
  if (!builder.detailed) builder.box(ROOF, [from, to], halfWidth, [low, high]);
  else {
    const hull = {
      top,
      belt: high,
      floor: low,
      halfWidth,
      lean: 0.1,
      taper: [0.05, 0.05],
      bulge: [0, 0],
      body: ROOF,
    } as const;
    addHull(builder, hull).top(STEEL, [from + 0.65, to - 0.65], halfWidth * 0.45);
  }
}
