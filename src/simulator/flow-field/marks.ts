import { CLEARANCE, type District } from "./district.js";
import type { FlowSettings } from "./schema.js";
import { Cell, type Triple, type Volume } from "./volume.js";

type Mark = FlowSettings["volumes"][number];

/** Half the side, and the height, of the block that the user places, in metres. */
const OWN_BLOCK = { drones: [15, 45], crowd: [3, 2] } as const;

/** The rough and solid boxes that come and go on top of the district. */
export class Marks {
  volume: Volume;
  own: Mark | undefined;
  private present: Mark[] = [];

  constructor(
    private readonly district: District,
    private readonly settings: FlowSettings,
  ) {
    this.volume = district.volume;
    this.update(0);
  }

  placeOwn(at: { x: number; y: number } | undefined): void {
    const { district } = this;
    const [half, height] = OWN_BLOCK[this.settings.kind];
    const [x, y] = district.placeOf([at?.x ?? 0, at?.y ?? 0, 0]);
    this.own = at && {
      from: [at.x - half, at.y - half],
      to: [at.x + half, at.y + half, district.floorAt(x, y) + height],
      at: 0,
    };
  }

  /** Tells whether `volume` is a new one. */
  update(nowS: number): boolean {
    const { district, settings, own } = this;
    const present = settings.volumes.filter(({ at, until = Number.POSITIVE_INFINITY }) => at <= nowS && nowS < until);
    if (own) present.push(own);
    if (present.length === this.present.length && present.every((mark, k) => mark === this.present[k])) return false;
    this.present = present;
    this.volume = district.volume.holding(district.volume.cells.slice());
    for (const mark of present) {
      const margin = mark.cost ? 0 : CLEARANCE[settings.kind];
      const [low, high] = this.cornersOf(mark);
      const from = district.placeOf(low.map((metres) => metres - margin) as Triple);
      const to = district.placeOf(high.map((metres) => metres + margin) as Triple);
      this.volume.raiseBox(from, to, mark.cost ? mark.cost - 1 : Cell.Solid);
    }
    return true;
  }

  /** The solid ones, each as its lowest and its highest corner. */
  get blocks(): number[][] {
    return this.present.filter(({ cost }) => !cost).map((mark) => this.cornersOf(mark).flat());
  }

  private cornersOf({ from, to }: Mark): [Triple, Triple] {
    const { volume, isFlat } = this.district;
    const [x, y] = volume.placeOf([from[0], from[1], 0]);
    const top = isFlat ? this.district.floorAt(x, y) + OWN_BLOCK.crowd[1] : volume.pointOf([0, 0, volume.nz])[2];
    const [a, b] = [
      [from[0], from[1], from[2] ?? volume.origin[2]],
      [to[0], to[1], to[2] ?? top],
    ] as [Triple, Triple];
    return [a.map((at, k) => Math.min(at, b[k]!)) as Triple, a.map((at, k) => Math.max(at, b[k]!)) as Triple];
  }
}
