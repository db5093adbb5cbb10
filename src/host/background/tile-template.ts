import { InputError } from "../../frame/index.js";

/** Names of query parameters that hold a user's key. */
const SECRET = /([?&][\w-]*(?:key|token|secret|sig|auth|pass|code|id|tk)[\w-]*=)[^&#]*/gi;

/** Also a template that lacks its scheme, which as a missing file would be named in a notice, with its key. */
export const isAddress = (text: string): boolean => /^[a-z][\w+.-]+:\/\/|\{z\}/i.test(text.trim());

/** A tile server's address, with `{z}`, `{x}` and `{y}` in it. It may hold a key, so no message repeats it. */
export class TileTemplate {
  readonly host: string;
  private readonly text: string;

  constructor(given: string) {
    // A browser's address bar escapes the braces.
    this.text = given.trim().replace(/%7B([\w-]+)%7D/gi, "{$1}");
    const lacking = [/\{z\}/i, /\{x\}/i, /\{-?y\}/i].some((field) => !field.test(this.text));
    const filled = this.fill(0, 0, 0);
    if (lacking || !/^https?:\/\//i.test(filled) || !URL.canParse(filled))
      throw new InputError("a tile template is an http or https address with {z}, {x} and {y} in it");
    const unknown = /\{\w{1,20}\}/.exec(filled)?.[0];
    if (unknown)
      throw new InputError(`the tile template has ${unknown}, which is not known; put its value in its place`);
    const { hostname } = new URL(filled);
    this.host = /\{s\}\./i.test(this.text) ? hostname.replace(/^a\./, "") : hostname;
  }

  /** `{-y}` counts from the south, as TMS does. `{s}` and `{r}` are Leaflet's subdomain and retina suffix. */
  fill(z: number, x: number, y: number): string {
    const values: Record<string, number | string> = { z, x, y, "-y": 2 ** z - 1 - y, s: "a", r: "" };
    return this.text.replace(/\{(-?\w)\}/g, (whole, name: string) => String(values[name.toLowerCase()] ?? whole));
  }

  /** OpenStreetMap prescribes its own wording. */
  get credit(): string {
    return /(^|\.)(openstreetmap\.(org|de|fr)|osm\.org)$/.test(this.host)
      ? "© OpenStreetMap contributors"
      : `Map: ${this.host}`;
  }

  /** With `KEY` in place of a password, and of what looks like a key. */
  get masked(): string {
    return this.text.replace(/(?<=^\w+:\/\/)[^/]*@/, "KEY@").replace(SECRET, "$1KEY");
  }

  get hasSecret(): boolean {
    return this.masked !== this.text;
  }
}
