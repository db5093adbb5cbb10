import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import { readText } from "../../files/index.js";
import { InputError } from "../../frame/index.js";
import type { PointMap } from "../../road/index.js";
import { LINE_BREAK, parseNumber } from "../../text/index.js";

export interface Georeference {
  /** From pixels right of and below the picture's top left corner. */
  map: PointMap;
  /** The coordinate system that this gives, if the files name one. */
  proj?: string;
}

const WORLD_FILE = /\.(pgw|jgw|jpw|tfw|gfw|bpw|wpw|wld|(png|jpe?g|tiff?|gif|bmp|webp)w)$/i;

/** These are told by their names, since six numbers could be anything. */
export const isSidecar = (path: string): boolean => WORLD_FILE.test(path) || /\.prj$/i.test(path);

const stemOf = (path: string) => basename(path, extname(path)).toLowerCase();

/** The files in its folder that share its stem, in any case: `a.PGW` and `a.png.wld` for `a.png`. */
export function namesakesOf(path: string): string[] {
  const folder = dirname(path);
  const stems = [stemOf(path), basename(path).toLowerCase()];
  const names = existsSync(folder) ? readdirSync(folder).sort() : [];
  return names
    .filter((name) => name !== basename(path) && stems.includes(stemOf(name)))
    .map((name) => join(folder, name));
}

/** ESRI's six terms, in the order A, D, B, E, C, F. C and F are the centre of the top left pixel. */
function parseWorldFile(path: string, text: string): PointMap {
  const terms = text.split(LINE_BREAK).flatMap((line, at) =>
    (line.match(/\S+/g) ?? []).map((word) => {
      const term = parseNumber(word);
      if (Number.isFinite(term)) return term;
      throw new InputError(`${path}: line ${at + 1}: "${word.slice(0, 40)}" is not a number`);
    }),
  );
  if (terms.length !== 6) throw new InputError(`${path}: a world file has six numbers, and this has ${terms.length}`);
  const [a, d, b, e, c, f] = terms as [number, number, number, number, number, number];
  if (a * e === b * d) throw new InputError(`${path}: its first four numbers give a pixel no area`);
  return (x, y) => [a * (x - 0.5) + b * (y - 0.5) + c, d * (x - 0.5) + e * (y - 0.5) + f];
}

const GEO_KEY = { rasterType: 1025, geographicSystem: 2048, projectedSystem: 3072 };
const [PIXEL_IS_POINT, USER_DEFINED] = [2, 32_767];

/** By the tags of OGC GeoTIFF 1.1. */
async function geoTiffReference(bytes: Uint8Array): Promise<Georeference | undefined> {
  const { default: UTIF } = await import("utif2");
  if (bytes[0] !== bytes[1]) return undefined;
  const [tags] = UTIF.decode(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  const tag = (number: number) => tags?.[`t${number}`] as number[] | undefined;
  const [scale, tie, matrix, keys = []] = [tag(33_550), tag(33_922), tag(34_264), tag(34_735)];
  const key = (id: number) => keys.find((_, at) => at > 3 && at % 4 === 3 && keys[at - 3] === id);
  const code = key(GEO_KEY.projectedSystem) ?? key(GEO_KEY.geographicSystem);
  const proj = code && code !== USER_DEFINED ? `EPSG:${code}` : undefined;
  const shift = key(GEO_KEY.rasterType) === PIXEL_IS_POINT ? 0.5 : 0;
  const terms =
    matrix ??
    (scale && tie && [scale[0]!, 0, 0, tie[3]! - tie[0]! * scale[0]!, 0, -scale[1]!, 0, tie[4]! + tie[1]! * scale[1]!]);
  if (!terms) return undefined;
  const row = (at: number, x: number, y: number) =>
    terms[at]! * (x - shift) + terms[at + 1]! * (y - shift) + terms[at + 3]!;
  return { map: (x, y) => [row(0, x, y), row(4, x, y)], proj };
}

/** From the world file and the `.prj` beside a picture, or else from a GeoTIFF's own tags. */
export async function georeferenceOf(path: string, bytes: Uint8Array): Promise<Georeference> {
  const beside = namesakesOf(path);
  // `a.png` and `a.jpg` may each have their own.
  const initial = extname(path)[1]?.toLowerCase();
  const worlds = beside.filter((other) => WORLD_FILE.test(other));
  const world = worlds.find((other) => extname(other)[1]?.toLowerCase() === initial) ?? worlds[0];
  const found = world ? { map: parseWorldFile(world, await readText(world)) } : await geoTiffReference(bytes);
  if (!found)
    throw new InputError(`${path}: it has no world file (.pgw, .jgw, .tfw or .wld) beside it to say where it lies`);
  const prj = beside.find((other) => /\.prj$/i.test(other));
  return prj ? { ...found, proj: (await readText(prj)).trim() } : found;
}
