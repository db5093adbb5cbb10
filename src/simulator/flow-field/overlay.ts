import { type FlowOverlay, type FlowView, packIntegers } from "../../api/index.js";
import type { FlowField } from "./field.js";
import type { SceneVolume } from "./scene-volume.js";
import { Cell, type Triple, type Volume } from "./volume.js";

/** However large the volume, an overlay has about this many samples across, so that it stays light. */
const [ARROWS_ACROSS, ARROWS_ACROSS_UNCUT, ARROW_LAYERS, BOXES_ACROSS] = [64, 36, 2, 220];
/** A crowd's overlay lies this far above the ground. */
const LIFT_M = 0.25;

const lengthOf = (path: readonly Triple[]): number =>
  path.reduce(
    (sum, [x, y, z], k) => (k ? sum + Math.hypot(x - path[k - 1]![0], y - path[k - 1]![1], z - path[k - 1]![2]) : 0),
    0,
  );

/** Samples the part of a field that is looked at. */
export class OverlaySampler {
  /** In cells. */
  private readonly from: Triple;
  private readonly to: Triple;
  private readonly span: number;
  /** Overlay units to a cell: fewer where the window is so wide that they would overflow. */
  private readonly units: number;

  constructor(
    private readonly sceneVolume: SceneVolume,
    private readonly view: FlowView,
  ) {
    const { volume, isFlat } = sceneVolume;
    const { x, y, reach, cutZ } = view;
    const sizes = [volume.nx, volume.ny, volume.nz];
    const within = (place: Triple, least: number) =>
      place.map((at, k) => Math.max(least, Math.min(sizes[k]! - 1 + least, Math.floor(at) + least))) as Triple;
    const isCut = cutZ !== undefined && !isFlat;
    this.from = within(volume.placeOf([x - reach, y - reach, isCut ? cutZ : -1e9]), 0);
    this.to = within(volume.placeOf([x + reach, y + reach, isCut ? cutZ : 1e9]), 1);
    this.span = Math.max(this.to[0] - this.from[0], this.to[1] - this.from[1]);
    this.units = Math.min(16, 30_000 / Math.max(this.span, volume.nz));
  }

  /** With `sound`, the arrows are that field's, reversed. */
  overlay(field: FlowField, volume: Volume, sound: FlowField | undefined): FlowOverlay {
    const { from, view, span } = this;
    const layers = this.to[2] - from[2];
    const stride = Math.ceil(span / (layers > 1 && !sound ? ARROWS_ACROSS_UNCUT : ARROWS_ACROSS));
    const arrows = sound || view.directions ? this.arrows(sound ?? field, stride, Boolean(sound)) : [];
    return {
      origin: volume.pointOf([from[0], from[1], 0]),
      unitM: volume.cellM / this.units,
      arrows: packIntegers(arrows),
      arrowM: (layers > 1 && !sound ? 0.45 : 0.8) * stride * volume.cellM,
      longestM: arrows.reduce((most, metres, k) => (k % 7 === 6 ? Math.max(most, metres) : most), 0),
      boxes: packIntegers(view.cells ? this.boxes(volume) : []),
    };
  }

  private inUnits(x: number, y: number, z: number): number[] {
    const { sceneVolume, from } = this;
    const { origin, cellM } = sceneVolume.volume;
    const up = sceneVolume.isFlat ? (sceneVolume.floorAt(x, y) + LIFT_M - origin[2]) / cellM : z;
    return [x - from[0], y - from[1], up].map((cells) => Math.round(cells * this.units));
  }

  private arrows(field: FlowField, stride: number, isSound: boolean): number[] {
    const { from, to } = this;
    const [layers, arrows] = [to[2] - from[2], [] as number[]];
    const count = Math.min(layers, isSound ? 1 : ARROW_LAYERS);
    for (let layer = 0; layer < count; layer++) {
      const z =
        isSound && layers > 1 ? field.targets[0]![2] + 1 : from[2] + Math.floor(((layer + 0.5) * layers) / count) + 0.5;
      for (let y = Math.ceil(from[1] / stride) * stride + 0.5; y < to[1]; y += stride) {
        for (let x = Math.ceil(from[0] / stride) * stride + 0.5; x < to[0]; x += stride) {
          if (!field.aim(x, y, z)) continue;
          const direction = Array.from(field.direction, (part) => Math.round(part * (isSound ? -1000 : 1000)));
          const metres = isSound ? Math.min(32_000, lengthOf(field.pathFrom(x, y, z)!) * field.volume.cellM) : -1;
          arrows.push(...this.inUnits(x, y, z), ...direction, Math.round(metres));
        }
      }
    }
    return arrows;
  }

  /** Joins like samples into runs along x, those along y, and those along z. The ground shows only in a cut. */
  private boxes(volume: Volume): number[] {
    const { from, to } = this;
    const stride = Math.ceil(this.span / BOXES_ACROSS);
    const rise = Math.ceil((to[2] - from[2]) / 32);
    const kindAt = (x: number, y: number, z: number) => {
      const cell = volume.at(x, y, z);
      return cell === Cell.Free || (cell === Cell.Ground && to[2] - from[2] > 1) ? -1 : Number(cell >= Cell.Solid);
    };
    // On sloping ground, a crowd's boxes must be small to follow it.
    const levelAt = (x: number, y: number) =>
      this.sceneVolume.isFlat ? Math.round(this.sceneVolume.floorAt(x, y) / LIFT_M) : 0;
    const boxes: number[][] = [];
    let below = new Map<string, number[]>();
    for (let z = from[2]; z < to[2]; z += rise) {
      const sheets: number[][] = [];
      const open = new Map<string, number[]>();
      for (let y = from[1]; y < to[1]; y += stride) {
        for (let x = from[0]; x < to[0]; ) {
          const [start, kind, level] = [x, kindAt(x, y, z), levelAt(x, y)];
          do x += stride;
          while (x < to[0] && kindAt(x, y, z) === kind && levelAt(x, y) === level);
          if (kind < 0) continue;
          const key = `${start} ${x} ${kind} ${level}`;
          if (open.get(key)?.[4] !== y) {
            sheets.push([start, y, z, x, y, z + rise, kind]);
            open.set(key, sheets.at(-1)!);
          }
          open.get(key)![4] = y + stride;
        }
      }
      const layer = new Map<string, number[]>();
      for (const sheet of sheets) {
        const key = sheet.filter((_, k) => k !== 2 && k !== 5).join();
        const box = below.get(key) ?? sheet;
        if (box === sheet) boxes.push(box);
        box[5] = z + rise;
        layer.set(key, box);
      }
      below = layer;
    }
    return boxes.flatMap(([x, y, z, toX, toY, toZ, kind]) => {
      const [low, high] = [this.inUnits(x!, y!, z!), this.inUnits(toX!, toY!, toZ!)];
      return [...low, high[0]!, high[1]!, this.sceneVolume.isFlat ? low[2]! + 1 : high[2]!, kind!];
    });
  }
}
