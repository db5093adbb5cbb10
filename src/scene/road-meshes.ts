import { InputError, inFile, joinMessage, splitMessage } from "../frame/index.js";
import {
  buildRoadMesh,
  encodeRoadMesh,
  mergeScenery,
  PartedRoad,
  type RoadFile,
  type RoadMesh,
  readScenery,
  type SceneryFile,
} from "../road/index.js";
import type { Stretch } from "./stretch.js";

/** The whole mesh of so many takes about a second. */
export const LARGE_FROM_LANES = 8000;
const KEPT_MESHES = 2;

/** It is told the file, and what is wrong with it. */
type Warn = (file: string, text: string) => void;

function sceneryOf(drawn: RoadFile, files: readonly SceneryFile[], warn: Warn) {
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
  return mergeScenery(sceneries);
}

export function meshOf({ drawn, scenery }: Stretch, warn: Warn): RoadMesh | undefined {
  if (!drawn) return undefined;
  const mesh = buildRoadMesh(drawn.network, sceneryOf(drawn, scenery, warn));
  for (const warning of mesh.warnings) warn(drawn.name, `${drawn.name}: ${warning}`);
  return mesh;
}

/** What is known of one look of the road. `warnings` are those of its scenery. */
interface Built {
  whole?: Uint8Array;
  overview?: { bytes: Uint8Array; warnings: Parameters<Warn>[] };
  parted?: { road: PartedRoad; warnings: Parameters<Warn>[] };
}

/** A run's road meshes as the page takes them. */
export class RoadMeshes {
  /** By a stretch's revision, the oldest first. */
  private readonly built = new Map<number, Built>();

  constructor(private readonly warn: Warn) {}

  private builtOf({ revision }: Stretch): Built {
    const built = this.built.get(revision) ?? {};
    this.built.set(revision, built);
    for (const oldest of this.built.keys()) if (this.built.size > KEPT_MESHES) this.built.delete(oldest);
    return built;
  }

  whole(stretch: Stretch): Uint8Array | undefined {
    if (!stretch.drawn) return undefined;
    const built = this.builtOf(stretch);
    built.whole ??= encodeRoadMesh(meshOf(stretch, this.warn)!);
    return built.whole;
  }

  /** Something to show at once, where the whole mesh is not built yet and will take long. */
  sketch({ drawn, revision }: Stretch): Uint8Array | undefined {
    if (!drawn || this.built.get(revision)?.whole || drawn.facts.counts.lanes < LARGE_FROM_LANES) return undefined;
    return encodeRoadMesh(buildRoadMesh(drawn.network, undefined, { sketch: true }));
  }

  /** Only a large SUMO net has one. */
  overview(stretch: Stretch): Uint8Array | undefined {
    if (stretch.drawn?.format !== "sumo-net") return undefined;
    const built = this.builtOf(stretch);
    if (built.overview) return built.overview.bytes;
    built.overview = this.overviewOf(stretch, stretch.drawn);
    for (const [file, text] of built.overview?.warnings ?? []) this.warn(file, text);
    return built.overview?.bytes;
  }

  /** By its place in the overview's `parts`. */
  part(stretch: Stretch, index: number): Uint8Array | undefined {
    const mesh = this.partedOf(stretch)?.road.part(index);
    return mesh && encodeRoadMesh(mesh);
  }

  private overviewOf(stretch: Stretch, { store }: RoadFile): Built["overview"] {
    const what = store ? `overview ${JSON.stringify(stretch.scenery)}` : "";
    const [told, kept] = store?.read(what) ?? [];
    if (told && kept) return { bytes: kept, warnings: splitMessage(told).header as Parameters<Warn>[] };
    const parted = this.partedOf(stretch);
    if (!parted) return undefined;
    const bytes = encodeRoadMesh(parted.road.overview());
    store?.write(what, [joinMessage(parted.warnings, []), bytes]);
    return { bytes, warnings: parted.warnings };
  }

  private partedOf(stretch: Stretch): Built["parted"] {
    const { drawn, scenery } = stretch;
    if (drawn?.format !== "sumo-net" || drawn.facts.counts.lanes < LARGE_FROM_LANES) return undefined;
    const [built, warnings] = [this.builtOf(stretch), [] as Parameters<Warn>[]];
    built.parted ??= {
      road: new PartedRoad(
        drawn.network,
        sceneryOf(drawn, scenery, (...warning) => warnings.push(warning)),
      ),
      warnings,
    };
    return built.parted;
  }
}
