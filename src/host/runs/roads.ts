import { roadFileOf, unpackScenery } from "../../formats/index.js";
import { InputError, inFile } from "../../frame/index.js";
import type { RoadFile, SceneryFile } from "../../road/index.js";
import {
  buildRoadMesh,
  encodeRoadMesh,
  mergeScenery,
  type RoadMesh,
  RoadSurface,
  type RoadTransform,
  readScenery,
  roadToRoad,
} from "../../road/index.js";
import type { Notices } from "../notices.js";

/** The whole mesh of so many takes about a second. */
const SKETCH_FROM_LANES = 8000;

/** The roads of one scene. One is drawn; the vehicles of the others are moved into its coordinates. */
export class Roads {
  /** Counts up when what is drawn changes. */
  revision = 0;
  private readonly given: RoadFile[] = [];
  private readonly byController = new Map<string, RoadFile>();
  /** By controller; what the user gave is under "". */
  private readonly scenery = new Map<string, SceneryFile[]>();
  private readonly transforms = new Map<string, RoadTransform | undefined>();
  private encodedMesh: Uint8Array | undefined;
  private surfaceOfDrawn: RoadSurface | undefined;

  constructor(private readonly notices: Notices) {}

  /** The user's before a player's, and OpenDRIVE, which says more, before a SUMO net. */
  get drawn(): RoadFile | undefined {
    const roads = this.given.length > 0 ? this.given : [...this.byController.values()];
    return roads.find(({ format }) => format === "opendrive") ?? roads[0];
  }

  of(controller: string): RoadFile | undefined {
    return this.byController.get(controller);
  }

  get sceneryFiles(): SceneryFile[] {
    return [...new Map([...this.scenery.values()].flat().map((file) => [file.xml, file])).values()];
  }

  private change(work: () => void): void {
    const [road, scenery] = [this.drawn, this.sceneryFiles];
    work();
    this.transforms.clear();
    const sameScenery =
      this.sceneryFiles.length === scenery.length && this.sceneryFiles.every(({ xml }, at) => xml === scenery[at]!.xml);
    if (this.drawn === road && sameScenery) return;
    this.revision++;
    this.encodedMesh = undefined;
    this.surfaceOfDrawn = undefined;
  }

  /** Parses it now, so that a fault is told at once and never in the middle of drawing. */
  private checked(road: RoadFile): RoadFile {
    const known = [...this.given, ...this.byController.values()].find((other) => other.equals(road));
    if (known) return known;
    for (const warning of road.network.warnings) this.notices.add("warning", `${road.name}: ${warning}`, road.name);
    return road;
  }

  give(roads: readonly RoadFile[], scenery: SceneryFile[]): void {
    this.change(() => {
      // Of two roads the first is drawn, and the user means the newer one.
      this.given.unshift(...roads.map((road) => this.checked(road)));
      if (scenery.length > 0 || roads.length > 0) this.scenery.set("", scenery);
    });
  }

  /** What a player or a recording supplies. `name` is the topic or the file. */
  attach(kind: "road" | "scenery", controller: string, bytes: Uint8Array, name: string): void {
    if (kind === "scenery") {
      this.change(() => this.scenery.set(controller, unpackScenery(name, bytes)));
      return;
    }
    const road = this.checked(roadFileOf(name, bytes));
    this.change(() => {
      if (road !== (this.byController.get(controller) ?? road)) this.scenery.delete(controller);
      this.byController.set(controller, road);
    });
  }

  forget(controller: string): void {
    this.change(() => {
      this.byController.delete(controller);
      this.scenery.delete(controller);
    });
  }

  /** From a controller's own road to the drawn one. Undefined when they are the same. */
  transformOf(controller: string): RoadTransform | undefined {
    if (!this.transforms.has(controller)) {
      const [own, drawn] = [this.of(controller), this.drawn];
      this.transforms.set(
        controller,
        own && drawn && own !== drawn ? roadToRoad(own.network, drawn.network) : undefined,
      );
    }
    return this.transforms.get(controller);
  }

  get surface(): RoadSurface | undefined {
    this.surfaceOfDrawn ??= this.drawn && new RoadSurface(this.drawn.network);
    return this.surfaceOfDrawn;
  }

  /** For the page. */
  get mesh(): Uint8Array | undefined {
    const mesh = this.encodedMesh ? undefined : this.buildMesh();
    if (mesh) this.encodedMesh = encodeRoadMesh(mesh);
    return this.encodedMesh;
  }

  /** Something to show at once, where the whole mesh is not built yet and will take long. */
  get sketch(): Uint8Array | undefined {
    const network = this.drawn?.network;
    if (!network || this.encodedMesh || network.lanes.length < SKETCH_FROM_LANES) return undefined;
    return encodeRoadMesh(buildRoadMesh(network, undefined, { sketch: true }));
  }

  buildMesh(): RoadMesh | undefined {
    if (!this.drawn) return undefined;
    const { name: roadName, network } = this.drawn;
    // Scenery names a SUMO net's lanes, and is in its coordinates.
    const sceneries = (network.format === "sumo-net" ? this.sceneryFiles : []).flatMap(({ name, xml }) => {
      try {
        const scenery = readScenery(Buffer.from(xml), network);
        for (const warning of scenery.warnings) this.notices.add("warning", `${name}: ${warning}`, name);
        return scenery;
      } catch (error) {
        const named = inFile(name, error);
        if (!(named instanceof InputError)) throw error;
        this.notices.warn(named.message);
        return [];
      }
    });
    const mesh = buildRoadMesh(network, mergeScenery(sceneries));
    for (const warning of mesh.warnings) this.notices.warn(`${roadName}: ${warning}`);
    return mesh;
  }
}
