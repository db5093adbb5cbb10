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

export function bodyOf(name: string, description: VehicleDescription, appearance: Appearance): Body {
  const { length, width, height } = appearance.boundingBox;
  return {
    class: appearance.class,
    length,
    width,
    height,
    toFront: (CENTRE_FROM_ANCHOR[description.anchor ?? "center"] + 0.5) * length,
    parts: bendingPartsOf(appearance, description),
    isSized: Boolean(description.boundingBox?.length && description.boundingBox.width),
    isSolid: !description.ghost && !name.startsWith("container:"),
    isFrontAnchored: description.anchor === "front",
  };
}

/** People brush past each other, and so does a swarm. */
export const areCrowd = (a: Body, b: Body): boolean =>
  a.class === b.class && (a.class === "pedestrian" || a.class === "drone");
