import FlatQueue from "flatqueue";
import { Edges, type Link, type RoadNetwork } from "../../road/index.js";

/** In the search for a way: a U-turn counts as so many metres, and a metre that cars may not drive as so many. */
const PENALTY = { uTurnM: 50, noCars: 3 };

/** Which edge leads on to which. Edges are indexes into `Edges.all`. */
export class EdgeGraph {
  readonly edges: Edges;
  private readonly exits: (Map<number, Link[]> | undefined)[] = [];
  private static readonly known = new WeakMap<RoadNetwork, EdgeGraph>();

  static of(network: RoadNetwork): EdgeGraph {
    if (!EdgeGraph.known.has(network)) EdgeGraph.known.set(network, new EdgeGraph(network));
    return EdgeGraph.known.get(network)!;
  }

  private constructor(readonly network: RoadNetwork) {
    this.edges = Edges.of(network);
  }

  /** The links that leave an edge's end, by the edge that they lead to. */
  exitsOf(edge: number): ReadonlyMap<number, Link[]> {
    const { all, ofLane, startOfLane } = this.edges;
    let exits = this.exits[edge];
    if (exits) return exits;
    exits = new Map();
    for (const link of all[edge]!.lanes.flatMap((lane) => this.linksOf(lane))) {
      const to = ofLane[link.to]!;
      const isNextSection = to === edge && startOfLane[link.to]! > startOfLane[link.from]!;
      if (to >= 0 && !isNextSection) exits.set(to, [...(exits.get(to) ?? []), link]);
    }
    this.exits[edge] = exits;
    return exits;
  }

  linksOf(lane: number): Link[] {
    return this.network.lanes[lane]!.links.map((index) => this.network.links[index]!);
  }

  /** Metres inside its junction. */
  lengthOf({ via }: Link): number {
    return via.reduce((sum, lane) => sum + this.network.lanes[lane]!.length, 0);
  }

  /** Those for cars, if there are any: a cycle lane beside them may have a signal of its own. */
  mainLinks(links: readonly Link[]): readonly Link[] {
    const forCars = links.filter(({ from, to }) => this.takesCars(from) && this.takesCars(to));
    return forCars.length > 0 ? forCars : links;
  }

  /** Metres through the junction, as the mean of its lanes. */
  crossingLength(links: readonly Link[]): number {
    const main = this.mainLinks(links);
    return main.reduce((sum, link) => sum + this.lengthOf(link), 0) / main.length;
  }

  private takesCars(lane: number): boolean {
    return this.network.lanes[lane]!.allows.has("passenger");
  }

  /**
   * The shortest way from the end of `first` to the start of `last`: the edges between them, and its metres.
   * Undefined if there is none within `longest` metres.
   */
  wayBetween(first: number, last: number, longest: number): { between: number[]; metres: number } | undefined {
    interface Step {
      edge: number;
      metres: number;
      cost: number;
      before?: Step;
    }
    const [queue, reached] = [new FlatQueue<Step>(), new Set<number>()];
    const leave = (edge: number, metres: number, cost: number, before?: Step) => {
      for (const [next, links] of this.exitsOf(edge)) {
        const through = this.crossingLength(links);
        const step = { edge: next, metres: metres + through, cost: cost + through, before };
        if (links.every(({ turn }) => turn === "u-turn")) step.cost += PENALTY.uTurnM;
        if (step.metres <= longest) queue.push(step, step.cost);
      }
    };
    leave(first, 0, 0);
    for (let step = queue.pop(); step; step = queue.pop()) {
      if (step.edge === last) {
        const between: number[] = [];
        for (let { before } = step; before; before = before.before) between.push(before.edge);
        return { between: between.reverse(), metres: step.metres };
      }
      if (reached.has(step.edge)) continue;
      reached.add(step.edge);
      const { length, lanes } = this.edges.all[step.edge]!;
      const weight = lanes.some((lane) => this.takesCars(lane)) ? 1 : PENALTY.noCars;
      leave(step.edge, step.metres + length, step.cost + weight * length, step);
    }
    return undefined;
  }
}
