import type { Frame } from "../../frame/index.js";
import type { Part, Report } from "../part.js";
import { Drivers } from "./drivers.js";
import { leaderSearch } from "./leaders.js";
import { movement, speedControl } from "./motion.js";
import type { Pass } from "./pass.js";
import { Pedestrians } from "./pedestrians.js";
import { Population } from "./population.js";
import { Poses } from "./poses.js";
import type { TrafficState } from "./traffic-state.js";
import type { VehicleType } from "./vehicle-types.js";
import { NEVER } from "./vehicles.js";

/** The interval between a driver's decisions, which are staggered over the fleet. Car following runs in every step. */
const REACTION_S = 0.4;

/** Lets physics move some vehicles in place of `advance`, and update their lane positions. */
export interface PhysicsHooks {
  begin(dtS: number): void;
  /** Once each driver has chosen an acceleration. */
  move(dtS: number): void;
  end(): void;
}

/** Lane traffic, as a list of passes over columns. */
export class Traffic implements Part {
  readonly population: Population;
  readonly pedestrians: Pedestrians;
  private readonly drivers: Drivers;
  readonly poses: Poses;
  bodies: PhysicsHooks | undefined;
  private readonly findLeaders: Pass;
  private readonly controlSpeeds: Pass;
  private readonly advance: Pass;
  private readonly stepsPerDecision: number;
  private steps = 0;

  constructor(
    readonly state: TrafficState,
    fleet: readonly VehicleType[],
    stepS: number,
    private readonly report: Report,
  ) {
    this.stepsPerDecision = Math.max(1, Math.floor(REACTION_S / stepS + 1e-6));
    this.population = new Population(state, fleet);
    this.pedestrians = new Pedestrians(state);
    this.drivers = new Drivers(state, this.stepsPerDecision * stepS);
    this.poses = new Poses(state);
    this.findLeaders = leaderSearch(state);
    this.controlSpeeds = speedControl(state);
    this.advance = movement(state);
  }

  /** @deprecated Use `state`. */
  get street(): TrafficState {
    return this.state;
  }

  step(nowS: number, dtS: number): void {
    const { state } = this;
    this.bodies?.begin(dtS);
    this.population.replenish();
    // Perceive, tick the tree, choose the next lane, reserve the junction, change lanes.
    this.drivers.decide(this.steps++ % this.stepsPerDecision, this.stepsPerDecision, nowS);
    this.findLeaders(dtS);
    this.controlSpeeds(dtS);
    this.bodies?.move(dtS);
    this.advance(dtS);
    this.bodies?.end();
    this.handleArrivals();
    this.pedestrians.step(nowS, dtS);
    state.signals.update(nowS + dtS);
  }

  write(frame: Frame): void {
    this.poses.interpolate();
    this.poses.write(frame);
    this.pedestrians.write(frame);
    frame.signals = this.state.signals.states;
  }

  private handleArrivals(): void {
    const { vehicles, arrived, map } = this.state;
    for (let i = arrived.pop(); i !== undefined; i = arrived.pop()) {
      const route = vehicles.routes[i];
      const isThere = vehicles.odometer[i]! >= vehicles.arrivesAt[i]!;
      if (route && !isThere) this.report("warning", `${vehicles.names[i]} missed its turn, and left at a dead end`);
      else if (route && !route.leaves) this.report("info", `${vehicles.names[i]} has arrived`);
      vehicles.routes[i] = undefined;
      vehicles.arrivesAt[i] = NEVER;
      if (route?.leaves || vehicles.position[i]! > map.ways.length[vehicles.way[i]!]!) this.population.remove(i);
    }
  }
}
