import { wrapAngle } from "../../frame/index.js";
import type { Agent } from "./agent.js";
import type { AgentParameters } from "./agent-parameters.js";
import type { FlowField } from "./field.js";
import { Neighbors } from "./neighbors.js";
import { Cell, type Volume } from "./volume.js";

const MAX_STEP_S = 0.1;
const DIRECTION_INTERVAL_S = 0.5;
const MAX_TURNS = 200;
/** How quickly a velocity and a heading follow what is wanted. */
const RESPONSE_PER_S = 3;

/** Agents that follow a field, keep apart, and slide along solids. */
export class Swarm {
  agents: Agent[] = [];
  arrived = 0;
  private field: FlowField | undefined;
  /** The agents' places, in their order. */
  private readonly neighbors: Neighbors;

  constructor(
    private readonly parameters: AgentParameters,
    isFlat: boolean,
  ) {
    this.neighbors = new Neighbors(parameters.separationDistance, isFlat);
    this.rebuildNeighbors();
  }

  /** False where another is too near. */
  add(agent: Agent): boolean {
    const { neighbors } = this;
    const { x, y, z } = agent;
    const near = neighbors.found.slice(0, neighbors.find(x, y, z, -1));
    if (near.some((other) => neighbors.squaredGap(other, x, y, z) < this.parameters.minDistance ** 2)) return false;
    this.agents.push(agent);
    if (neighbors.isFull) this.rebuildNeighbors();
    else neighbors.add(x, y, z);
    return true;
  }

  clear(): void {
    this.agents = [];
    this.rebuildNeighbors();
  }

  /** `volume` is what is solid now, which a field that is being replaced may not know yet. */
  step(field: FlowField, volume: Volume, dtS: number): void {
    const { speed, minDistance, separationDistance } = this.parameters;
    // In one substep, no agent may skip a cell, or hit one that was outside its search radius.
    const count = Math.ceil(
      dtS / Math.min(MAX_STEP_S, Math.min(0.8, (separationDistance - minDistance) / 2.4) / speed) - 1e-6,
    );
    if (field !== this.field) for (const agent of this.agents) agent.leaf = -1;
    this.field = field;
    for (let n = 0; n < count; n++) {
      const before = this.agents.length;
      for (let i = 0; i < before; i++) this.move(i, field, volume, dtS / count);
      this.agents = this.agents.filter((agent, i) => !(agent.isNearTarget && this.hasArrived(i, field)));
      this.arrived += before - this.agents.length;
      this.rebuildNeighbors();
    }
  }

  /** Has every agent read its direction from a field, without moving. */
  updateDirections(field: FlowField): void {
    for (const agent of this.agents) this.updateDirection(agent, field, DIRECTION_INTERVAL_S);
  }

  /** Moves the agents that are inside a solid to free places beside it, and returns them. */
  leaveSolids(volume: Volume): Agent[] {
    const caught = this.agents.filter(({ x, y, z }) => volume.at(x, y, z) >= Cell.Solid);
    this.agents = this.agents.filter(({ x, y, z }) => volume.at(x, y, z) < Cell.Solid);
    this.rebuildNeighbors();
    for (const agent of caught) {
      const { x, y, z } = agent;
      agent.wasMoved = true;
      // Where that place is taken, it tries others along a spiral.
      for (let turn = 0, isPlaced = false; !isPlaced; turn++) {
        const radius = this.parameters.minDistance * turn;
        const place = volume.nearestFree([x + radius * Math.cos(turn), y + radius * Math.sin(turn), z]);
        if (!place || turn > MAX_TURNS) break;
        [agent.x, agent.y, agent.z] = place;
        isPlaced = this.add(agent);
      }
    }
    return caught;
  }

  private hasArrived(i: number, { targets }: FlowField): boolean {
    return targets.some(([x, y, z]) => this.neighbors.squaredGap(i, x, y, z) < this.parameters.arrivalDistance ** 2);
  }

  private updateDirection(agent: Agent, field: FlowField, dtS: number): void {
    const { x, y, z } = agent;
    const leaf = field.tree.leafAt(x, y, z);
    agent.directionAgeS += dtS;
    if (leaf === agent.leaf && agent.directionAgeS < DIRECTION_INTERVAL_S) return;
    agent.leaf = leaf;
    agent.directionAgeS = 0;
    agent.isStranded = !field.aim(x, y, z);
    // The path cost distinguishes a near target from one just behind a wall.
    agent.isNearTarget = field.bestCost(x, y, z) < 2 * this.parameters.arrivalDistance * (1 + field.volume.at(x, y, z));
    const weight = agent.isStranded ? 0 : 1;
    agent.directionX = weight * field.direction[0]!;
    agent.directionY = weight * field.direction[1]!;
    agent.directionZ = weight * field.direction[2]!;
  }

  private move(i: number, field: FlowField, volume: Volume, dtS: number): void {
    const { neighbors, parameters } = this;
    const { found, places } = neighbors;
    const agent = this.agents[i]!;
    const { x, y, z } = agent;
    const speed = parameters.speed * agent.speedFactor;
    this.updateDirection(agent, field, dtS);
    let wx = agent.directionX;
    let wy = agent.directionY;
    let wz = agent.directionZ;
    const count = neighbors.find(x, y, z, i);
    for (let k = 0; k < count; k++) {
      const other = found[k]!;
      const gap = Math.sqrt(neighbors.squaredGap(other, x, y, z)) || 1;
      const nearness = (parameters.separationDistance - gap) / (parameters.separationDistance - parameters.minDistance);
      const push = (1.5 * nearness * nearness) / gap;
      wx += push * (x - places[3 * other]!);
      wy += push * (y - places[3 * other + 1]!);
      wz += push * (z - places[3 * other + 2]!);
    }
    const scale = speed / Math.max(1, Math.sqrt(wx * wx + wy * wy + wz * wz));
    const dx = scale * wx - agent.vx;
    const dy = scale * wy - agent.vy;
    const dz = scale * wz - agent.vz;
    const share = dtS * Math.min(RESPONSE_PER_S, parameters.acceleration / Math.sqrt(dx * dx + dy * dy + dz * dz));
    agent.vx += share * dx;
    agent.vy += share * dy;
    agent.vz += share * dz;
    agent.ax += RESPONSE_PER_S * (share * dx - agent.ax * dtS);
    agent.ay += RESPONSE_PER_S * (share * dy - agent.ay * dtS);
    this.slide(agent, volume, count, dtS);
    neighbors.move(i, agent.x, agent.y, agent.z);
    const turn = wrapAngle(Math.atan2(agent.vy, agent.vx) - agent.heading);
    const speedShare = Math.min(1, (3 * Math.sqrt(agent.vx * agent.vx + agent.vy * agent.vy)) / speed);
    agent.heading = wrapAngle(agent.heading + turn * speedShare * RESPONSE_PER_S * dtS);
  }

  /** Moves an agent by the part of its velocity that leads into no other agent or solid. */
  private slide(agent: Agent, volume: Volume, count: number, dtS: number): void {
    const { x, y, z } = agent;
    const { neighbors } = this;
    const { found, places } = neighbors;
    const least = this.parameters.minDistance ** 2;
    for (let k = 0; k < count; k++) {
      const other = found[k]!;
      if (neighbors.squaredGap(other, x + agent.vx * dtS, y + agent.vy * dtS, z + agent.vz * dtS) >= least) continue;
      const closing =
        agent.vx * (places[3 * other]! - x) +
        agent.vy * (places[3 * other + 1]! - y) +
        agent.vz * (places[3 * other + 2]! - z);
      const share = (1.01 * Math.max(0, closing)) / (neighbors.squaredGap(other, x, y, z) || 1);
      agent.vx -= share * (places[3 * other]! - x);
      agent.vy -= share * (places[3 * other + 1]! - y);
      agent.vz -= share * (places[3 * other + 2]! - z);
    }
    if (volume.at(x + agent.vx * dtS, y, z) >= Cell.Solid) agent.vx = 0;
    const toX = x + agent.vx * dtS;
    if (volume.at(toX, y + agent.vy * dtS, z) >= Cell.Solid) agent.vy = 0;
    const toY = y + agent.vy * dtS;
    if (volume.at(toX, toY, z + agent.vz * dtS) >= Cell.Solid) agent.vz = 0;
    const toZ = z + agent.vz * dtS;
    for (let k = 0; k < count; k++) {
      if (neighbors.squaredGap(found[k]!, toX, toY, toZ) >= Math.min(least, neighbors.squaredGap(found[k]!, x, y, z)))
        continue;
      agent.vx = agent.vy = agent.vz = 0;
      return;
    }
    agent.x = toX;
    agent.y = toY;
    agent.z = toZ;
  }

  private rebuildNeighbors(): void {
    this.neighbors.clear(this.agents.length);
    for (const { x, y, z } of this.agents) this.neighbors.add(x, y, z);
  }
}
