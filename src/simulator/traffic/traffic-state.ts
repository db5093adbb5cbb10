import type { Place } from "../map/path-index.js";
import type { TrafficMap } from "../map/traffic-map.js";
import type { Random } from "../random.js";
import { Crossings } from "./crossings.js";
import { JunctionApproach } from "./junction-approach.js";
import { JunctionReservations } from "./junction-reservations.js";
import { Queues } from "./queues.js";
import type { Destination } from "./route.js";
import { Routing } from "./routing.js";
import { Signals } from "./signals.js";
import type { VehicleType } from "./vehicle-types.js";
import { NEVER, NONE, Vehicles } from "./vehicles.js";

/** The state that the passes of the lane traffic share. */
export class TrafficState {
  readonly vehicles: Vehicles;
  readonly queues: Queues;
  readonly reservations: JunctionReservations;
  readonly routing: Routing;
  readonly crossings: Crossings;
  readonly approach: JunctionApproach;
  readonly signals: Signals;
  /** By lane: where traffic stops to let a vehicle merge, and until when. */
  readonly mergeStopAt: Float64Array;
  readonly mergeStopUntilS: Float64Array;
  /** The vehicles that reached a dead end or their destination in this step. */
  readonly arrived: number[] = [];

  constructor(
    readonly map: TrafficMap,
    capacity: number,
    readonly random: Random,
  ) {
    this.vehicles = new Vehicles(capacity);
    this.queues = new Queues(map.ways, this.vehicles);
    this.reservations = new JunctionReservations(map, this.vehicles);
    this.routing = new Routing(map, this.vehicles, this.reservations.bookedM, random);
    this.crossings = new Crossings(map.footways, this.vehicles);
    this.approach = new JunctionApproach(
      map,
      this.vehicles,
      this.queues,
      this.reservations,
      this.routing,
      this.crossings,
    );
    this.signals = new Signals(map);
    this.mergeStopAt = new Float64Array(map.ways.laneCount);
    this.mergeStopUntilS = new Float64Array(map.ways.laneCount).fill(Number.NEGATIVE_INFINITY);
  }

  /** Adds a vehicle on a way without checking for a gap. There must be a free slot. */
  addVehicle(name: string, vehicleType: VehicleType, way: number, position: number, speed: number): number {
    const { vehicles, reservations, queues } = this;
    const { ways } = this.map;
    const i = vehicles.add(
      name,
      vehicleType,
      () => 1 + vehicleType.driver.spread * 1.5 * (this.random() - this.random()),
    );
    const isLane = way < ways.laneCount;
    vehicles.way[i] = way;
    vehicles.position[i] = position;
    vehicles.segment[i] = ways.segmentAt(way, position);
    vehicles.speed[i] = speed;
    vehicles.step[i] = vehicles.lastStep[i] = 0;
    vehicles.setWayAt(i, 0, isLane ? way : ways.from[way]!);
    queues.insert(i, way, queues.after(way, position));
    reservations.book(i, 1);
    if (!isLane) {
      reservations.grant(i, Int32Array.of(way), 1);
      reservations.entered(i, way);
      vehicles.step[i] = 1;
    }
    reservations.planChanged(i);
    if (vehicles.isObstacle(i)) this.routing.obstacles[way]!++;
    return i;
  }

  /** Routes a vehicle to a destination. Returns false, and changes nothing, if there is no route. */
  send(i: number, destination: Destination): boolean {
    const { vehicles, routing } = this;
    const { ways } = this.map;
    const isThere = (step: number) => ways.parallelLanes[vehicles.wayAt(i, step)]?.includes(destination.lane);
    const toGo = destination.position - vehicles.position[i]!;
    const isOnThisLane = isThere(vehicles.step[i]!) && toGo > 0;
    let isOnThePlan = isOnThisLane;
    for (let step = vehicles.step[i]! + 1; step <= vehicles.lastStep[i]!; step++) isOnThePlan ||= isThere(step);
    const connectors = isOnThePlan
      ? new Map()
      : routing.search(vehicles.types[i]!.access, vehicles.lastLane(i), destination.lane, this.metresLeft(i));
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
    return Math.min(map.storageM[vehicles.lastLane(i)]!, vehicles.lineAt[i]! - vehicles.odometer[i]!);
  }

  /** Of all places to which `send` can route a vehicle, the nearest to a point. */
  nearestReachable(i: number, x: number, y: number): Place | undefined {
    const { vehicles, routing } = this;
    const { ways, clearances } = this.map;
    const { access } = vehicles.types[i]!;
    const reachable = routing.reachableLanes(access, vehicles.lastLane(i), this.metresLeft(i));
    for (let step = vehicles.step[i]! + 1; step <= vehicles.lastStep[i]!; step++)
      for (const lane of ways.parallelLanes[vehicles.wayAt(i, step)] ?? []) reachable.add(lane);
    const isAhead = (lane: number, segment: number) =>
      ways.parallelLanes[lane]!.includes(vehicles.way[i]!) && ways.project(segment, x, y) > vehicles.position[i]!;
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
    const { vehicles, reservations, queues } = this;
    const way = vehicles.way[i]!;
    reservations.releaseAfter(i, vehicles.step[i]! + Number(way >= this.map.ways.laneCount));
    reservations.book(i, -1);
    queues.remove(i, way);
    if (vehicles.changesFrom[i] !== NONE) queues.remove(i + vehicles.capacity, vehicles.changesFrom[i]!);
    if (vehicles.isObstacle(i)) this.routing.obstacles[way]!--;
    vehicles.release(i);
  }

  /** @deprecated Use `reservations`. */
  get passages() {
    return this.reservations;
  }

  /** @deprecated Use `mergeStopAt`. */
  get gate() {
    return this.mergeStopAt;
  }

  /** @deprecated Use `mergeStopUntilS`. */
  get gateUntilS() {
    return this.mergeStopUntilS;
  }

  /** @deprecated Use `addVehicle`. */
  put(...given: Parameters<TrafficState["addVehicle"]>) {
    return this.addVehicle(...given);
  }
}
