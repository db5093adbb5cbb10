import { existsSync } from "node:fs";
import { FileSource, readText } from "../../files/index.js";
import { InputError, withFile } from "../../frame/index.js";
import type { RoadNetwork } from "../../road/index.js";
import { decodeHead } from "../../text/index.js";
import type { Inputs } from "../inputs.js";
import { configInHeader, parseSumoConfig } from "../sumo/config.js";
import { isViewSettings, readViewSettings, type SavedViewport, viewSettingsOf } from "../sumo/view-settings.js";
import { dronePictureOf, droneProjectionOf } from "./drone-pictures.js";
import { georeferenceOf, isSidecar, namesakesOf } from "./georeference.js";
import { readPicture } from "./picture-file.js";
import { georeferenced, type Underlay } from "./placement.js";

export interface FoundBackground {
  underlays: Underlay[];
  viewport?: SavedViewport;
  /** The files of view settings that gave any of these. */
  viewSettings: string[];
  /** Of a data set's own coordinates. */
  projection?: RoadNetwork["projection"];
  /** Why each of the others is not drawn. */
  faults: string[];
}

/** The picture that a world file or a `.prj` belongs to. */
function pictureBeside(path: string): string {
  const picture = namesakesOf(path).find((other) => /\.(png|jpe?g|gif|bmp|tiff?|webp)$/i.test(other));
  if (picture) return picture;
  throw new InputError(`${path}: the picture that it belongs to is not beside it`);
}

/** The pictures that these inputs name or have beside them, and those `given` with `--background`. */
export async function findBackground(inputs: Inputs, given: readonly string[] = []): Promise<FoundBackground> {
  const found: FoundBackground = { underlays: [], viewSettings: [], faults: [] };
  const attempt = (work: () => Promise<unknown>) =>
    work().catch((error) => (error instanceof InputError ? found.faults.push(error.message) : Promise.reject(error)));
  const [settings, pictures] = [[] as string[], new Set<string>()];
  for (const path of inputs.allSumoConfigs)
    await attempt(() =>
      withFile(path, async () => settings.push(...viewSettingsOf(path, parseSumoConfig(await readText(path))))),
    );
  let isFromHeader = false;
  for (const { source } of inputs.recordings) {
    const config = inputs.allSumoConfigs.length === 0 && configInHeader(decodeHead(source.head));
    // A log often travels without them, and loses nothing by that.
    if (config) settings.push(...viewSettingsOf(source.path, config).filter(existsSync));
    if (config) isFromHeader = true;
    await attempt(async () => {
      found.projection ??= await droneProjectionOf(source.path);
      const picture = await dronePictureOf(source.path);
      if (picture) found.underlays.push(picture);
    });
  }
  for (const path of [...inputs.backgrounds, ...given])
    await attempt(async () => {
      if (isSidecar(path)) pictures.add(pictureBeside(path));
      else if (isViewSettings(decodeHead((await FileSource.open(path)).head))) {
        settings.push(path);
        isFromHeader = false;
      } else pictures.add(path);
    });
  const { decals, viewport, faults } = await readViewSettings(settings);
  found.underlays.push(...decals);
  found.faults.push(...faults);
  // A decal's or a data set's picture may have been picked along with the file that places it.
  for (const path of [...pictures].filter((one) => !found.underlays.some((placed) => placed.path === one)))
    await attempt(async () => {
      const { bytes, ...picture } = await readPicture(path);
      found.underlays.push(georeferenced(picture, await georeferenceOf(path, bytes)));
    });
  // Who opens only a log has not asked for the place at which someone once left sumo-gui.
  if (isFromHeader && decals.length === 0) return found;
  return { ...found, viewport, viewSettings: decals.length > 0 ? settings : [] };
}
