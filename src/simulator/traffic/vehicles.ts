import { interactionTerm } from "./idm.js";
import type { Kind } from "./kinds.js";
import type { Route } from "./route.js";

/** A vehicle's plan is a ring of this many ways: those that its tail may still be on, and those it has passage for. */
export const PLAN_SIZE = 32;
export const LONGEST_PLAN = 20;
export const NONE = -1;
export const NEVER = Number.POSITIVE_INFINITY;

/**
 * The lane traffic's columns. A vehicle keeps its slot for life. Units are metres and seconds, and
 * positions are those of the front bumper, along its way. Things
 * ahead are kept as the odometer's reading on reaching them, so that they stay true as it drives on.
 */
export class Vehicles {
  /** Slots from here on were never used. Below it, an empty slot's `way` is `NONE`. */
  span = 0;
  private readonly freeSlots: number[] = [];
  readonly names: string[] = [];
  readonly kinds: Kind[] = [];
  readonly routes: (Route | undefined)[] = [];

  readonly way: Int32Array;
  /** The segment of its way that it is on. */
  readonly segment: Int32Array;
  /** By node: a vehicle's slot or, `capacity` further on, its shadow on the lane that it is leaving. */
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
  readonly closing: Float32Array;

  readonly plan: Int32Array;
  /** The steps of the plan that are its way, and the last lane that it has passage to. */
  readonly step: Int32Array;
  readonly lastStep: Int32Array;
  /** The connector that it means to take from there, which may start on a neighbouring lane. */
  readonly nextConnector: Int32Array;
  /** How many connectors it has traced past its last step. They wait in the ring, so that it keeps to them. */
  readonly traced: Uint8Array;
  /** Odometer readings: the last lane's line, where it chooses to stop, and its destination. */
  readonly lineAt: Float64Array;
  readonly haltAt: Float64Array;
  readonly arrivesAt: Float64Array;
  /** For the bends and limits of the ways ahead, speed² + 2 · `EASY_BRAKING` · odometer must stay below this. */
  readonly speedBudget: Float64Array;

  /** A node, with the metres to its tail. */
  readonly leader: Int32Array;
  readonly gap: Float64Array;
  readonly leaderSpeed: Float64Array;

  /** The lane that it is leaving, or `NONE`; the odometer when it began; the metres that its front takes. */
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
  /** When it came to stand at the line, and until when it hears a siren. */
  readonly waitingSinceS: Float64Array;
  readonly sirenUntilS: Float64Array;
  readonly sirenLane: Int32Array;
  /** Until then it has nothing to decide. */
  readonly restsUntilS: Float64Array;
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
    this.closing = floats();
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
    this.restsUntilS = doubles();
    this.turnIndicator = bytes();
    this.laneIndicator = bytes();
  }

  get count(): number {
    return this.span - this.freeSlots.length;
  }

  /** `vary` gives a factor near 1 each time that it is called. The caller puts the vehicle on a way. */
  add(name: string, kind: Kind, vary: () => number): number {
    const i = this.freeSlots.pop() ?? this.span++;
    const { driver } = kind;
    this.names[i] = name;
    this.kinds[i] = kind;
    this.routes[i] = undefined;
    this.length[i] = kind.length;
    this.desiredSpeed[i] = driver.desiredSpeed * vary();
    this.speedFactor[i] = vary() * (kind.hasSiren ? 1.3 : 1);
    this.timeGap[i] = driver.timeGap * vary();
    this.minGap[i] = driver.minGap;
    this.maxAcceleration[i] = driver.acceleration * vary();
    this.braking[i] = driver.braking * vary();
    this.closing[i] = 0.5 / Math.sqrt(this.maxAcceleration[i]! * this.braking[i]!);
    this.haltAt[i] = this.arrivesAt[i] = this.waitingSinceS[i] = this.gap[i] = NEVER;
    this.leader[i] = this.changesFrom[i] = this.nextConnector[i] = this.state[i] = NONE;
    this.acceleration[i] =
      this.sirenUntilS[i] =
      this.nextChangeS[i] =
      this.turnIndicator[i] =
      this.laneIndicator[i] =
        0;
    this.laneWish[i] = this.enter[i] = this.halt[i] = this.keepBack[i] = 0;
    this.restsUntilS[i] = 0;
    this.pace[i] = 1;
    return i;
  }

  release(i: number): void {
    this.way[i] = NONE;
    // Whoever still watches this odometer to see a junction cleared now finds it so.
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

  /** The m/s² by which IDM has it brake for a leader. */
  hindrance(i: number, gap: number, leaderSpeed: number): number {
    const { speed, minGap, timeGap, closing, maxAcceleration } = this;
    return maxAcceleration[i]! * interactionTerm(speed[i]!, leaderSpeed, gap, minGap[i]!, timeGap[i]!, closing[i]!);
  }

  isObstacle(i: number): boolean {
    return this.desiredSpeed[i] === 0;
  }
}
