import { hexColor } from "../../protocol/index.js";

const NAMED: Record<string, string> = {
  red: "#ff0000",
  green: "#00ff00",
  blue: "#0000ff",
  cyan: "#00ffff",
  magenta: "#ff00ff",
  orange: "#ff8000",
  white: "#ffffff",
  black: "#000000",
  grey: "#808080",
  gray: "#808080",
};

/** SUMO paints yellow whatever was given no colour, so yellow says nothing. */
export function sumoColor(red: number, green: number, blue: number): string | undefined {
  return red === 255 && green === 255 && blue === 0 ? undefined : hexColor(red, green, blue);
}

/** A colour attribute: a name, `#rrggbb`, or channels from 0 to 255 or from 0 to 1. */
export function parseSumoColor(attribute: string | undefined): string | undefined {
  const text = attribute?.trim().toLowerCase() ?? "";
  if (Object.hasOwn(NAMED, text)) return NAMED[text];
  const hex = /^#([0-9a-f]{2})([0-9a-f]{2})([0-9a-f]{2})/.exec(text);
  const channels = hex ? hex.slice(1).map((pair) => Number.parseInt(pair, 16)) : text.split(",").map(Number);
  if (channels.length < 3 || channels.some(Number.isNaN)) return undefined;
  const scale = !hex && channels.every((channel) => channel <= 1) ? 255 : 1;
  const [red = 0, green = 0, blue = 0] = channels.map((channel) => Math.round(channel * scale));
  return sumoColor(red, green, blue);
}
