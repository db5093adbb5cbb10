import type { Link } from "../../road/index.js";
import type { EdgeGraph } from "./edge-graph.js";
import type { Placed } from "./placer.js";
import { type Strip, Strips } from "./strips.js";
import type { Way } from "./way.js";

/** A leader is sought so many metres ahead. */
export const LOOK_AHEAD_M = 200;
/** Past a fork, two branches still overlap for so many metres. */
const PARTING_M = 5;
const MOST_LANES = 300;
/** The cosine of 45°, which keeps out those that cross a junction. */
const ALIGNMENT = 0.7;

/** One link of a branch. */
interface Turn {
  edge: number;
  /** Set where the lane before leads to several lanes of that edge. */
  lane?: number;
  isOnly: boolean;
}

/** A lane, with the turns that lead to it. `from` and `to` are metres from the start of the first lane. */
export interface Branch extends Strip {
  lane: number;
  turns: readonly Turn[];
  parent?: Branch;
  /** It is the first lane after a fork. */
  forks: boolean;
}

/** Every way on from one lane without a change of lane. */
export class LanesAhead {
  private readonly byLane = new Map<number, Branch[]>();
  private readonly branches: Branch[] = [];
  private strips: Strips<Branch> | undefined;

  constructor(
    private readonly graph: EdgeGraph,
    readonly lane: number,
  ) {
    const ends = [this.add(lane, [])];
    for (const end of ends) {
      if (end.to > ends[0]!.to + LOOK_AHEAD_M || this.branches.length > MOST_LANES) continue;
      const links = graph.linksOf(end.lane).filter(({ to }) => graph.edges.ofLane[to]! >= 0);
      for (const link of links) {
        const turns = [...end.turns, ...this.turnOf(link, links)];
        ends.push([...link.via, link.to].reduce((parent, next) => this.add(next, turns, parent), end));
      }
    }
  }

  /** None for the next lane section of one OpenDRIVE road. */
  private turnOf({ from, to }: Link, links: readonly Link[]): Turn[] {
    const { ofLane } = this.graph.edges;
    const edge = ofLane[to]!;
    const forks = links.some((other) => other.to !== to && ofLane[other.to] === edge);
    return edge === ofLane[from] ? [] : [{ edge, lane: forks ? to : undefined, isOnly: links.length === 1 }];
  }

  private add(lane: number, turns: readonly Turn[], parent?: Branch): Branch {
    const { points, length, width } = this.graph.network.lanes[lane]!;
    const from = parent?.to ?? 0;
    const forks = parent !== undefined && parent.turns !== turns && this.graph.linksOf(parent.lane).length > 1;
    const branch = { lane, turns, parent, forks, points, from, to: from + length, reach: width / 2 };
    this.branches.push(branch);
    this.byLane.set(lane, [...(this.byLane.get(lane) ?? []), branch]);
    return branch;
  }

  /** Where a vehicle's front is, if that is on one of these lanes. Round a ring, it is the first time past `after`. */
  placeOf(vehicle: Placed, after = Number.NEGATIVE_INFINITY): { strip: Branch; distance: number } | undefined {
    const lane = Math.max(vehicle.lane, vehicle.namedLane);
    if (lane >= 0) {
      const strip = this.byLane.get(lane)?.find(({ from }) => from + vehicle.position > after);
      return strip && { strip, distance: strip.from + vehicle.position };
    }
    this.strips ??= new Strips(this.branches, ALIGNMENT);
    return this.strips.placeOf(vehicle);
  }
}

/** The lane of a branch that holds a distance. A vehicle that has turned off is in the way until its back has. */
export function branchAt(branch: Branch, distance: number): Branch {
  let found = branch;
  while (found.parent && found.from + (found.forks ? PARTING_M : 0) > distance) found = found.parent;
  return found;
}

/** Whether a vehicle that was on edge `at` of its way went on to a branch. Past the known way, only one with no choice counts. */
export function isTaken({ turns }: Branch, { edges, lanes }: Way, at: number): boolean {
  return turns.every(({ edge, lane, isOnly }, step) =>
    at + 1 + step < edges.length ? edges[at + 1 + step] === edge && (lane === undefined || lanes.has(lane)) : isOnly,
  );
}
