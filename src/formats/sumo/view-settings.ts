import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import type { SumoViewport } from "../../api/index.js";
import { besideFile, readText } from "../../files/index.js";
import { InputError, inFile, withFile } from "../../frame/index.js";
import { descendants, parseXml, type XmlElement, xmlRootOf } from "../../text/index.js";
import { georeferenceOf } from "../background/georeference.js";
import { readPicture } from "../background/picture-file.js";
import { fromSumoNet, type Ground, georeferenced, type Underlay } from "../background/placement.js";
import { type SumoConfig, substituted } from "./config.js";

const MOST_FILES = 100;
/** The models and signal heads of sumo-gui's 3D view. */
const MODEL = /^(tl:|light\d*$)|\.(3ds|obj|ive|osg[bt]?|dae|fbx|stl|gl(b|tf))$/i;
/** Up to this zoom, in per cent, a viewport is the whole net or nearly: what sumo-gui saves when nobody has chosen one. */
const WHOLE_NET_ZOOM = 120;

/** `zoom` is in per cent of the whole net. `angle` is in degrees by which the net is turned anticlockwise. */
export type SavedViewport = Record<"x" | "y" | "zoom" | "angle", number>;

export interface ViewSettings {
  decals: Underlay[];
  viewport?: SavedViewport;
  /** Why each of the other decals is not drawn. */
  faults: string[];
}

/** sumo-gui's own table of decals is saved with the root `decals`. */
export const isViewSettings = (head: string): boolean => /^(viewsettings|decals)$/i.test(xmlRootOf(head) ?? "");

/** As the configuration in `path` names them. A log's header was written elsewhere, so they are looked for near it too. */
export function viewSettingsOf(path: string, { options }: SumoConfig): string[] {
  const named = (options.get("gui-settings-file") ?? options.get("g") ?? "").split(",").map((name) => name.trim());
  return named.filter(Boolean).map((one) => {
    const name = one.split(/[\\/]/).at(-1)!;
    const places = [one, name, join("..", one), join("..", name)].map((place) => besideFile(path, place));
    return places.find(existsSync) ?? places[0]!;
  });
}

async function readDecal(settingsPath: string, decal: XmlElement): Promise<Underlay | undefined> {
  const named = decal.attributes.filename ?? decal.text("file");
  if (named.includes("{SUMO_LOGO}")) return undefined;
  if (decal.flag("screenRelative")) throw decal.fault(`${named} is fixed to the screen, and no part of the map`);
  if (MODEL.test(named)) throw decal.fault(`${named} is a model for sumo-gui's 3D view`);
  if (/^\w\w+:\/\//.test(named)) throw decal.fault("names an address, and only files are read");
  const number = (key: string) => decal.number(key, 0);
  const [centerX, centerY, width, height] = [number("centerX"), number("centerY"), number("width"), number("height")];
  const [turn, layer] = [(number("rotation") * Math.PI) / 180, number("layer")];
  const { bytes, ...picture } = await readPicture(besideFile(settingsPath, substituted(named)));
  // With no width, sumo-gui places it by its own geodata.
  if (width <= 0) return georeferenced(picture, await georeferenceOf(picture.path, bytes), layer);
  if (height === 0) throw decal.fault('has a width and no "height"');
  return {
    ...picture,
    layer,
    mapOn(ground) {
      const [toRoad, cos, sin] = [fromSumoNet(ground), Math.cos(turn), Math.sin(turn)];
      return (x, y) => {
        const [right, up] = [(x / picture.width - 0.5) * width, (0.5 - y / picture.height) * height];
        return toRoad(centerX + right * cos - up * sin, centerY + right * sin + up * cos);
      };
    },
  };
}

/** With the files that they include. Nothing is thrown, since a run does not need its view settings. */
export async function readViewSettings(paths: readonly string[]): Promise<ViewSettings> {
  const settings: ViewSettings = { decals: [], faults: [] };
  const files = new Map(paths.map((path) => [resolve(path), path]));
  for (const path of files.values()) {
    const note = (error: unknown) => {
      if (!(error instanceof InputError)) throw error;
      settings.faults.push(error.message.startsWith("line ") ? (inFile(path, error) as Error).message : error.message);
    };
    const read = async () => {
      const root = parseXml(await readText(path));
      for (const decal of descendants(root, "decal"))
        await readDecal(path, decal).then((found) => found && settings.decals.push(found), note);
      for (const { attributes } of descendants(root, "include")) {
        const included = attributes.href && besideFile(path, attributes.href);
        if (included && files.size < MOST_FILES) files.set(resolve(included), included);
      }
      const viewport = descendants(root, "viewport").at(-1);
      if (!viewport) return;
      const [x, y] = [viewport.number("x", 0), viewport.number("y", 0)];
      settings.viewport = { x, y, zoom: viewport.number("zoom", 100), angle: viewport.number("angle", 0) };
    };
    await withFile(path, read).catch(note);
  }
  return settings;
}

/** At a zoom of 100, sumo-gui shows the net's bounds. Undefined for a viewport that singles nothing out. */
export function placeViewport({ x, y, zoom, angle }: SavedViewport, ground: Ground): SumoViewport | undefined {
  if (!ground.sumoNet || zoom <= WHOLE_NET_ZOOM) return undefined;
  const { minX, minY, maxX, maxY } = ground.sumoNet.bounds;
  const [toRoad, turn] = [fromSumoNet(ground), (-angle * Math.PI) / 180];
  const corner = (across: number, along: number) => {
    const [right, up] = [(across * (maxX - minX) * 50) / zoom, (along * (maxY - minY) * 50) / zoom];
    return toRoad(x + right * Math.cos(turn) - up * Math.sin(turn), y + right * Math.sin(turn) + up * Math.cos(turn));
  };
  return { corners: [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)], azimuth: Math.PI / 2 + turn };
}
