import { CLEARANCE, type SceneVolume } from "./scene-volume.js";
import type { FlowSettings } from "./schema.js";
import { Cell, type Triple, type Volume } from "./volume.js";

type VolumeSettings = FlowSettings["volumes"][number];

/** Half the side, and the height, of the block that the user places, in metres. */
const USER_BLOCK = { drones: [15, 45], crowd: [3, 2] } as const;

/** The rough and solid boxes that appear and disappear on top of the static scene. */
export class DynamicVolumes {
  volume: Volume;
  userBlock: VolumeSettings | undefined;
  private present: VolumeSettings[] = [];

  constructor(
    private readonly sceneVolume: SceneVolume,
    private readonly settings: FlowSettings,
  ) {
    this.volume = sceneVolume.volume;
    this.update(0);
  }

  placeUserBlock(at: { x: number; y: number } | undefined): void {
    const { sceneVolume } = this;
    const [half, height] = USER_BLOCK[this.settings.kind];
    const [x, y] = sceneVolume.placeOf([at?.x ?? 0, at?.y ?? 0, 0]);
    this.userBlock = at && {
      from: [at.x - half, at.y - half],
      to: [at.x + half, at.y + half, sceneVolume.floorAt(x, y) + height],
      at: 0,
    };
  }

  /** Returns whether `volume` has changed. */
  update(nowS: number): boolean {
    const { sceneVolume, settings, userBlock } = this;
    const present = settings.volumes.filter(({ at, until = Number.POSITIVE_INFINITY }) => at <= nowS && nowS < until);
    if (userBlock) present.push(userBlock);
    if (present.length === this.present.length && present.every((box, k) => box === this.present[k])) return false;
    this.present = present;
    this.volume = sceneVolume.volume.withCells(sceneVolume.volume.cells.slice());
    for (const box of present) {
      const margin = box.cost ? 0 : CLEARANCE[settings.kind];
      const [low, high] = this.cornersOf(box);
      const from = sceneVolume.placeOf(low.map((metres) => metres - margin) as Triple);
      const to = sceneVolume.placeOf(high.map((metres) => metres + margin) as Triple);
      this.volume.raiseBox(from, to, box.cost ? box.cost - 1 : Cell.Solid);
    }
    return true;
  }

  /** The solid ones, each as its lowest and its highest corner. */
  get blocks(): number[][] {
    return this.present.filter(({ cost }) => !cost).map((box) => this.cornersOf(box).flat());
  }

  private cornersOf({ from, to }: VolumeSettings): [Triple, Triple] {
    const { volume, isFlat } = this.sceneVolume;
    const [x, y] = volume.placeOf([from[0], from[1], 0]);
    const top = isFlat ? this.sceneVolume.floorAt(x, y) + USER_BLOCK.crowd[1] : volume.pointOf([0, 0, volume.nz])[2];
    const [a, b] = [
      [from[0], from[1], from[2] ?? volume.origin[2]],
      [to[0], to[1], to[2] ?? top],
    ] as [Triple, Triple];
    return [a.map((at, k) => Math.min(at, b[k]!)) as Triple, a.map((at, k) => Math.max(at, b[k]!)) as Triple];
  }
}
