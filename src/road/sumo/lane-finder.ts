import type { Lane } from "../network.js";

/** Finds a net's lanes while it is read. A map of every id would add a tenth to the net's memory. */
export class LaneFinder {
  /** Of each edge's first lane. Its others follow that. */
  private readonly byEdge = new Map<string, number>();
  /** Only the lanes that the edges' map does not lead to. */
  private readonly byOddId = new Map<string, number>();
  private isRepeatedEdge = false;

  constructor(private readonly lanes: readonly Lane[]) {}

  /** To be told of each lane as it is added. */
  add(index: number): void {
    const { id, road } = this.lanes[index]!;
    if (this.lanes[index - 1]?.road !== road) {
      this.isRepeatedEdge = this.byEdge.has(road);
      if (!this.isRepeatedEdge) this.byEdge.set(road, index);
    }
    if (this.isRepeatedEdge || id.lastIndexOf("_") !== road.length || !id.startsWith(road)) this.byOddId.set(id, index);
  }

  withId(id: string): number | undefined {
    const { lanes } = this;
    const first = this.byEdge.get(id.slice(0, id.lastIndexOf("_"))) ?? lanes.length;
    for (let at = first; at < lanes.length && lanes[at]!.road === lanes[first]!.road; at++)
      if (lanes[at]!.id === id) return at;
    return this.byOddId.get(id);
  }

  /** By its own `index`. Old nets misstate that of some lanes, which their ids still tell. */
  onEdge(edge: string, lane: number): number | undefined {
    const { lanes } = this;
    const first = this.byEdge.get(edge) ?? lanes.length;
    for (let at = first; at < lanes.length && lanes[at]!.road === lanes[first]!.road; at++)
      if (lanes[at]!.lane === lane) return at;
    return this.withId(`${edge}_${lane}`);
  }
}
