import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { InputError } from "../../frame/index.js";
import { NO_PROJECTION, type PointMap, type RoadNetwork, utmDefinition } from "../../road/index.js";
import { type Meta, readMetaFiles } from "../table/meta-files.js";
import { fromUtmOrigin } from "../table/on-the-ground.js";
import { type PictureFile, readPicture } from "./picture-file.js";
import type { Underlay } from "./placement.js";

/** Metres to a pixel of `NN_highway.png`, as in highD's `visualize_frame.py`. */
const HIGHD_PIXEL_M = 4 * 0.10106;
/** By how much `NN_background.png` is smaller than the orthophoto: `scale_down_factor` of drone-dataset-tools. */
const SCALE_DOWN = { ind: 12, round: 10, exid: 6, unid: 2 };
/** The orthophotos of inD and rounD are so many pixels high, with pixels of a centimetre or so. The others' are 10 cm. */
const FINE_ORTHOPHOTO = { heightPx: 9360, pixelUnderM: 0.05 };
/** uniD has one site, in degrees. */
const UNID_SITE = { lat: 50.7778, lon: 6.0789, within: 0.005 };

/** The four data sets have the same columns, and no file names its own. */
function scaleDownOf({ path, height }: PictureFile, orthoPixelM: number, site: Meta["utmOrigin"]): number {
  if (orthoPixelM >= FINE_ORTHOPHOTO.pixelUnderM) {
    const isUnid = site && Math.hypot(site.lat - UNID_SITE.lat, site.lon - UNID_SITE.lon) < UNID_SITE.within;
    return isUnid ? SCALE_DOWN.unid : SCALE_DOWN.exid;
  }
  const bySize = [SCALE_DOWN.ind, SCALE_DOWN.round].find(
    (one) => Math.abs(FINE_ORTHOPHOTO.heightPx / one - height) < 3,
  );
  const named = /.*[\\/](ind|round)(?![a-z])/i.exec(resolve(path))?.[1]?.toLowerCase();
  const factor = bySize ?? (named && SCALE_DOWN[named as "ind" | "round"]);
  if (factor) return factor;
  throw new InputError(`${path}: its scale depends on the data set; put it in a folder called inD or rounD`);
}

/** The tools draw with matplotlib, which puts the centre of the top left pixel at the origin. */
const scaled =
  (pixelM: number): PointMap =>
  (x, y) => [(x - 0.5) * pixelM, -(y - 0.5) * pixelM];

const prefixOf = (tracksPath: string) => /^(.*\d+_)tracks\.[\w.]+$/.exec(tracksPath)?.[1];

/** That of a recording's own metres, which count from its UTM origin. */
export async function droneProjectionOf(tracksPath: string): Promise<RoadNetwork["projection"] | undefined> {
  const origin = prefixOf(tracksPath) && (await readMetaFiles(tracksPath)).utmOrigin;
  if (!origin) return undefined;
  return { ...NO_PROJECTION, proj: utmDefinition(origin.lat, origin.lon), offset: { x: origin.x, y: origin.y, z: 0 } };
}

/** The picture beside `NN_tracks.csv` of highD, inD, rounD, exiD or uniD, if there is one. */
export async function dronePictureOf(tracksPath: string): Promise<Underlay | undefined> {
  const prefix = prefixOf(tracksPath);
  const path = prefix && [`${prefix}highway.png`, `${prefix}highway.jpg`, `${prefix}background.png`].find(existsSync);
  if (!path) return undefined;
  const { bytes, ...picture } = await readPicture(path);
  if (!path.endsWith("background.png"))
    return { ...picture, layer: 0, isMasked: true, mapOn: () => scaled(HIGHD_PIXEL_M) };
  const { orthoPixelM, utmOrigin } = await readMetaFiles(tracksPath);
  if (!orthoPixelM) throw new InputError(`${path}: its scale needs orthoPxToMeter of the recordingMeta.csv beside it`);
  const toOwn = scaled(orthoPixelM * scaleDownOf(picture, orthoPixelM, utmOrigin));
  return {
    ...picture,
    layer: 0,
    isMasked: true,
    mapOn({ road }) {
      const toRoad = road && utmOrigin && fromUtmOrigin(utmOrigin, road);
      return toRoad ? (x, y) => toRoad(...toOwn(x, y)) : toOwn;
    },
  };
}
