import { INTERNAL, type SimulatorCommand, type SimulatorStatus } from "../api/index.js";
import {
  type Columns,
  createFrame,
  describe,
  type Frame,
  InputError,
  type SignalStates,
  type VehicleDescription,
} from "../frame/index.js";
import type { RoadNetwork } from "../road/index.js";
import type { Definition } from "../vehicle-manager/index.js";
import type { Behavior } from "./behavior/behaviors.js";
import { createFlow, type FlowOptions } from "./flow-field/create.js";
import type { Flow } from "./flow-field/flow.js";
import { TrafficMap } from "./map/traffic-map.js";
import type { Part, Report } from "./part.js";
import { Physics } from "./physics/physics.js";
import type { PhysicsKit } from "./physics/world.js";
import { seededRandom } from "./random.js";
import { FleetResolver } from "./scenario/fleet-resolver.js";
import { ScenarioController } from "./scenario/scenario-controller.js";
import { BUSY_PER_KM, type Scenario } from "./scenario/schema.js";
import { Adoption } from "./traffic/adoption.js";
import { MAX_OBSTACLES } from "./traffic/obstacles.js";
import { Traffic } from "./traffic/traffic.js";
import { TrafficState } from "./traffic/traffic-state.js";

/** The default number of pedestrians for each kilometre of pavement, and the cap on their total. */
const [PEOPLE_PER_KM, MAX_PEOPLE] = [10, 2000];
/** Vehicles for each kilometre: the most that the user may set, and the jam density. */
const [DENSEST_PER_KM, JAMMED_PER_KM] = [60, 700];
const PERSON = describe({ class: "pedestrian", boundingBox: { length: 0.3, width: 0.5, height: 1.72 } });

/** Another player's last scene, to continue from. Poses are box centres, and every description has a box. */
export interface Inheritance {
  vehicles: Columns<VehicleDescription>;
  signals: SignalStates;
}

export interface SimulationOptions extends Pick<FlowOptions, "scenery"> {
  network: RoadNetwork;
  definitions: readonly Definition[];
  scenario: Scenario;
  report?: Report;
  /** Custom behaviours that the scenario's trees may name. */
  behaviors?: Readonly<Record<string, Behavior>>;
  /** Vehicles to take over, in place of generating a fleet. */
  inheritance?: Inheritance;
  /** Allocates spare slots, so that the user can raise the density. */
  isInteractive?: boolean;
  /** Where the scenario gives a density and no number, the fleet is no larger than this. */
  mostByDensity?: number;
  /** For a scenario that fixes its levels of detail. */
  physics?: PhysicsKit;
}

/** The internal simulator: parts that move with a fixed step, and one seed. It does no I/O and reads no clock. */
export class Simulation {
  readonly stepS: number;
  readonly traffic: Traffic;
  readonly flow: Flow | undefined;
  readonly parts: Part[];
  steps = 0;
  physics: Physics | undefined;
  /** Turns on vehicle physics from the next step. */
  readonly addPhysics: (kit: PhysicsKit) => void;
  /** The time added by steps whose length was not `stepS`. */
  private driftS = 0;
  private readonly output: Frame;

  constructor(options: SimulationOptions) {
    const { network, definitions, scenario, inheritance, report = () => {} } = options;
    const map = new TrafficMap(network, scenario.lateralAcceleration);
    const resolver = new FleetResolver(scenario, map, definitions, options.behaviors);
    const km = map.ways.length.subarray(0, map.ways.laneCount).reduce((sum, metres) => sum + metres, 0) / 1e3;
    const byDensity = Math.ceil((scenario.density ?? BUSY_PER_KM) * (map.ways.drivingKm || km));
    const count =
      inheritance?.vehicles.count ?? scenario.vehicles ?? Math.min(byDensity, options.mostByDensity ?? byDensity);
    const denser = options.isInteractive
      ? Math.min(Math.ceil(DENSEST_PER_KM * map.ways.drivingKm), 4 * (options.mostByDensity ?? count))
      : 0;
    const maxVehicles = Math.max(count, denser, ...scenario.events.map(({ vehicles = 0 }) => vehicles));
    const onRoutes = scenario.routes.some(({ every }) => every) ? JAMMED_PER_KM * km : scenario.routes.length;
    const capacity =
      Math.ceil(Math.min(maxVehicles + onRoutes, JAMMED_PER_KM * km + (inheritance ? count : 0))) + MAX_OBSTACLES;

    const state = new TrafficState(map, capacity, seededRandom(scenario.seed));
    this.stepS = scenario.step;
    this.traffic = new Traffic(state, resolver.fleet(), this.stepS, report);
    this.parts = [new ScenarioController(scenario, resolver, this.traffic, maxVehicles, report), this.traffic];
    this.output = createFrame(INTERNAL, 0, true, count + 16);
    if (inheritance) {
      state.signals.resumeFrom(inheritance.signals, 0);
      this.parts.push(new Adoption(this.traffic, inheritance.vehicles, resolver.defaultTree));
    } else {
      this.traffic.population.fill(count);
      const pavementKm = map.footways.length.reduce((sum, metres) => sum + metres, 0) / 1e3;
      if (scenario.pedestrians && pavementKm === 0) throw new InputError("pedestrians: this road has no pavements");
      this.traffic.pedestrians.populate(
        scenario.pedestrians ?? Math.min(MAX_PEOPLE, Math.round(PEOPLE_PER_KM * pavementKm)),
        PERSON,
      );
    }
    this.flow = createFlow(options, this.parts);
    if (this.flow) this.parts.push(this.flow);
    state.signals.update(0);
    this.addPhysics = (kit) => {
      this.physics = new Physics(kit, this.traffic, resolver, { network, scenario, report, scenery: options.scenery });
      this.parts.push(this.physics);
    };
    if (options.physics) this.addPhysics(options.physics);
  }

  get timeS(): number {
    // Rounded, so that the tenth step of 0.1 s is at 1.
    return Math.round((this.steps * this.stepS + this.driftS) * 1e6) / 1e6;
  }

  step(dtS = this.stepS): void {
    for (const part of this.parts) part.step(this.timeS, dtS);
    this.driftS += dtS - this.stepS;
    this.steps++;
  }

  /** The current pose of every vehicle. The same object is reused by each call. */
  frame(): Frame {
    const { output } = this;
    output.count = 0;
    output.time = this.timeS;
    for (const part of this.parts) part.write(output);
    output.names.length = output.descriptions.length = output.count;
    return output;
  }

  /** In place of `frame`, after a step whose poses are not wanted. It changes no later heading by over 0.0001 rad. */
  skipFrame(): void {
    this.traffic.poses.followHairpins();
  }

  command(command: SimulatorCommand): void {
    for (const part of this.parts) part.command?.(command);
  }

  /** For a paused simulation: finishes what commands began, such as a new flow field, while the time stays the same. */
  settle(): void {
    for (const part of this.parts) part.settle?.();
  }

  status(): SimulatorStatus {
    return Object.assign({}, ...this.parts.map((part) => part.status?.()));
  }
}
