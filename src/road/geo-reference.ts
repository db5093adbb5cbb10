import { epsgDefinition } from "./epsg.js";

const CODE =
  /^(?:\+init=|urn:ogc:def:crs:|https?:\/\/www\.opengis\.net\/def\/crs\/)?(?:epsg[:/\s]+(?:[\d.]*[:/])?)?(\d{4,6})(?:\+(?:epsg:)?\d+)?$/i;
/** They concern heights, or name files that PROJ would load. */
const IGNORED = /^(geoidgrids|geoid_crs|vunits|vto_meter|type|no_defs|wktext)$/;
const ANGLES = /^(lat_(\d|ts)|lon_\d|lonc|alpha|gamma)$/;
const NUMBERS = /^(x_0|y_0|k|k_0|zone|a|b|rf|to_meter)$/;

/** PROJ also takes degrees, minutes and seconds, as in `49d30'15"N`, and radians, as in `0.85r`. NaN for anything else. */
function degreesOf(text: string): number {
  if (Number.isFinite(Number(text))) return Number(text);
  if (/r$/i.test(text)) return (Number(text.slice(0, -1)) * 180) / Math.PI;
  const parts = /^([+-]?)([\d.]+)[d°]?(?:([\d.]+)'?)?(?:([\d.]+)"?)?([nsew]?)$/i.exec(text);
  if (!parts) return Number.NaN;
  const [, sign, degrees, minutes = 0, seconds = 0, side = ""] = parts;
  return (
    (sign === "-" || /[sw]/i.test(side) ? -1 : 1) * (Number(degrees) + Number(minutes) / 60 + Number(seconds) / 3600)
  );
}

/** A compound system's first part is the horizontal one. */
function horizontalPart(wkt: string): string {
  const start = /^COMP(D_CS|OUNDCRS)/i.test(wkt) ? wkt.search(/\bPROJ(CS|CRS)\[/i) : -1;
  for (let [at, depth] = [start, 0]; start >= 0 && at < wkt.length; at++) {
    if (wkt[at] === "[") depth++;
    else if (wkt[at] === "]" && --depth === 0) return wkt.slice(start, at + 1);
  }
  return wkt;
}

function parametersOf(text: string): Map<string, string | undefined> {
  const words = text.replace(/\s*=\s*/g, "=").split(/\s+|(?<![eE=,])(?=\+[a-z])/);
  const pairs = words.filter(Boolean).map((word) => word.replace(/^\+/, "").split("="));
  return new Map(pairs.map(([key, value]) => [key!, value]));
}

/**
 * A coordinate system in any of the forms that PROJ takes, as proj4 can read it: that splits at the plus of an exponent,
 * takes a missing parameter for NaN, and knows few EPSG codes. Undefined if it names no system that is known.
 */
export function proj4Definition(geoReference: string): string | undefined {
  const text = geoReference
    .replace(/^\s*<!\[CDATA\[|\]\]>\s*$/g, "")
    .trim()
    .replace(/^"(.*)"$/s, "$1");
  if (/^\w+\s*\[/.test(text)) return horizontalPart(text);
  const code = CODE.exec(text)?.[1];
  const given = parametersOf(code ? `init=epsg:${code}` : text);
  const init = given.get("init");
  const base = init === undefined ? "" : epsgDefinition(Number(CODE.exec(init)?.[1]));
  if (base === undefined) return undefined;
  const all = new Map([...parametersOf(base), ...given]);
  all.delete("init");
  // CARLA's maps give an origin and no projection, and mean a transverse Mercator.
  if (!all.has("proj") && !all.has("lat_0") && !all.has("lon_0")) return undefined;
  if (!all.has("proj")) all.set("proj", "tmerc");
  if (all.get("proj") === "utm" && !all.has("zone"))
    all.set("zone", String((Math.floor((degreesOf(all.get("lon_0") ?? "0") + 180) / 6) % 60) + 1));
  // PROJ and proj4 fill in a cone's missing parallel differently.
  if (all.get("proj") === "lcc" && !all.has("lat_2") && !all.has("lat_0")) return undefined;
  // Krovak has defaults of its own.
  for (const key of all.get("proj") === "krovak" ? [] : ["lat_0", "lon_0", "x_0", "y_0"])
    if (!all.has(key)) all.set(key, "0");
  const words = [...all].flatMap(([key, value]) => {
    if (IGNORED.test(key)) return [];
    if (value === undefined) return [`+${key}`];
    const plain = ANGLES.test(key) ? degreesOf(value) : NUMBERS.test(key) ? Number(value) : value.replaceAll("+", "");
    return [`+${key}=${plain}`];
  });
  return words.some((word) => word.endsWith("=NaN")) ? undefined : words.join(" ");
}
