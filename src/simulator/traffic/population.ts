import { InputError } from "../../frame/index.js";
import { type Access, USE } from "../map/access.js";
import { type Random, weightedSampler } from "../random.js";
import { QUEUE_MARGIN_M } from "./junction-reservations.js";
import type { TrafficState } from "./traffic-state.js";
import type { VehicleType } from "./vehicle-types.js";
import { NONE } from "./vehicles.js";

type Draw<Item> = (random: Random) => Item;

/** Keeps the fleet at its size: for each vehicle that leaves at a dead end, a new one comes in at another. */
export class Population {
  /** The target size of the fleet, and its current size. Routed vehicles and obstacles are not counted. */
  targetSize = 0;
  size = 0;
  /** Names of routed and adopted vehicles, which the fleet's numbering skips. */
  readonly reservedNames = new Set<string>();
  private readonly isMember: Uint8Array;
  private serial = 0;
  private readonly fleet: VehicleType[];
  private readonly drawType: Draw<VehicleType>;
  private readonly lanes = new Map<Access, { anywhere: Draw<number>; source: Draw<number> | undefined }>();

  constructor(
    private readonly state: TrafficState,
    fleet: readonly VehicleType[],
  ) {
    const { ways, storageM } = state.map;
    this.isMember = new Uint8Array(state.vehicles.capacity);
    for (const access of new Set(fleet.map((vehicleType) => vehicleType.access))) {
      const usable = [...storageM.keys()].filter(
        (lane) => access.use[lane] && access.use[lane] !== USE.ENDS && storageM[lane]! > 3,
      );
      const sources = access.sources.filter((lane) => storageM[lane]! > 8);
      if (usable.length === 0) continue;
      this.lanes.set(access, {
        anywhere: weightedSampler(usable, (lane) => storageM[lane]! * (ways.isForBicyclesOnly(lane) ? 20 : 1)),
        source: sources.length > 0 ? weightedSampler(sources, (lane) => ways.speedLimit[lane]! ** 2) : undefined,
      });
    }
    this.fleet = fleet.filter(({ access, share }) => this.lanes.has(access) && share > 0);
    this.drawType = weightedSampler(this.fleet, ({ share }) => share);
  }

  private nameFor({ description }: VehicleType): string {
    for (;;) {
      const name = `${description.class ?? "vehicle"}-${++this.serial}`;
      if (!this.reservedNames.has(name)) return name;
    }
  }

  /** Counts a vehicle as one of the fleet. */
  register(i: number): void {
    this.isMember[i] = 1;
    this.size++;
  }

  remove(i: number): void {
    this.size -= this.isMember[i]!;
    this.isMember[i] = 0;
    this.state.remove(i);
  }

  /** Spreads standing vehicles over an empty road. */
  fill(count: number): void {
    const { map, random, reservations } = this.state;
    if (count > 0 && this.fleet.length === 0)
      throw new InputError("no lane of this road is open to any vehicle of the fleet");
    const queues = new Map<number, VehicleType[]>();
    const taken = new Float64Array(map.ways.laneCount);
    for (let placed = 0, misses = 0; placed < count; ) {
      const vehicleType = this.drawType(random);
      const lane = this.lanes.get(vehicleType.access)!.anywhere(random);
      if (reservations.canStore(lane, taken[lane]! + vehicleType.length)) {
        taken[lane]! += vehicleType.length + vehicleType.driver.minGap + QUEUE_MARGIN_M;
        if (!queues.get(lane)?.push(vehicleType)) queues.set(lane, [vehicleType]);
        [placed, misses] = [placed + 1, 0];
      } else if (++misses > 2000)
        throw new InputError(`${count} vehicles do not fit on this road, which has room for about ${placed}`);
    }
    // Sorting by lane puts neighbours on the road next to each other in memory.
    for (const [lane, types] of [...queues].sort(([a], [b]) => a - b)) {
      const spare = Math.max(0, map.storageM[lane]! - taken[lane]!) / types.length;
      let end = map.clearances.stopLine[lane]!;
      for (const vehicleType of types) {
        this.register(this.state.addVehicle(this.nameFor(vehicleType), vehicleType, lane, end - spare * random(), 0));
        end -= spare + vehicleType.length + vehicleType.driver.minGap + QUEUE_MARGIN_M;
      }
    }
    this.targetSize = this.size;
  }

  /** Removes vehicles, or inserts them into gaps, at once. */
  resize(count: number): void {
    const { vehicles, random } = this.state;
    this.targetSize = count;
    while (this.size > count) {
      const i = Math.floor(random() * vehicles.slotCount);
      if (this.isMember[i]) this.remove(i);
    }
    for (let tries = 10 * (count - this.size); tries > 0 && this.size < count; tries--) this.spawn(false);
  }

  replenish(): void {
    for (let tries = Math.min(this.targetSize - this.size, 3 + (this.targetSize >> 9)); tries > 0; tries--)
      this.spawn(true);
  }

  private spawn(preferSource: boolean): void {
    const { map, random } = this.state;
    if (this.fleet.length === 0) return;
    const vehicleType = this.drawType(random);
    const { anywhere, source } = this.lanes.get(vehicleType.access)!;
    const isAtASource = preferSource && [...this.lanes.values()].some((lanes) => lanes.source);
    if (isAtASource && !source) return;
    const lane = isAtASource ? source!(random) : anywhere(random);
    const position =
      map.clearances.start[lane]! +
      vehicleType.length +
      (isAtASource ? 0 : random() * (map.storageM[lane]! - vehicleType.length));
    const i = this.insert(vehicleType, lane, position);
    if (i !== NONE) this.register(i);
  }

  /** Puts a vehicle on a lane at a safe speed, if there is a gap for it. Else it returns `NONE`. */
  insert(vehicleType: VehicleType, lane: number, position: number, name?: string): number {
    const { vehicles, queues, reservations, map } = this.state;
    if (vehicles.count === vehicles.capacity || !reservations.hasSpace(lane, vehicleType.length)) return NONE;
    const { minGap, timeGap, braking, desiredSpeed } = vehicleType.driver;
    const leader = queues.after(lane, position);
    const gap = queues.tailAhead(lane, leader) - position - minGap;
    const leaderSpeed = leader === NONE ? 0 : vehicles.speed[vehicles.ownerOf(leader)]!;
    const cruising = Math.min(desiredSpeed, map.ways.speedLimit[lane]!);
    if (gap < Math.min(leaderSpeed, cruising) * timeGap) return NONE;
    const toLine = Math.max(
      0,
      map.clearances.stopLine[lane]! -
        position -
        (vehicleType.access.use[lane] === USE.ENDS ? 3 * vehicleType.length : 0),
    );
    const speed = Math.min(
      cruising,
      gap / timeGap,
      Math.sqrt(leaderSpeed ** 2 + braking * gap),
      Math.sqrt(braking * toLine),
    );
    queues.findFollower(lane, leader);
    const following = queues.follower === NONE ? 0 : vehicles.speed[queues.follower]!;
    const needed = minGap + 0.6 * following + Math.max(0, following ** 2 - speed ** 2) / 8;
    if (position - vehicleType.length - queues.followerPosition < needed) return NONE;
    return this.state.addVehicle(name ?? this.nameFor(vehicleType), vehicleType, lane, position, speed);
  }

  /** @deprecated Use `targetSize`. */
  get wanted() {
    return this.targetSize;
  }

  set wanted(value) {
    this.targetSize = value;
  }

  /** @deprecated Use `register`. */
  enrol(...given: Parameters<Population["register"]>) {
    return this.register(...given);
  }
}
