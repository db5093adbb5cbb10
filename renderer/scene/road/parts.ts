import { Box3, Vector3 } from "three";
import { messageOf } from "../../../src/frame/index.js";
import { MOST_SURFACES, type Point, type RoadMesh, type RoadPart } from "../../../src/road/index.js";
import { PAINT_MAX_VIEW_HEIGHT_M, SURFACES_MAX_VIEW_HEIGHT_M } from "./materials.js";
import type { Viewpoint } from "./viewpoint.js";

export interface PartSource {
  /** A part's mesh, by its place in the overview's list. */
  load(index: number): Promise<RoadMesh>;
  /** Called when some have come. */
  onLoad(): void;
}

/** The screen shows the detail of so many parts at most. */
export const MOST_DETAILS = 32;
/** Parts that are out of view are kept up to so many bytes of mesh, the last seen first. */
export const KEPT_BYTES = 64e6;
/** What stands this many metres out of view may still cast its shadow into it. */
const SHADOW_M = 30;
const BATCH = 6;

interface Entry<Built> extends RoadPart {
  readonly index: number;
  readonly box: Box3;
  loaded?: { built: Built; bytes: number };
  /** It is not asked for again until it has been out of view. */
  failure?: Error;
}

const isMissing = ({ loaded, failure }: Entry<unknown>) => !loaded && !failure;

/** How far ahead of the eye a box begins. */
function depthOf({ min, max }: Box3, eye: Vector3, forward: Vector3): number {
  const along = (axis: "x" | "y" | "z") => forward[axis] * ((forward[axis] > 0 ? min : max)[axis] - eye[axis]);
  return along("x") + along("y") + along("z");
}

const bytesOf = ({ tiles }: RoadMesh) =>
  tiles.flatMap(Object.values).reduce((sum, column) => sum + (ArrayBuffer.isView(column) ? column.byteLength : 0), 0);

/** Chooses the parts of a large road that a view needs, fetches them, the nearest first, and drops old ones. */
export class RoadParts<Built extends { dispose(): void }> {
  /** Otherwise the overview has them, and the parts are only detail. */
  readonly hasSurfaces: boolean;
  private readonly entries: readonly Entry<Built>[];
  /** The nearest first. */
  private wanted: Entry<Built>[] = [];
  /** Those that have come, the last wanted last. */
  private readonly held = new Set<Entry<Built>>();
  private loading: Promise<void> | undefined;
  private isDisposed = false;

  constructor(
    parts: readonly RoadPart[],
    origin: Point,
    private readonly source: PartSource,
    private readonly build: (mesh: RoadMesh) => Built,
  ) {
    this.hasSurfaces = parts.some(({ isDetail }) => !isDetail);
    this.entries = parts.map((part, index) => {
      const { minX, minY, minZ, maxX, maxY, maxZ } = part.bounds;
      const box = new Box3(new Vector3(minX, minY, minZ).sub(origin), new Vector3(maxX, maxY, maxZ).sub(origin));
      return { ...part, index, box: box.expandByScalar(SHADOW_M) };
    });
  }

  /** Those that the last view needs and that have come, in an order that does not depend on when they came. */
  get shown(): Built[] {
    return this.wanted.toSorted((a, b) => a.index - b.index).flatMap(({ loaded }) => loaded?.built ?? []);
  }

  /** Whether the last view needs surfaces, and none has come. */
  get isBare(): boolean {
    const surfaces = this.wanted.filter(({ isDetail }) => !isDetail);
    return surfaces.length > 0 && !surfaces.some(({ loaded }) => loaded);
  }

  get isComplete(): boolean {
    return !this.wanted.some(isMissing);
  }

  /** A picture has every surface in its view, however many and however far. */
  aim({ eye, forward, frustum, height }: Viewpoint, isPicture: boolean): void {
    const inView = this.entries
      .filter(({ box }) => frustum.intersectsBox(box))
      .map((entry) => ({ entry, distance: entry.box.distanceToPoint(eye) }))
      .sort((a, b) => a.distance - b.distance);
    const before = this.wanted;
    let [items, details] = [0, 0];
    this.wanted = [];
    for (const { entry, distance } of inView) {
      const isWanted = entry.isDetail
        ? height * distance < PAINT_MAX_VIEW_HEIGHT_M && (isPicture || details < MOST_DETAILS)
        : isPicture ||
          (height * depthOf(entry.box, eye, forward) < SURFACES_MAX_VIEW_HEIGHT_M && items < MOST_SURFACES);
      if (!isWanted) continue;
      if (entry.isDetail) details++;
      else items += entry.items;
      this.wanted.push(entry);
      if (this.held.delete(entry)) this.held.add(entry);
    }
    for (const entry of before) if (entry.failure && !this.wanted.includes(entry)) entry.failure = undefined;
    this.dropOld();
    if (!this.isComplete) this.loading ??= this.loadWanted();
  }

  /** Settles when all that the last view needs has come, and fails if some of it cannot be had. */
  async complete(): Promise<void> {
    await this.loading;
    for (const { failure } of this.wanted) if (failure) throw failure;
  }

  /** A few at a time: each batch costs a frame, and a camera that has moved on must leave no queue. */
  private async loadWanted(): Promise<void> {
    while (!this.isComplete) {
      const batch = this.nextBatch();
      const results = await Promise.allSettled(batch.map(({ index }) => this.source.load(index)));
      if (this.isDisposed) break;
      for (const [at, result] of results.entries()) {
        const entry = batch[at]!;
        if (result.status === "rejected") entry.failure = new Error(messageOf(result.reason));
        else {
          entry.loaded = { built: this.build(result.value), bytes: bytesOf(result.value) };
          this.held.add(entry);
        }
      }
      this.source.onLoad();
    }
    this.loading = undefined;
  }

  /** Paint must not come before the road that it lies on. */
  private nextBatch(): Entry<Built>[] {
    const missing = this.wanted.filter(isMissing);
    const nearest = missing.slice(0, BATCH);
    const beneath = missing.filter(
      ({ isDetail, box }) => !isDetail && nearest.some((one) => box.intersectsBox(one.box)),
    );
    return [...new Set([...beneath, ...nearest])].slice(0, BATCH);
  }

  private dropOld(): void {
    const wanted = new Set(this.wanted);
    let bytes = 0;
    for (const entry of [...this.held].reverse()) {
      if (wanted.has(entry)) continue;
      bytes += entry.loaded!.bytes;
      if (bytes > KEPT_BYTES) this.drop(entry);
    }
  }

  private drop(entry: Entry<Built>): void {
    entry.loaded?.built.dispose();
    entry.loaded = undefined;
    this.held.delete(entry);
  }

  dispose(): void {
    this.isDisposed = true;
    this.wanted = [];
    for (const entry of this.held) this.drop(entry);
  }
}
