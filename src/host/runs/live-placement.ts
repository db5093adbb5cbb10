import type { Frame } from "../../frame/index.js";
import { PlacementCheck, type Roads } from "../../scene/index.js";

/** Warns of live players whose vehicles miss the road. */
export class LivePlacement {
  private checks = new Map<string, PlacementCheck>();
  private revision = 0;

  constructor(
    private readonly roads: Roads,
    private readonly drape: boolean | string | undefined,
    private readonly warn: (text: string) => void,
  ) {}

  onFrame(frame: Frame): void {
    // What was seen so far was on the road before.
    if (this.revision !== this.roads.latest.revision)
      [this.checks, this.revision] = [new Map(), this.roads.latest.revision];
    const { controller } = frame;
    if (!this.checks.has(controller)) this.checks.set(controller, new PlacementCheck());
    if (this.checks.get(controller)!.see(frame)) this.look(controller, false);
  }

  onEnd(controller: string): void {
    this.look(controller, true);
    this.checks.delete(controller);
  }

  private look(controller: string, isOver: boolean): void {
    const { latest } = this.roads;
    const [own, { drawn }] = [latest.roadOf(controller), latest];
    const isDraped = this.drape === true || this.drape === controller;
    const text = this.checks.get(controller)?.warning({ own, drawn, isDraped, isNative: own === drawn }, isOver);
    if (text) this.warn(`${controller}: ${text}`);
  }
}
