import FlatQueue from "flatqueue";
import { type Access, laneChangeLength, USE } from "../map/access.js";
import type { TrafficMap } from "../map/traffic-map.js";
import type { Random } from "../random.js";
import { NONE, type Vehicles } from "./vehicles.js";

const TURN_WEIGHTS = { straight: 1, "slight-left": 0.8, "slight-right": 0.8, left: 0.5, right: 0.6, "u-turn": 0.01 };
const LANE_CHANGE_S = 4;
const OBSTACLE_PENALTY_S = 600;

/** Chooses the next lane: by a route where there is one, and else by how full the lanes ahead are. */
export class Routing {
  /** By lane: the number of obstacles. */
  readonly obstacles: Uint16Array;
  /** By connector: its weight in the random choice of a driver with no route, when the lane beyond is empty. */
  private readonly baseWeight: Float32Array;
  private readonly topSpeed: number;

  /** `bookedM` is each lane's metres of booked queue. */
  constructor(
    private readonly map: TrafficMap,
    private readonly vehicles: Vehicles,
    private readonly bookedM: Float64Array,
    private readonly random: Random,
  ) {
    const { ways } = map;
    this.obstacles = new Uint16Array(ways.laneCount);
    this.topSpeed = ways.speedLimit.reduce((most, limit) => Math.max(most, limit), 1);
    this.baseWeight = Float32Array.from(ways.to, (to, way) =>
      to < 0
        ? 0
        : TURN_WEIGHTS[ways.link(way).turn] * ways.speedLimit[to]! ** 2 * (ways.isForBicyclesOnly(to) ? 50 : 1),
    );
  }

  /** The connector to take from a lane, or `NONE`. With `metresLeft` to change lanes in, it may be a neighbour's. */
  choose(i: number, lane: number, metresLeft: number): number {
    const { ways } = this.map;
    const { access } = this.vehicles.types[i]!;
    const route = this.vehicles.routes[i];
    const mayChange = metresLeft > 2 * laneChangeLength(access.isLarge);
    if (route) {
      const isOnRoute = (connector = NONE) => connector !== NONE && (metresLeft > 0 || ways.from[connector] === lane);
      const isThere = ways.parallelLanes[lane]!.includes(route.lane) && !route.connectors.has(lane);
      if (!isThere && !isOnRoute(route.connectors.get(lane)))
        route.connectors = this.search(access, lane, route.lane, metresLeft) ?? route.connectors;
      if (isOnRoute(route.connectors.get(lane))) return route.connectors.get(lane)!;
    }
    let chosen = NONE;
    let total = 0;
    for (const from of ways.parallelLanes[lane]!) {
      const isBeside = from === ways.left[lane] || from === ways.right[lane];
      if (from !== lane && !(mayChange && isBeside && access.use[from])) continue;
      for (const connector of ways.exits[from]!) {
        if (!access.use[connector]) continue;
        const weight = this.weightOf(connector, access) * (from === lane ? 1 : 0.15);
        total += weight;
        if (this.random() * total < weight) chosen = connector;
      }
    }
    return chosen;
  }

  private weightOf(connector: number, access: Access): number {
    const to = this.map.ways.to[connector]!;
    const free = Math.max(0.03, 1 - this.bookedM[to]! / (this.map.storageM[to]! + 1));
    const penalty = this.obstacles[to] ? 1e-4 : access.use[to] === USE.ENDS ? 0.2 : 1;
    return this.baseWeight[connector]! * free * free * free * penalty;
  }

  /** Visits each connector that a vehicle can leave a lane by, with the lane changes that it takes within `metres`. */
  private eachExit(
    access: Access,
    lane: number,
    metres: number,
    visit: (connector: number, changes: number) => void,
  ): void {
    const { ways } = this.map;
    const row = ways.parallelLanes[lane]!;
    const own = row.indexOf(lane);
    row.forEach((from, place) => {
      const changes = Math.abs(place - own);
      const isOpen = row.slice(Math.min(place, own), Math.max(place, own) + 1).every((each) => access.use[each]);
      if (changes > 0 && (!isOpen || changes * laneChangeLength(access.isLarge) > metres)) return;
      for (const connector of ways.exits[from]!) if (access.use[connector]) visit(connector, changes);
    });
  }

  /** The lanes to which `search` finds a route. */
  reachableLanes(access: Access, start: number, metresLeft: number): Set<number> {
    const { ways, storageM } = this.map;
    const entered = new Set<number>();
    const enter = (connector: number) => entered.add(ways.to[connector]!);
    this.eachExit(access, start, metresLeft, enter);
    for (const lane of entered) this.eachExit(access, lane, storageM[lane]!, enter);
    return new Set([...entered].flatMap((lane) => ways.parallelLanes[lane]!));
  }

  /** A* for the least time, from a lane with `metresLeft` on it. Undefined where there is no route. */
  search(access: Access, start: number, goal: number, metresLeft: number): Map<number, number> | undefined {
    const { ways, storageM } = this.map;
    const { x, y, first, length, speedLimit } = ways;
    const goals = ways.parallelLanes[goal]!;
    const leastTime = (lane: number) =>
      Math.hypot(x[first[lane]!]! - x[first[goal]!]!, y[first[lane]!]! - y[first[goal]!]!) / this.topSpeed;
    const best = new Map<number, { seconds: number; lane: number; connector: number }>();
    const open = new FlatQueue<number>();
    const done = new Set<number>();
    const expand = (lane: number, seconds: number, metres: number) =>
      this.eachExit(access, lane, metres, (connector, changes) => {
        const to = ways.to[connector]!;
        const delay = changes * LANE_CHANGE_S + (this.obstacles[to] ? OBSTACLE_PENALTY_S : 0);
        const total = seconds + length[lane]! / speedLimit[lane]! + length[connector]! / speedLimit[connector]! + delay;
        if (total >= (best.get(to)?.seconds ?? Number.POSITIVE_INFINITY)) return;
        best.set(to, { seconds: total, lane, connector });
        open.push(to, total + leastTime(to));
      });
    expand(start, 0, metresLeft);
    for (let lane = open.pop(); lane !== undefined; lane = open.pop()) {
      if (goals.includes(lane)) {
        const connectors = new Map<number, number>();
        for (let leg = best.get(lane)!; ; leg = best.get(leg.lane)!) {
          connectors.set(leg.lane, leg.connector);
          if (leg.lane === start) return connectors;
        }
      }
      if (!done.has(lane)) expand(lane, best.get(lane)!.seconds, storageM[lane]!);
      done.add(lane);
    }
    return undefined;
  }
}
