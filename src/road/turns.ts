import type { Lane, Turn } from "./network.js";
import { endOf, walker } from "./polyline.js";

/** From the end of one lane to the start of another. */
export function turnBetween(from: Lane, to: Lane): Turn {
  const change = walker(to.points)(0).heading - endOf(from.points).heading;
  const degrees = (Math.atan2(Math.sin(change), Math.cos(change)) * 180) / Math.PI;
  if (Math.abs(degrees) < 25) return "straight";
  if (Math.abs(degrees) > 155) return "u-turn";
  return `${Math.abs(degrees) < 50 ? "slight-" : ""}${degrees > 0 ? "left" : "right"}`;
}
