import { INTERNAL } from "../../api/index.js";
import { createFrame } from "../../frame/index.js";
import type { Part } from "../part.js";
import type { FlowField } from "./field.js";
import { IncrementalSolver } from "./incremental-solver.js";
import type { SceneVolume } from "./scene-volume.js";
import { Cell, type Volume } from "./volume.js";

const UPDATE_INTERVAL_S = 1;

/** A field with a vehicle as its target. Reversed, it gives the shortest ways from there around the solids. */
export class SoundPaths {
  private readonly solver = new IncrementalSolver();
  private readonly frame = createFrame(INTERNAL, 0, true, 16);
  private dueS = 0;
  private air: { of: Volume; volume: Volume } | undefined;

  /** The source is looked for among the vehicles of `parts`. */
  constructor(
    readonly name: string,
    private readonly sceneVolume: SceneVolume,
    private readonly parts: readonly Part[],
  ) {}

  get field(): FlowField | undefined {
    return this.solver.field;
  }

  finish(): void {
    this.solver.finish();
  }

  /** False when the source is gone. */
  step(volume: Volume, nowS: number, dtS: number): boolean {
    const { frame, solver } = this;
    solver.step(dtS);
    if (solver.isBusy || nowS < this.dueS) return true;
    this.dueS = nowS + UPDATE_INTERVAL_S;
    frame.count = 0;
    for (const part of this.parts) part.write(frame);
    const slot = frame.names.indexOf(this.name);
    if (slot < 0 || slot >= frame.count) return false;
    const place = this.sceneVolume.placeOf([frame.x[slot]!, frame.y[slot]!, frame.z[slot]!]);
    if (place[0] < 0 || place[1] < 0 || place[0] >= volume.nx || place[1] >= volume.ny) return false;
    // Rough cells cost sound nothing extra.
    if (this.air?.of !== volume) {
      const hasRough = volume.cells.some((cell) => cell > Cell.Free && cell < Cell.Solid);
      this.air = {
        of: volume,
        volume: hasRough
          ? volume.withCells(volume.cells.map((cell) => (cell < Cell.Solid ? Cell.Free : cell)))
          : volume,
      };
    }
    const source = volume.nearestFree(place);
    if (source) solver.request(this.air.volume, [source]);
    return source !== undefined;
  }
}
