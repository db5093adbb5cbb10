import type { Bounds, SignalHead } from "../network.js";
import { moved } from "../polyline.js";
import { MeshBuilder } from "./builder.js";
import { furniture } from "./palette.js";
import { LAMP_RADIUS, LAMP_SPACING, lampPlacement, type MeshTile } from "./road-mesh.js";

const HOUSING = furniture(0x383c41);
const DARK_LAMPS = [0x452220, 0x453a1e, 0x1e3d2e].map(furniture);
const HOUSING_DEPTH_M = 0.22;
const HOUSING_WIDTH_M = 0.38;

/**
 * The housings and unlit lamps of some signal heads. They would be half of a signalled city's mesh, so a `RoadMesh`
 * leaves them out, and the page builds only those near the camera.
 */
export function signalHousings(heads: readonly SignalHead[], bounds: Bounds): MeshTile[] {
  const builder = new MeshBuilder(bounds);
  for (const head of heads) {
    const height = head.lamps * LAMP_SPACING + 0.08;
    builder.box(HOUSING, moved(head, -HOUSING_DEPTH_M / 2, 0, -height / 2), HOUSING_DEPTH_M, HOUSING_WIDTH_M, height);
    for (let lamp = 0; lamp < head.lamps; lamp++) {
      builder.plate(DARK_LAMPS[lamp === head.lamps - 1 ? 2 : lamp]!, lampPlacement(head, lamp), LAMP_RADIUS, 8);
    }
  }
  return builder.finish();
}
