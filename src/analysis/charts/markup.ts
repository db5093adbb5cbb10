type Attributes = Record<string, string | number | undefined>;

/** A name from a file stays text. XML has no way to write most control characters. */
export const escaped = (text: string) =>
  text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "\ufffd").replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** To a tenth of a pixel. */
export const px = (value: number): number => Math.round(value * 10) / 10;

/** `content` is markup. */
export function element(name: string, attributes: Attributes, content = ""): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? "" : ` ${key}="${typeof value === "number" ? px(value) : escaped(value)}"`,
  );
  return `<${name}${written.join("")}${content ? `>${content}</${name}>` : "/>"}\n`;
}

export const text = (words: string, x: number, y: number, attributes: Attributes = {}): string =>
  element("text", { x, y, ...attributes }, escaped(words));

export const FONT_PX = 12;

/** An estimate in pixels, since the font is the reader's. */
export const widthOf = (words: string): number =>
  FONT_PX *
  [...words].reduce(
    (sum, sign) =>
      sum + (sign > "\u2e7f" ? 1 : /[A-Zmw#→]/.test(sign) ? 0.76 : /[iljt.,:( )]/.test(sign) ? 0.36 : 0.62),
    0,
  );

/** With its end cut off, if it is wider than so many pixels. */
export function shortened(words: string, room: number): string {
  if (widthOf(words) <= room) return words;
  const signs = [...words].slice(0, Math.max(0, Math.ceil(room / (FONT_PX / 3))));
  while (signs.length > 0 && widthOf(`${signs.join("")}…`) > room) signs.pop();
  return `${signs.join("")}…`;
}
