import type { Side, SuppliedSide } from "../api/index.js";
import { PackedFrameDecoder } from "../frame/index.js";
import { RoadFile } from "../road/index.js";
import { decodeText } from "../text/index.js";
import { Timeline } from "../timeline/index.js";
import { VehicleManager } from "../vehicle-manager/index.js";
import { type Manifest, type RecordHeader, recordsIn } from "./page-content.js";
import { RunContent } from "./run-content.js";

/** Reading gives way to the page after so long. */
const SLICE_MS = 30;

/** The run inside a shared page. */
export class SharedRun extends RunContent {
  readonly manifest: Manifest;
  /** By name. */
  readonly models = new Map<string, Uint8Array>();
  readonly decoders = new Map<string, Uint8Array>();
  /** The background's, by id. */
  readonly pictures = new Map<number, Uint8Array>();
  /** The share of its bytes that has been read. */
  progress = 0;
  private readonly records: ReturnType<typeof recordsIn>;
  private frames = new PackedFrameDecoder();

  constructor(
    private readonly bytes: Uint8Array,
    readonly breathe: () => Promise<void>,
  ) {
    const records = recordsIn(bytes);
    const { manifest } = records.next().value!.header as Extract<RecordHeader, { kind: "manifest" }>;
    // Its author has seen the warnings, and its reader can mend nothing.
    super(new VehicleManager(manifest.definitions), new Timeline(), () => {}, { drape: manifest.drape });
    [this.manifest, this.records] = [manifest, records];
  }

  get origins(): SuppliedSide[] {
    return this.manifest.origins;
  }

  get sides(): Side[] {
    return this.manifest.sides;
  }

  get isGrowing(): boolean {
    return this.progress < 1;
  }

  protected get isReading(): boolean {
    return this.isGrowing;
  }

  /** It can be looked at meanwhile. `onProgress` is called now and then, and at the end. */
  async read(onProgress: () => void): Promise<void> {
    let restAtMs = performance.now() + SLICE_MS;
    for (const { header, body, message } of this.records) {
      if (header.kind) this.take(header, body);
      else this.takeFrame(this.frames.decode(message, false)!.frame);
      if (header.kind || performance.now() < restAtMs) continue;
      this.progress = (message.byteOffset - this.bytes.byteOffset) / this.bytes.length;
      onProgress();
      await this.breathe();
      restAtMs = performance.now() + SLICE_MS;
    }
    this.progress = 1;
    this.revision++;
    onProgress();
  }

  private take(header: RecordHeader, body: Uint8Array): void {
    if (header.kind === "model") this.models.set(header.name, body);
    else if (header.kind === "picture") this.pictures.set(header.id, body);
    else if (header.kind === "decoder") this.decoders.set(header.name, body);
    else if (header.kind === "road")
      this.roads.setRoad(header.controller, body.length > 0 ? new RoadFile("the road", body) : undefined);
    else if (header.kind === "scenery") {
      const files = (JSON.parse(decodeText(body)) as string[]).map((xml) => ({ name: "the scenery", xml }));
      this.roads.setScenery(header.controller, files);
    } else if (header.kind === "edge-data") {
      const values = new Map(header.values.map(([name, all]) => [name, withHoles(all)]));
      this.measurer.addEdgeData(header.controller, { ...header, values });
    } else if (header.kind === "episode") {
      this.frames = new PackedFrameDecoder();
      this.timeline.clocks.record(header.controller, header);
    }
  }
}

/** JSON has null for a hole. */
function withHoles(values: readonly (number | null)[]): number[] {
  const holed: number[] = [];
  for (const [at, value] of values.entries()) if (value !== null) holed[at] = value;
  return holed;
}
