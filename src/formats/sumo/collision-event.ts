import type { RunEvent } from "../../frame/index.js";
import { sumoName } from "./vehicle-type.js";

/** As SUMO's collision file and TraCI both give it. Speeds are in m/s. */
export interface SumoCollision {
  collider: string;
  victim: string;
  /** SUMO's `type`: `collision`, `frontal`, `side`, `junction`, or where a person was hit. */
  type: string;
  lane: string;
  colliderSpeed: number;
  victimSpeed: number;
  victimIsPerson: boolean;
}

/** The types that only a collision with a person has. */
export const hitsPerson = (type: string): boolean =>
  /^(crossing|walkingarea|sharedLane|junctionPedestrian)$/.test(type);

/** SUMO gives no headings, so the relative speed takes a junction's paths as square, as its SSM device does. */
function relativeSpeedOf({ type, colliderSpeed, victimSpeed, victimIsPerson }: SumoCollision): number {
  if (type === "frontal") return colliderSpeed + victimSpeed;
  return type === "junction" || victimIsPerson
    ? Math.hypot(colliderSpeed, victimSpeed)
    : Math.abs(colliderSpeed - victimSpeed);
}

export function collisionEvent(collision: SumoCollision): RunEvent {
  const { collider, victim, type, lane, victimIsPerson } = collision;
  const value = relativeSpeedOf(collision);
  return {
    kind: "collision",
    text: `${type && type !== "collision" ? `${type} ` : ""}on lane ${lane}, says SUMO`,
    vehicles: [collider, sumoName(victimIsPerson ? "person" : "vehicle", victim)],
    ...(Number.isFinite(value) ? { value } : {}),
  };
}
