import { copyFile, mkdir } from "node:fs/promises";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import * as z from "zod";
import { isModelPart, pathOfUri } from "../../api/index.js";
import { makeWhole, readWhole } from "../../files/index.js";
import { InputError, withFile } from "../../frame/index.js";
import { isInside, stampOf } from "./model-folder.js";

const resources = z.array(z.object({ uri: z.string().optional() })).default([]);
const gltfSchema = z.object({ buffers: resources, images: resources });

/** A .glb begins with "glTF", and has its JSON's length at byte 12 and the JSON from byte 20. */
export function urisIn(file: Uint8Array): string[] {
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.byteLength);
  try {
    const isBinary = bytes.toString("latin1", 0, 4) === "glTF";
    const text = new TextDecoder().decode(isBinary ? bytes.subarray(20, 20 + bytes.readUInt32LE(12)) : bytes);
    const { buffers, images } = gltfSchema.parse(JSON.parse(text));
    return [...buffers, ...images].flatMap(({ uri }) => (uri === undefined || uri.startsWith("data:") ? [] : [uri]));
  } catch {
    throw new InputError("it is not a glTF file, or is cut short");
  }
}

/** A model, and the buffers and pictures that it names. */
function filesOf(model: string, folder: string): Promise<string[]> {
  return withFile(relative(folder, model), async () => {
    const named = urisIn(await readWhole(model)).map((uri) => {
      const path = resolve(dirname(model), pathOfUri(uri));
      if (!isInside(folder, path) || !stampOf(path))
        throw new InputError(`it names ${uri.slice(0, 80)}, which is not among the files that were given`);
      if (!isModelPart(path)) throw new InputError(`it names ${uri.slice(0, 80)}, which is no buffer or picture`);
      return path;
    });
    return [model, ...named];
  });
}

/** Names that say nothing of a model, which exporters give to its file and to the folders around it. */
const NONDESCRIPT = /^(scene|source|models?|(gltf|glb)\b.*)$/i;

/** What to call the copy: after the only model, else after the nearest folder or zip that has a telling name. */
function nameOf(models: readonly string[], root: string): string {
  const names = [...(models.length === 1 ? [basename(models[0]!)] : []), ...root.split(sep).reverse()];
  const stems = names.map((name) => name.replace(/\.(gltf|glb|zip unpacked)$/i, ""));
  return stems.find((stem) => stem && !NONDESCRIPT.test(stem)) ?? "model";
}

/**
 * Copies models with their files into a folder of their own below `models`, since many are a `scene.gltf` beside
 * `textures`. Nothing is copied if a file is missing, or if one is in the way and is not to be replaced.
 */
export async function importModels(
  tableFolder: string,
  { folder, paths, replace }: { folder: string; paths: readonly string[]; replace?: boolean },
): Promise<{ exists?: string }> {
  const files = new Set<string>();
  for (const model of paths) for (const file of await filesOf(model, folder)) files.add(file);
  let root = dirname(paths[0]!);
  for (const file of files) while (!isInside(root, file) && root !== dirname(root)) root = dirname(root);
  const name = nameOf(paths, root);
  const targetOf = (file: string) => join(tableFolder, "models", name, relative(root, file));
  if (!replace && [...files].some((file) => stampOf(targetOf(file)))) return { exists: `models/${name}` };
  // The models go last, so that a page that sees one finds its files.
  for (const file of [...[...files].filter((one) => !paths.includes(one)), ...paths]) {
    await withFile(targetOf(file), () => mkdir(dirname(targetOf(file)), { recursive: true }));
    await makeWhole(targetOf(file), (partial) => copyFile(file, partial));
  }
  return {};
}
