import { hexColor } from "../../frame/index.js";
import { readSumoColor } from "../../road/index.js";

/** SUMO paints yellow whatever was given no colour, so yellow counts as no colour. */
export function sumoColor(red: number, green: number, blue: number): string | undefined {
  return red === 255 && green === 255 && blue === 0 ? undefined : hexColor(red, green, blue);
}

export function parseSumoColor(attribute: string | undefined): string | undefined {
  const color = readSumoColor(attribute);
  return color === undefined ? undefined : sumoColor(color >> 16, (color >> 8) & 255, color & 255);
}
