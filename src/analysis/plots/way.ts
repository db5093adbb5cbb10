import type { EdgeGraph } from "./edge-graph.js";

/** The edges that one vehicle has driven, with those that it passed between two samples. */
export class Way {
  readonly edges: number[] = [];
  /** Those that it was seen on. */
  readonly lanes = new Set<number>();
  /** Where in `edges` it first went on to one that the one before does not lead to. */
  firstBreak: number | undefined;
  /** Metres since it was on the last of `edges`. */
  private driven = 0;
  private stray = -1;

  constructor(readonly graph: EdgeGraph) {}

  /** `lane` is -1 inside a junction and off the road. */
  add(lane: number, metres: number): void {
    const { edges, graph } = this;
    const [edge, last] = [graph.edges.ofLane[lane] ?? -1, edges.at(-1)];
    this.driven += metres || 0;
    if (edge < 0) return;
    if (edge !== last) {
      // A way that is far longer than the move was not the one taken.
      const way = last === undefined ? { between: [] } : graph.wayBetween(last, edge, 1.6 * this.driven + 30);
      // A pose may fit a road beside its own for a moment, so one sample that leads nowhere is passed over.
      const isFirstStray = !way && this.stray !== edge;
      this.stray = way ? -1 : edge;
      if (isFirstStray) return;
      if (!way) this.firstBreak ??= edges.length;
      edges.push(...(way?.between ?? []), edge);
    }
    this.lanes.add(lane);
    this.driven = 0;
  }
}
