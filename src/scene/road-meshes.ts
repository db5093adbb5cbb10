import { InputError, inFile } from "../frame/index.js";
import { buildRoadMesh, encodeRoadMesh, mergeScenery, type RoadMesh, readScenery } from "../road/index.js";
import type { Stretch } from "./stretch.js";

/** The whole mesh of so many takes about a second. */
const SKETCH_FROM_LANES = 8000;
const KEPT_MESHES = 2;

/** `warn` is told the file, and what is wrong with it. */
export function meshOf(
  { drawn, scenery: files }: Stretch,
  warn: (file: string, text: string) => void,
): RoadMesh | undefined {
  if (!drawn) return undefined;
  const { network } = drawn;
  // Scenery names a SUMO net's lanes, and is in its coordinates.
  for (const { name } of network.format === "sumo-net" ? [] : files)
    warn(name, `${name}: not drawn, since it belongs to a SUMO net, and the road on screen is ${drawn.name}`);
  const sceneries = (network.format === "sumo-net" ? files : []).flatMap(({ name, xml }) => {
    try {
      const scenery = readScenery(xml, network);
      for (const warning of scenery.warnings) warn(name, `${name}: ${warning}`);
      return scenery;
    } catch (error) {
      const named = inFile(name, error);
      if (!(named instanceof InputError)) throw error;
      warn(name, named.message);
      return [];
    }
  });
  const mesh = buildRoadMesh(network, mergeScenery(sceneries));
  for (const warning of mesh.warnings) warn(drawn.name, `${drawn.name}: ${warning}`);
  return mesh;
}

/** A run's road meshes as the page takes them. */
export class RoadMeshes {
  /** By a stretch's revision, the oldest first. */
  private readonly encoded = new Map<number, Uint8Array>();

  constructor(private readonly warn: Parameters<typeof meshOf>[1]) {}

  whole(stretch: Stretch): Uint8Array | undefined {
    const mesh = this.encoded.has(stretch.revision) ? undefined : meshOf(stretch, this.warn);
    if (mesh) this.encoded.set(stretch.revision, encodeRoadMesh(mesh));
    for (const oldest of this.encoded.keys()) if (this.encoded.size > KEPT_MESHES) this.encoded.delete(oldest);
    return this.encoded.get(stretch.revision);
  }

  /** Something to show at once, where the whole mesh is not built yet and will take long. */
  sketch({ drawn, revision }: Stretch): Uint8Array | undefined {
    if (!drawn || this.encoded.has(revision) || drawn.network.lanes.length < SKETCH_FROM_LANES) return undefined;
    return encodeRoadMesh(buildRoadMesh(drawn.network, undefined, { sketch: true }));
  }
}
