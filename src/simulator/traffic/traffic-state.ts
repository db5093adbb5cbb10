import type { Place } from "../map/path-index.js";
import type { TrafficMap } from "../map/traffic-map.js";
import type { Random } from "../random.js";
import { Approach } from "./approach.js";
import { Crossings } from "./crossings.js";
import type { Kind } from "./kinds.js";
import { Passages } from "./passages.js";
import { Queues } from "./queues.js";
import type { Destination } from "./route.js";
import { Routing } from "./routing.js";
import { Signals } from "./signals.js";
import { NEVER, NONE, Vehicles } from "./vehicles.js";

/** All the state that the passes of lane traffic share. */
export class TrafficState {
  readonly vehicles: Vehicles;
  readonly queues: Queues;
  readonly passages: Passages;
  readonly routing: Routing;
  readonly crossings: Crossings;
  readonly approach: Approach;
  readonly signals: Signals;
  /** Of lanes: the position short of which traffic stops to let someone in from the side, and until when. */
  readonly gate: Float64Array;
  readonly gateUntilS: Float64Array;
  /** The vehicles that reached a dead end or their destination in this step. */
  readonly arrived: number[] = [];

  constructor(
    readonly map: TrafficMap,
    capacity: number,
    readonly random: Random,
  ) {
    this.vehicles = new Vehicles(capacity);
    this.queues = new Queues(map.ways, this.vehicles);
    this.passages = new Passages(map, this.vehicles);
    this.routing = new Routing(map, this.vehicles, this.passages.load, random);
    this.crossings = new Crossings(map.footways, this.vehicles);
    this.approach = new Approach(map, this.vehicles, this.queues, this.passages, this.routing, this.crossings);
    this.signals = new Signals(map);
    this.gate = new Float64Array(map.ways.laneCount);
    this.gateUntilS = new Float64Array(map.ways.laneCount).fill(Number.NEGATIVE_INFINITY);
  }

  /** Puts a vehicle on a way, asking nobody. There must be a free slot. */
  put(name: string, kind: Kind, way: number, position: number, speed: number): number {
    const { vehicles, passages, queues } = this;
    const { ways } = this.map;
    const i = vehicles.add(name, kind, () => 1 + kind.driver.spread * 1.5 * (this.random() - this.random()));
    const isLane = way < ways.laneCount;
    vehicles.way[i] = way;
    vehicles.position[i] = position;
    vehicles.segment[i] = ways.segmentAt(way, position);
    vehicles.speed[i] = speed;
    vehicles.step[i] = vehicles.lastStep[i] = 0;
    vehicles.setWayAt(i, 0, isLane ? way : ways.from[way]!);
    queues.insert(i, way, queues.after(way, position));
    passages.book(i, 1);
    if (!isLane) {
      passages.grant(i, Int32Array.of(way), 1);
      passages.entered(i, way);
      vehicles.step[i] = 1;
    }
    passages.planChanged(i);
    if (vehicles.isObstacle(i)) this.routing.obstacles[way]!++;
    return i;
  }

  /** Gives a vehicle somewhere to go. False, and nothing changes, if there is no route. */
  send(i: number, destination: Destination): boolean {
    const { vehicles, routing } = this;
    const { ways } = this.map;
    const isThere = (step: number) => ways.abreast[vehicles.wayAt(i, step)]?.includes(destination.lane);
    const toGo = destination.position - vehicles.position[i]!;
    const isOnThisLane = isThere(vehicles.step[i]!) && toGo > 0;
    let isOnThePlan = isOnThisLane;
    for (let step = vehicles.step[i]! + 1; step <= vehicles.lastStep[i]!; step++) isOnThePlan ||= isThere(step);
    const connectors = isOnThePlan
      ? new Map()
      : routing.search(vehicles.kinds[i]!.access, vehicles.lastLane(i), destination.lane, this.metresLeft(i));
    if (!connectors) return false;
    vehicles.routes[i] = { ...destination, connectors };
    vehicles.arrivesAt[i] = isOnThisLane ? vehicles.odometer[i]! + toGo : NEVER;
    vehicles.nextConnector[i] = NONE;
    vehicles.traced[i] = 0;
    return true;
  }

  /** The length of its last planned lane that a vehicle still has for lane changes. */
  private metresLeft(i: number): number {
    const { vehicles, map } = this;
    return Math.min(map.room[vehicles.lastLane(i)]!, vehicles.lineAt[i]! - vehicles.odometer[i]!);
  }

  /** Of all places to which `send` can route a vehicle, the nearest to a point. */
  nearestReachable(i: number, x: number, y: number): Place | undefined {
    const { vehicles, routing } = this;
    const { ways, clearances } = this.map;
    const { access } = vehicles.kinds[i]!;
    const reachable = routing.reachableLanes(access, vehicles.lastLane(i), this.metresLeft(i));
    for (let step = vehicles.step[i]! + 1; step <= vehicles.lastStep[i]!; step++)
      for (const lane of ways.abreast[vehicles.wayAt(i, step)] ?? []) reachable.add(lane);
    const isAhead = (lane: number, segment: number) =>
      ways.abreast[lane]!.includes(vehicles.way[i]!) && ways.project(segment, x, y) > vehicles.position[i]!;
    return clearances.laneIndex.nearest(x, y, NEVER, (lane, segment) =>
      access.use[lane] && (reachable.has(lane) || isAhead(lane, segment)) ? 0 : NEVER,
    );
  }

  metresToObstacle(lane: number, position: number): number {
    const { vehicles, queues, routing } = this;
    for (
      let node = routing.obstacles[lane] ? queues.after(lane, position) : NONE;
      node !== NONE;
      node = queues.ahead[node]!
    )
      if (vehicles.isObstacle(vehicles.ownerOf(node))) return queues.tailOf(node) - position;
    return NEVER;
  }

  remove(i: number): void {
    const { vehicles, passages, queues } = this;
    const way = vehicles.way[i]!;
    passages.cutBack(i, vehicles.step[i]! + Number(way >= this.map.ways.laneCount));
    passages.book(i, -1);
    queues.remove(i, way);
    if (vehicles.changesFrom[i] !== NONE) queues.remove(i + vehicles.capacity, vehicles.changesFrom[i]!);
    if (vehicles.isObstacle(i)) this.routing.obstacles[way]!--;
    vehicles.release(i);
  }
}
