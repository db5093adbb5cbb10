import { type SimulatorCommand, towingName } from "../../api/index.js";
import type { RoadNetwork } from "../../road/index.js";
import type { PathIndex } from "../map/path-index.js";
import { MutablePoint } from "../map/paths.js";
import type { Report } from "../part.js";
import type { FleetResolver } from "../scenario/fleet-resolver.js";
import type { Scenario } from "../scenario/schema.js";
import { objectsOf } from "../scenery.js";
import type { Traffic } from "../traffic/traffic.js";
import { type VehicleType, vehicleTypeOfDefinition } from "../traffic/vehicle-types.js";
import { NEVER, NONE } from "../traffic/vehicles.js";
import { releasedControls, straightState } from "./controls.js";
import type { Design } from "./design.js";
import type { DetailLevels } from "./detail-levels.js";
import { DriverInput } from "./driver-input.js";
import type { Ground } from "./ground.js";
import { type KinematicCollider, KinematicColliders } from "./kinematic-colliders.js";
import { lanePoses } from "./lane-body.js";
import { LaneProxies } from "./lane-proxies.js";
import { StaticColliders } from "./static-colliders.js";
import { groundOf } from "./terrain.js";
import { Vehicle } from "./vehicle.js";
import { GROUPS, type PhysicsWorld } from "./world.js";

/** A wreck is towed away after this long, or when there are too many. */
const [TOWED_AFTER_S, MAX_WRECKS] = [300, 12];
/**
 * The metres from a free vehicle within which others get colliders, and within which a lane is sought for a new one.
 */
const [COLLIDER_RANGE_M, LANE_SEARCH_M] = [40, 2000];

export interface PhysicsOptions {
  network: RoadNetwork;
  scenario: Scenario;
  report: Report;
  /** The text of SUMO additional files, whose buildings are solid. */
  scenery?: readonly string[];
}

interface Options extends PhysicsOptions {
  index: PathIndex;
  resolver: FleetResolver;
  design(vehicleType: VehicleType): Design | undefined;
}

/** The vehicles that are not bound to a lane: the one that the user drives, and wrecks. */
export class FreeVehicles {
  readonly all = new Map<string, { vehicle: Vehicle; leftS: number }>();
  readonly proxies: LaneProxies;
  /** Another player's vehicles. */
  readonly others: KinematicColliders;
  driverInput: DriverInput | undefined;
  private readonly colliders: KinematicColliders;
  private environment: { ground: Ground; staticColliders: StaticColliders } | undefined;
  private serial = 0;

  constructor(
    private readonly world: PhysicsWorld,
    private readonly traffic: Traffic,
    private readonly levels: DetailLevels,
    private readonly options: Options,
  ) {
    this.proxies = new LaneProxies(traffic.state, options.index, options.resolver.defaultTree);
    this.colliders = new KinematicColliders(world);
    this.others = new KinematicColliders(world);
  }

  private add(name: string, vehicle: Vehicle): Vehicle {
    const { network, index, scenery = [] } = this.options;
    const ground = this.environment?.ground ?? groundOf(network, index);
    // A faulty scenery file is not drawn, which the viewer reports, and so it is not solid either.
    const ignore = () => {};
    this.environment ??= {
      ground,
      staticColliders: new StaticColliders(this.world, ground, objectsOf(network, scenery, ignore)),
    };
    vehicle.ground = ground;
    for (const { body } of vehicle.chassis) body.collider(0).setCollisionGroups(GROUPS.free);
    this.all.set(name, { vehicle, leftS: TOWED_AFTER_S });
    return vehicle;
  }

  /** The vehicle must have a design. */
  detachFromLane(i: number): Vehicle {
    const { levels, traffic } = this;
    const { names, types } = traffic.state.vehicles;
    const motion = levels.stateOf(i);
    const vehicle =
      motion instanceof Vehicle ? motion : new Vehicle(this.world, this.options.design(types[i]!)!, motion);
    levels.bodies.delete(i);
    levels.easing.delete(i);
    traffic.population.remove(i);
    return this.add(names[i]!, vehicle);
  }

  addProxies(): void {
    for (const [name, { vehicle }] of this.all) this.proxies.put(name, vehicle);
  }

  /** Gives a collider to each lane vehicle near a free vehicle, unless it has full physics. */
  updateColliders(): void {
    const { way, slotCount, names, types, speed } = this.traffic.state.vehicles;
    const { x, y } = this.traffic.poses.poses;
    const places = [...this.all.values()].map(({ vehicle }) => vehicle.poses[0]!);
    const found: KinematicCollider[] = [];
    for (let i = 0; i < slotCount && places.length > 0; i++) {
      if (way[i] === NONE || !places.some((at) => Math.abs(at.x - x[i]!) + Math.abs(at.y - y[i]!) < COLLIDER_RANGE_M))
        continue;
      if (this.levels.bodies.get(i)?.level !== "full")
        found.push({ name: names[i]!, box: types[i]!.box, pose: lanePoses(this.traffic, i)[0]!, speed: speed[i]! });
    }
    this.colliders.set(found);
  }

  step(dtS: number): void {
    for (const [name, entry] of this.all) {
      const { vehicle } = entry;
      this.environment!.staticColliders.createNear(vehicle.poses[0]!);
      vehicle.isAbandoned = vehicle.isWrecked && vehicle !== this.driverInput?.vehicle;
      if (vehicle === this.driverInput?.vehicle) continue;
      Object.assign(vehicle.controls, releasedControls(), { brake: 1, handbrake: 1 });
      entry.leftS -= dtS;
      if (entry.leftS <= 0 || this.all.size > MAX_WRECKS) this.remove(name);
    }
  }

  private remove(name: string): void {
    this.world.remove(this.all.get(name)!.vehicle);
    this.all.delete(name);
  }

  command(command: SimulatorCommand): void {
    if (command.command === "take-wheel") this.takeWheel(command.name && towingName(command.name), command);
    else if (command.command === "leave-wheel") this.leaveWheel();
    else if (command.command === "clear-obstacles") {
      for (const name of this.all.keys()) if (name !== this.driverInput?.name) this.remove(name);
    } else this.driverInput?.command(command);
  }

  private takeWheel(given: string | undefined, at: { x: number; y: number }): void {
    const { vehicles } = this.traffic.state;
    const { design, report } = this.options;
    this.leaveWheel();
    this.traffic.poses.interpolate();
    const i = given === undefined ? NONE : vehicles.slotOf(given);
    const name = given ?? `you${this.serial++ ? `-${this.serial}` : ""}`;
    const vehicle =
      given === undefined
        ? this.addOwn(name, at)
        : i !== NONE && design(vehicles.types[i]!)
          ? this.detachFromLane(i)
          : this.all.get(given)?.vehicle;
    if (vehicle) this.driverInput = new DriverInput(name, vehicle);
    else if (given === undefined)
      report("warning", "there is no free lane near here, or no car with physics, to drive");
    else report("warning", `${given} cannot be driven: it has no physics in the definition table`);
  }

  /** The table's first car with physics, in the nearest gap. */
  private addOwn(name: string, { x, y }: { x: number; y: number }): Vehicle | undefined {
    const { resolver, design: designOf } = this.options;
    const { map, queues } = this.traffic.state;
    const row = resolver.definitions.find((one) => one.physics && (one.class ?? "car") === "car");
    const vehicleType = row && vehicleTypeOfDefinition(map, row, { tree: resolver.defaultTree });
    const design = vehicleType && designOf(vehicleType);
    const isUsable = (lane: number) => (vehicleType?.access.use[lane] ? 0 : NEVER);
    const place = map.clearances.laneIndex.nearest(x, y, LANE_SEARCH_M, isUsable);
    if (!design || !place) return undefined;
    const { ways } = map;
    const spot = new MutablePoint();
    const taken = [...this.all.values()].map(({ vehicle }) => vehicle.poses[0]!);
    for (let tries = 0; tries < 60; tries++) {
      const position = place.position + (tries % 2 ? -2 : 2) * tries;
      const leader = queues.after(place.path, position - 12);
      const isClear = leader === NONE || queues.tailOf(leader) > position + 4;
      ways.locate(place.path, position, spot);
      const isFree = [...taken, ...this.others.places].every((at) => Math.hypot(at.x - spot.x, at.y - spot.y) > 9);
      if (position < 0 || position > ways.length[place.path]! || !isClear || !isFree) continue;
      const segment = ways.segmentAt(place.path, position);
      const motion = straightState(design, 0, spot, ways.heading[segment], ways.pitch[segment]);
      return this.add(name, new Vehicle(this.world, design, motion));
    }
    return undefined;
  }

  /** An undamaged vehicle is removed. A damaged one stays as a wreck. */
  private leaveWheel(): void {
    if (this.driverInput && !this.driverInput.vehicle.isDamaged) this.remove(this.driverInput.name);
    this.driverInput = undefined;
  }
}
