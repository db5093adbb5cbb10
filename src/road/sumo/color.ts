const NAMED: Record<string, number> = {
  red: 0xff0000,
  green: 0x00ff00,
  blue: 0x0000ff,
  yellow: 0xffff00,
  cyan: 0x00ffff,
  magenta: 0xff00ff,
  orange: 0xff8000,
  white: 0xffffff,
  black: 0x000000,
  grey: 0x808080,
  gray: 0x808080,
};

/** A colour attribute as 0xrrggbb: a name, `#rrggbb`, or channels from 0 to 255 or from 0 to 1. */
export function readSumoColor(attribute: string | undefined): number | undefined {
  const text = attribute?.trim().toLowerCase() ?? "";
  if (Object.hasOwn(NAMED, text)) return NAMED[text];
  if (/^#[0-9a-f]{6}/.test(text)) return Number.parseInt(text.slice(1, 7), 16);
  const channels = text.split(",").map(Number);
  if (channels.length < 3 || channels.some(Number.isNaN)) return undefined;
  const scale = channels.every((channel) => channel <= 1) ? 255 : 1;
  return channels.slice(0, 3).reduce((all, one) => 256 * all + Math.min(255, Math.max(0, Math.round(one * scale))), 0);
}

/** The same attribute's opacity, from 0 to 255. */
export function readSumoAlpha(attribute: string | undefined): number {
  const text = attribute?.trim().toLowerCase() ?? "";
  if (text === "invisible") return 0;
  if (/^#[0-9a-f]{8}$/.test(text)) return Number.parseInt(text.slice(7), 16);
  const channels = text.split(",").map(Number);
  if (channels.length < 4 || channels.some(Number.isNaN)) return 255;
  const scale = channels.every((channel) => channel <= 1) ? 255 : 1;
  return Math.min(255, Math.max(0, Math.round(channels[3]! * scale)));
}
