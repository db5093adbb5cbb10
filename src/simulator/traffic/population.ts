import { InputError } from "../../frame/index.js";
import { type Access, USE } from "../map/access.js";
import { lottery, type Random } from "../random.js";
import type { Kind } from "./kinds.js";
import { SLACK_M } from "./passages.js";
import type { TrafficState } from "./traffic-state.js";
import { NONE } from "./vehicles.js";

type Draw<Item> = (random: Random) => Item;

/** Keeps the fleet at its size: for each vehicle that leaves at a dead end, a new one comes in at another. */
export class Population {
  /** How many there should be, and how many there are. Vehicles on a scenario's routes and obstacles come on top. */
  wanted = 0;
  size = 0;
  /** Names that others have or will have, which the fleet's numbering skips. */
  readonly reservedNames = new Set<string>();
  private readonly isMember: Uint8Array;
  private serial = 0;
  private readonly fleet: Kind[];
  private readonly drawKind: Draw<Kind>;
  private readonly lanes = new Map<Access, { anywhere: Draw<number>; source: Draw<number> | undefined }>();

  constructor(
    private readonly state: TrafficState,
    fleet: readonly Kind[],
  ) {
    const { ways, room } = state.map;
    this.isMember = new Uint8Array(state.vehicles.capacity);
    for (const access of new Set(fleet.map((kind) => kind.access))) {
      const usable = [...room.keys()].filter(
        (lane) => access.use[lane] && access.use[lane] !== USE.ENDS && room[lane]! > 3,
      );
      const sources = access.sources.filter((lane) => room[lane]! > 8);
      if (usable.length === 0) continue;
      this.lanes.set(access, {
        anywhere: lottery(usable, (lane) => room[lane]! * (ways.isForBicyclesOnly(lane) ? 20 : 1)),
        source: sources.length > 0 ? lottery(sources, (lane) => ways.speedLimit[lane]! ** 2) : undefined,
      });
    }
    this.fleet = fleet.filter(({ access, share }) => this.lanes.has(access) && share > 0);
    this.drawKind = lottery(this.fleet, ({ share }) => share);
  }

  private nameFor({ description }: Kind): string {
    for (;;) {
      const name = `${description.class ?? "vehicle"}-${++this.serial}`;
      if (!this.reservedNames.has(name)) return name;
    }
  }

  /** Counts a vehicle as one of the fleet. */
  enrol(i: number): void {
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
    const { map, random, passages } = this.state;
    if (count > 0 && this.fleet.length === 0)
      throw new InputError("no lane of this road is open to any vehicle of the fleet");
    const queues = new Map<number, Kind[]>();
    const taken = new Float64Array(map.ways.laneCount);
    for (let placed = 0, misses = 0; placed < count; ) {
      const kind = this.drawKind(random);
      const lane = this.lanes.get(kind.access)!.anywhere(random);
      if (passages.holds(lane, taken[lane]! + kind.length)) {
        taken[lane]! += kind.length + kind.driver.minGap + SLACK_M;
        if (!queues.get(lane)?.push(kind)) queues.set(lane, [kind]);
        [placed, misses] = [placed + 1, 0];
      } else if (++misses > 2000)
        throw new InputError(`${count} vehicles do not fit on this road, which has room for about ${placed}`);
    }
    // Neighbours on the road become neighbours in memory.
    for (const [lane, kinds] of [...queues].sort(([a], [b]) => a - b)) {
      const spare = Math.max(0, map.room[lane]! - taken[lane]!) / kinds.length;
      let end = map.clearances.line[lane]!;
      for (const kind of kinds) {
        this.enrol(this.state.put(this.nameFor(kind), kind, lane, end - spare * random(), 0));
        end -= spare + kind.length + kind.driver.minGap + SLACK_M;
      }
    }
    this.wanted = this.size;
  }

  /** Takes vehicles out, or puts them into gaps, at once. */
  resize(count: number): void {
    const { vehicles, random } = this.state;
    this.wanted = count;
    while (this.size > count) {
      const i = Math.floor(random() * vehicles.span);
      if (this.isMember[i]) this.remove(i);
    }
    for (let tries = 10 * (count - this.size); tries > 0 && this.size < count; tries--) this.bringIn(false);
  }

  replenish(): void {
    for (let tries = Math.min(this.wanted - this.size, 3 + (this.wanted >> 9)); tries > 0; tries--) this.bringIn(true);
  }

  private bringIn(atASource: boolean): void {
    const { map, random } = this.state;
    if (this.fleet.length === 0) return;
    const kind = this.drawKind(random);
    const { anywhere, source } = this.lanes.get(kind.access)!;
    const isAtASource = atASource && [...this.lanes.values()].some((lanes) => lanes.source);
    if (isAtASource && !source) return;
    const lane = isAtASource ? source!(random) : anywhere(random);
    const position =
      map.clearances.start[lane]! + kind.length + (isAtASource ? 0 : random() * (map.room[lane]! - kind.length));
    const i = this.insert(kind, lane, position);
    if (i !== NONE) this.enrol(i);
  }

  /** Puts a vehicle on a lane at a safe speed, if there is a gap for it. Else it returns `NONE`. */
  insert(kind: Kind, lane: number, position: number, name?: string): number {
    const { vehicles, queues, passages, map } = this.state;
    if (vehicles.count === vehicles.capacity || !passages.hasRoom(lane, kind.length)) return NONE;
    const { minGap, timeGap, braking, desiredSpeed } = kind.driver;
    const leader = queues.after(lane, position);
    const gap = queues.tailAhead(lane, leader) - position - minGap;
    const leaderSpeed = leader === NONE ? 0 : vehicles.speed[vehicles.ownerOf(leader)]!;
    const cruising = Math.min(desiredSpeed, map.ways.speedLimit[lane]!);
    if (gap < Math.min(leaderSpeed, cruising) * timeGap) return NONE;
    const toLine = Math.max(
      0,
      map.clearances.line[lane]! - position - (kind.access.use[lane] === USE.ENDS ? 3 * kind.length : 0),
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
    if (position - kind.length - queues.followerPosition < needed) return NONE;
    return this.state.put(name ?? this.nameFor(kind), kind, lane, position, speed);
  }
}
