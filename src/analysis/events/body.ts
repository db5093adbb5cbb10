import type { Appearance, VehicleClass, VehicleDescription } from "../../frame/index.js";
import { bendingPartsOf } from "../../scene/index.js";
import { CENTRE_FROM_ANCHOR } from "../../vehicle-manager/index.js";

/** What can collide of a vehicle. Metres. */
export interface Body {
  readonly class: VehicleClass;
  readonly length: number;
  readonly width: number;
  readonly height: number;
  /** How far ahead of the position that the player gives the front is. */
  readonly toFront: number;
  /** Of a vehicle that bends: each part's ends, behind the front along its path. A rigid one has none. */
  readonly parts: readonly { from: number; to: number }[];
  /** The player gave its size. Otherwise that is the table's guess. */
  readonly isSized: boolean;
  /** False for a ghost, and for freight. */
  readonly isSolid: boolean;
  /** Its position names its front, as SUMO's do. */
  readonly isFrontAnchored: boolean;
}

/** About how long the parts are of a vehicle that bends, and is drawn with a model that does not. */
const PART_M = 8;
const MOST_PARTS = 200;

function partsOf(description: VehicleDescription, appearance: Appearance): Body["parts"] {
  const drawn = bendingPartsOf(appearance, description);
  const { length } = appearance.boundingBox;
  const isOnRails = description.anchor === "front" && (appearance.class === "tram" || appearance.class === "train");
  const count = Math.min(MOST_PARTS, Math.round(length / PART_M));
  if (drawn.length > 0 || count < 2 || !(description.carriages || isOnRails)) return drawn;
  return Array.from({ length: count }, (_, at) => ({ from: (at * length) / count, to: ((at + 1) * length) / count }));
}

export function bodyOf(name: string, description: VehicleDescription, appearance: Appearance): Body {
  const { length, width, height } = appearance.boundingBox;
  return {
    class: appearance.class,
    length,
    width,
    height,
    toFront: (CENTRE_FROM_ANCHOR[description.anchor ?? "center"] + 0.5) * length,
    parts: partsOf(description, appearance),
    isSized: Boolean(description.boundingBox?.length && description.boundingBox.width),
    isSolid: !description.ghost && !name.startsWith("container:"),
    isFrontAnchored: description.anchor === "front",
  };
}

/** People brush past each other, and so does a swarm. */
export const areCrowd = (a: Body, b: Body): boolean =>
  a.class === b.class && (a.class === "pedestrian" || a.class === "drone");
