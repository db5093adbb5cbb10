import { interactionTerm } from "./idm.js";
import type { Route } from "./route.js";
import type { VehicleType } from "./vehicle-types.js";

/**
 * A vehicle's plan is a ring buffer of this many ways: those that its tail may still be on, and those that it has
 * reserved.
 */
export const PLAN_SIZE = 32;
export const MAX_PLAN = 20;
export const NONE = -1;
export const NEVER = Number.POSITIVE_INFINITY;

/**
 * The vehicles of the lane traffic, as a struct of arrays. A vehicle keeps its slot for life. Units are metres and
 * seconds, and a position is the front bumper's along its way. Places ahead are stored as odometer readings, which stay
 * valid as the vehicle moves.
 */
export class Vehicles {
  /** The number of slots ever used. Among them, an empty slot's `way` is `NONE`. */
  slotCount = 0;
  private readonly freeSlots: number[] = [];
  readonly names: string[] = [];
  readonly types: VehicleType[] = [];
  readonly routes: (Route | undefined)[] = [];

  readonly way: Int32Array;
  /** The segment of its way that it is on. */
  readonly segment: Int32Array;
  /** By node. A node is a vehicle's slot or, at slot + `capacity`, its shadow on the lane that it is leaving. */
  readonly position: Float64Array;
  /** Never goes back, even when the slot gets a new vehicle. */
  readonly odometer: Float64Array;
  readonly speed: Float64Array;
  readonly acceleration: Float64Array;
  readonly length: Float64Array;

  readonly desiredSpeed: Float64Array;
  /** The share of the speed limit that it drives at. */
  readonly speedFactor: Float32Array;
  readonly timeGap: Float32Array;
  readonly minGap: Float32Array;
  readonly maxAcceleration: Float32Array;
  readonly braking: Float32Array;
  /** 1 / (2 √(a b)). */
  readonly brakingFactor: Float32Array;

  readonly plan: Int32Array;
  /** Indices into the plan: the current way, and the last reserved lane. */
  readonly step: Int32Array;
  readonly lastStep: Int32Array;
  /** The connector that it means to take from there, which may start on a neighbouring lane. */
  readonly nextConnector: Int32Array;
  /**
   * How many connectors it has traced beyond its last step. They are stored in the plan, so that it keeps its choice.
   */
  readonly traced: Uint8Array;
  /** Odometer readings: the last lane's line, where it chooses to stop, and its destination. */
  readonly lineAt: Float64Array;
  readonly haltAt: Float64Array;
  readonly arrivesAt: Float64Array;
  /** For the bends and limits of the ways ahead, speed² + 2 · `COMFORTABLE_BRAKING` · odometer must stay below this. */
  readonly speedBudget: Float64Array;

  /** The leader's node, the gap to its tail, and its speed. */
  readonly leader: Int32Array;
  readonly gap: Float64Array;
  readonly leaderSpeed: Float64Array;

  /** A lane change: the old lane, or `NONE`; the odometer at its start; and its length in metres. */
  readonly changesFrom: Int32Array;
  readonly changeStart: Float64Array;
  readonly changeLength: Float32Array;
  readonly nextChangeS: Float64Array;

  /** The blackboard: `STATE` bits, and the controls that outlast a tick. */
  readonly state: Int16Array;
  readonly pace: Float32Array;
  readonly laneWish: Uint8Array;
  readonly enter: Uint8Array;
  readonly halt: Uint8Array;
  readonly keepBack: Uint8Array;
  /** When it stopped at the line, and until when it hears a siren. */
  readonly waitingSinceS: Float64Array;
  readonly sirenUntilS: Float64Array;
  readonly sirenLane: Int32Array;
  /** The time of the driver's next decision. */
  readonly nextDecisionS: Float64Array;
  /** `FLAG` bits for the turn ahead, and for the lane that it wants. */
  readonly turnIndicator: Uint8Array;
  readonly laneIndicator: Uint8Array;

  constructor(readonly capacity: number) {
    const bytes = () => new Uint8Array(capacity);
    const integers = () => new Int32Array(capacity);
    const floats = () => new Float32Array(capacity);
    const doubles = () => new Float64Array(capacity);
    this.way = integers();
    this.segment = integers();
    this.position = new Float64Array(2 * capacity);
    this.odometer = doubles();
    this.speed = doubles();
    this.acceleration = doubles();
    this.length = doubles();
    this.desiredSpeed = doubles();
    this.speedFactor = floats();
    this.timeGap = floats();
    this.minGap = floats();
    this.maxAcceleration = floats();
    this.braking = floats();
    this.brakingFactor = floats();
    this.plan = new Int32Array(PLAN_SIZE * capacity);
    this.step = integers();
    this.lastStep = integers();
    this.nextConnector = integers();
    this.traced = bytes();
    this.lineAt = doubles();
    this.haltAt = doubles();
    this.arrivesAt = doubles();
    this.speedBudget = doubles();
    this.leader = integers();
    this.gap = doubles();
    this.leaderSpeed = doubles();
    this.changesFrom = integers();
    this.changeStart = doubles();
    this.changeLength = floats();
    this.nextChangeS = doubles();
    this.state = new Int16Array(capacity);
    this.pace = floats();
    this.laneWish = bytes();
    this.enter = bytes();
    this.halt = bytes();
    this.keepBack = bytes();
    this.waitingSinceS = doubles();
    this.sirenUntilS = doubles();
    this.sirenLane = integers();
    this.nextDecisionS = doubles();
    this.turnIndicator = bytes();
    this.laneIndicator = bytes();
  }

  get count(): number {
    return this.slotCount - this.freeSlots.length;
  }

  /** `vary` gives a factor near 1 each time that it is called. The caller puts the vehicle on a way. */
  add(name: string, vehicleType: VehicleType, vary: () => number): number {
    const i = this.freeSlots.pop() ?? this.slotCount++;
    const { driver } = vehicleType;
    this.names[i] = name;
    this.types[i] = vehicleType;
    this.routes[i] = undefined;
    this.length[i] = vehicleType.length;
    this.desiredSpeed[i] = driver.desiredSpeed * vary();
    this.speedFactor[i] = vary() * (vehicleType.hasSiren ? 1.3 : 1);
    this.timeGap[i] = driver.timeGap * vary();
    this.minGap[i] = driver.minGap;
    this.maxAcceleration[i] = driver.acceleration * vary();
    this.braking[i] = driver.braking * vary();
    this.brakingFactor[i] = 0.5 / Math.sqrt(this.maxAcceleration[i]! * this.braking[i]!);
    this.haltAt[i] = this.arrivesAt[i] = this.waitingSinceS[i] = this.gap[i] = NEVER;
    this.leader[i] = this.changesFrom[i] = this.nextConnector[i] = this.state[i] = NONE;
    this.acceleration[i] =
      this.sirenUntilS[i] =
      this.nextChangeS[i] =
      this.turnIndicator[i] =
      this.laneIndicator[i] =
        0;
    this.laneWish[i] = this.enter[i] = this.halt[i] = this.keepBack[i] = 0;
    this.nextDecisionS[i] = 0;
    this.pace[i] = 1;
    return i;
  }

  release(i: number): void {
    this.way[i] = NONE;
    // Junctions that wait for this vehicle to clear them read its odometer, and now find it far away.
    this.odometer[i]! += 1e4;
    this.freeSlots.push(i);
  }

  slotOf(name: string): number {
    return this.names.findIndex((other, i) => other === name && this.way[i] !== NONE);
  }

  ownerOf(node: number): number {
    return node < this.capacity ? node : node - this.capacity;
  }

  wayAt(i: number, step: number): number {
    return this.plan[i * PLAN_SIZE + (step & (PLAN_SIZE - 1))]!;
  }

  setWayAt(i: number, step: number, way: number): void {
    this.plan[i * PLAN_SIZE + (step & (PLAN_SIZE - 1))] = way;
  }

  lastLane(i: number): number {
    return this.wayAt(i, this.lastStep[i]!);
  }

  /** IDM's braking term for a leader, in m/s². */
  idmDeceleration(i: number, gap: number, leaderSpeed: number): number {
    const { speed, minGap, timeGap, brakingFactor, maxAcceleration } = this;
    return (
      maxAcceleration[i]! * interactionTerm(speed[i]!, leaderSpeed, gap, minGap[i]!, timeGap[i]!, brakingFactor[i]!)
    );
  }

  isObstacle(i: number): boolean {
    return this.desiredSpeed[i] === 0;
  }

  /** @deprecated Use `slotCount`. */
  get span() {
    return this.slotCount;
  }

  /** @deprecated Use `types`. */
  get kinds() {
    return this.types;
  }
}
