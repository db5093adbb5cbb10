import { wrapAngle } from "../../protocol/index.js";
import type { FlowField } from "./field.js";
import { Cell, type Volume } from "./volume.js";

/** How agents move, in cells and seconds. */
export interface Gait {
  readonly speed: number;
  readonly acceleration: number;
  /** Middles never come nearer than `body`. Within `comfort`, they steer apart. */
  readonly body: number;
  readonly comfort: number;
  /** One who is this near to a target has arrived. */
  readonly arrival: number;
}

/** A place, a velocity in cells a second, and the change of that velocity, smoothed. */
export class Agent {
  vx = 0;
  vy = 0;
  vz = 0;
  ax = 0;
  ay = 0;
  heading = 0.5;
  isStranded = false;
  /** A solid appeared round it in this step, and it was put beside that. */
  wasMoved = false;
  /** The next in its bucket. */
  chained: Agent | undefined;

  constructor(
    readonly name: string,
    public x: number,
    public y: number,
    public z: number,
    /** Its share of the gait's speed. */
    readonly pace: number,
  ) {}
}

const LONGEST_STEP_S = 0.1;
const MOST_TURNS = 200;
/** How quickly a velocity and a heading follow what is wanted. */
const EAGERNESS_PER_S = 3;

/** Agents that follow a field, keep apart, and slide along solids. */
export class Swarm {
  agents: Agent[] = [];
  arrived = 0;
  /** Agents by a hash of their square, which is `comfort` wide. */
  private buckets: (Agent | undefined)[] = new Array(1024).fill(undefined);
  private readonly near: Agent[] = [];

  constructor(private readonly gait: Gait) {}

  /** False where another is too near. */
  add(agent: Agent): boolean {
    const count = this.findNear(agent);
    for (let k = 0; k < count; k++)
      if (squaredGap(this.near[k]!, agent.x, agent.y, agent.z) < this.gait.body ** 2) return false;
    this.agents.push(agent);
    if (this.agents.length > this.buckets.length) this.sort();
    else this.chain(agent);
    return true;
  }

  clear(): void {
    this.agents = [];
    this.sort();
  }

  /** `volume` is what is solid now, which a field that is being replaced may not know yet. */
  step(field: FlowField, volume: Volume, dtS: number): void {
    const { speed, arrival, body, comfort } = this.gait;
    // In one move, nobody may skip a cell, or meet someone who was out of sight.
    const count = Math.ceil(dtS / Math.min(LONGEST_STEP_S, Math.min(0.8, (comfort - body) / 2.4) / speed) - 1e-6);
    // Its cost tells a target that is near from one that is just behind a wall.
    const hasArrived = (agent: Agent) =>
      field.bestCost(agent.x, agent.y, agent.z) < 2 * arrival * (1 + volume.at(agent.x, agent.y, agent.z)) &&
      field.targets.some((target) => squaredGap(agent, ...target) < arrival ** 2);
    for (let n = 0; n < count; n++) {
      for (const agent of this.agents) this.move(agent, field, volume, dtS / count);
      const before = this.agents.length;
      this.agents = this.agents.filter((agent) => !hasArrived(agent));
      this.arrived += before - this.agents.length;
      this.sort();
    }
  }

  /** Puts those round whom a solid has appeared beside it. */
  leaveSolids(volume: Volume): void {
    const caught = this.agents.filter(({ x, y, z }) => volume.at(x, y, z) >= Cell.Solid);
    this.agents = this.agents.filter(({ x, y, z }) => volume.at(x, y, z) < Cell.Solid);
    this.sort();
    for (const agent of caught) {
      const { x, y, z } = agent;
      agent.wasMoved = true;
      // Where that place is taken, it tries others along a spiral.
      for (let turn = 0, isPlaced = false; !isPlaced; turn++) {
        const reach = this.gait.body * turn;
        const place = volume.nearestFree([x + reach * Math.cos(turn), y + reach * Math.sin(turn), z]);
        if (!place || turn > MOST_TURNS) break;
        [agent.x, agent.y, agent.z] = place;
        isPlaced = this.add(agent);
      }
    }
  }

  private move(agent: Agent, field: FlowField, volume: Volume, dtS: number): void {
    const { near, gait } = this;
    const { x, y, z } = agent;
    const speed = gait.speed * agent.pace;
    agent.isStranded = !field.aim(x, y, z);
    const urge = agent.isStranded ? 0 : 1;
    let wx = urge * field.direction[0]!;
    let wy = urge * field.direction[1]!;
    let wz = urge * field.direction[2]!;
    const count = this.findNear(agent);
    for (let k = 0; k < count; k++) {
      const other = near[k]!;
      const gap = Math.sqrt(squaredGap(other, x, y, z)) || 1;
      const push = (1.5 * ((gait.comfort - gap) / (gait.comfort - gait.body)) ** 2) / gap;
      wx += push * (x - other.x);
      wy += push * (y - other.y);
      wz += push * (z - other.z);
    }
    const scale = speed / Math.max(1, Math.sqrt(wx * wx + wy * wy + wz * wz));
    const dx = scale * wx - agent.vx;
    const dy = scale * wy - agent.vy;
    const dz = scale * wz - agent.vz;
    const share = dtS * Math.min(EAGERNESS_PER_S, gait.acceleration / Math.sqrt(dx * dx + dy * dy + dz * dz));
    agent.vx += share * dx;
    agent.vy += share * dy;
    agent.vz += share * dz;
    agent.ax += EAGERNESS_PER_S * (share * dx - agent.ax * dtS);
    agent.ay += EAGERNESS_PER_S * (share * dy - agent.ay * dtS);
    this.slide(agent, volume, count, dtS);
    const turn = wrapAngle(Math.atan2(agent.vy, agent.vx) - agent.heading);
    const haste = Math.min(1, (3 * Math.sqrt(agent.vx * agent.vx + agent.vy * agent.vy)) / speed);
    agent.heading = wrapAngle(agent.heading + turn * haste * EAGERNESS_PER_S * dtS);
  }

  /** Moves by the part of its velocity that leads into nobody and nothing. */
  private slide(agent: Agent, volume: Volume, count: number, dtS: number): void {
    const { x, y, z } = agent;
    const least = this.gait.body ** 2;
    for (let k = 0; k < count; k++) {
      const other = this.near[k]!;
      if (squaredGap(other, x + agent.vx * dtS, y + agent.vy * dtS, z + agent.vz * dtS) >= least) continue;
      const closing = agent.vx * (other.x - x) + agent.vy * (other.y - y) + agent.vz * (other.z - z);
      const share = (1.01 * Math.max(0, closing)) / (squaredGap(other, x, y, z) || 1);
      agent.vx -= share * (other.x - x);
      agent.vy -= share * (other.y - y);
      agent.vz -= share * (other.z - z);
    }
    if (volume.at(x + agent.vx * dtS, y, z) >= Cell.Solid) agent.vx = 0;
    const toX = x + agent.vx * dtS;
    if (volume.at(toX, y + agent.vy * dtS, z) >= Cell.Solid) agent.vy = 0;
    const toY = y + agent.vy * dtS;
    if (volume.at(toX, toY, z + agent.vz * dtS) >= Cell.Solid) agent.vz = 0;
    const toZ = z + agent.vz * dtS;
    for (let k = 0; k < count; k++) {
      if (squaredGap(this.near[k]!, toX, toY, toZ) >= Math.min(least, squaredGap(this.near[k]!, x, y, z))) continue;
      agent.vx = agent.vy = agent.vz = 0;
      return;
    }
    agent.x = toX;
    agent.y = toY;
    agent.z = toZ;
  }

  /** Fills `near` with those within `comfort`, and gives their number. */
  private findNear(agent: Agent): number {
    const { comfort } = this.gait;
    let count = 0;
    for (let k = 0; k < 9; k++) {
      const bucket = this.bucketAt(agent.x + ((k % 3) - 1) * comfort, agent.y + (((k / 3) | 0) - 1) * comfort);
      for (let other = this.buckets[bucket]; other !== undefined; other = other.chained)
        if (other !== agent && squaredGap(other, agent.x, agent.y, agent.z) < comfort * comfort)
          this.near[count++] = other;
    }
    return count;
  }

  private bucketAt(x: number, y: number): number {
    const { comfort } = this.gait;
    return (Math.floor(x / comfort) + 229 * Math.floor(y / comfort)) & (this.buckets.length - 1);
  }

  private chain(agent: Agent): void {
    const bucket = this.bucketAt(agent.x, agent.y);
    agent.chained = this.buckets[bucket];
    this.buckets[bucket] = agent;
  }

  private sort(): void {
    if (this.agents.length > this.buckets.length) this.buckets = new Array(4 * this.buckets.length);
    this.buckets.fill(undefined);
    for (const agent of this.agents) this.chain(agent);
  }
}

function squaredGap(agent: Agent, x: number, y: number, z: number): number {
  return (agent.x - x) ** 2 + (agent.y - y) ** 2 + (agent.z - z) ** 2;
}
