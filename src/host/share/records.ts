import { readFile } from "node:fs/promises";
import { posix } from "node:path";
import { type Cut, pathOfUri } from "../../api/index.js";
import { packagePath } from "../../files/index.js";
import { unpackScenery } from "../../formats/index.js";
import { InputError, PackedFrameEncoder } from "../../frame/index.js";
import { cutFrames, recordOf, withLength } from "../../run/index.js";
import type { Stretch } from "../../scene/index.js";
import type { Episode } from "../../timeline/index.js";
import { isModelFile } from "../../vehicle-manager/index.js";
import type { Run } from "../runs/run.js";
import { attachmentsOf, ownerOfRoad } from "../runs/saving.js";
import { readModelFile } from "../table/model-folder.js";
import { urisIn } from "../table/model-import.js";
import { publicFrame, publicRoad, publicXml } from "./private-parts.js";

/** The page's files that a glTF extension needs. */
const DECODERS = {
  KHR_draco_mesh_compression: ["draco/draco_decoder.wasm", "draco/draco_wasm_wrapper.js"],
  KHR_texture_basisu: ["basis/basis_transcoder.wasm", "basis/basis_transcoder.js"],
};

/** What takes a reader from the roads `before` to these. */
export function roadRecords(run: Run, stretch: Stretch, before?: Stretch): Uint8Array[] {
  return [...attachmentsOf(stretch, before, ownerOfRoad(run))].flatMap(({ kind, controller, bytes }) => {
    if (kind === "road") return recordOf({ kind, controller }, bytes.length > 0 ? publicRoad(bytes) : bytes);
    const texts = unpackScenery("", bytes).map(({ xml }) => publicXml(xml));
    return recordOf({ kind, controller }, Buffer.from(JSON.stringify(texts)));
  });
}

export function edgeDataRecords({ measurer }: Run, { from = -Infinity, to = Infinity }: Cut): Uint8Array[] {
  return [...measurer.files].flatMap(([controller, intervals]) =>
    intervals
      .filter(({ begin, end }) => end > from && begin < to)
      .flatMap((data) => recordOf({ kind: "edge-data", controller, ...data, values: [...data.values] })),
  );
}

/** Each frame of an episode's cut, with its time on the scene's clock. The assets of its vehicles are added to `assets`. */
export function* frameRecords(run: Run, episode: Episode, cut: Cut, assets: Set<string>) {
  const encoder = new PackedFrameEncoder();
  const seen = new Map<string, object>();
  let isFirst = true;
  for (const frame of cutFrames(run, episode, cut)) {
    const { count, names, descriptions } = frame;
    for (let slot = 0; slot < count; slot++) {
      if (seen.get(names[slot]!) === descriptions[slot]) continue;
      seen.set(names[slot]!, descriptions[slot]!);
      assets.add(run.manager.resolve(names[slot]!, descriptions[slot]!).definition.asset);
    }
    const parts = withLength(encoder.encode(publicFrame(frame), isFirst, {}));
    yield { parts, count, sceneTime: frame.time + episode.clock.offset };
    isFirst = false;
  }
}

/** The user's models among these assets, with all that they need. One that cannot be read is drawn as the marked box, as here. */
export async function modelRecords(
  folder: string,
  assets: Iterable<string>,
  warn: (text: string) => void,
): Promise<Uint8Array[]> {
  const files = new Map<string, Uint8Array>();
  const decoders = new Set<string>();
  for (const asset of [...assets].filter(isModelFile)) {
    try {
      const model = await readModelFile(folder, asset);
      for (const uri of urisIn(model)) {
        const name = posix.join(posix.dirname(asset.replaceAll("\\", "/")), pathOfUri(uri));
        files.set(name, await readModelFile(folder, name));
      }
      files.set(posix.normalize(asset.replaceAll("\\", "/")), model);
      for (const [extension, names] of Object.entries(DECODERS))
        if (Buffer.from(model.buffer, model.byteOffset, model.length).includes(extension))
          for (const name of names) decoders.add(name);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      warn(`${error.message}; the page draws the marked box for ${asset}`);
    }
  }
  const records = [...files].flatMap(([name, bytes]) => recordOf({ kind: "model", name }, bytes));
  for (const name of decoders)
    records.push(...recordOf({ kind: "decoder", name }, await readFile(packagePath("dist", "page", name))));
  return records;
}
