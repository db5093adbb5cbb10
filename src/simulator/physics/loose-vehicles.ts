import { type SimulatorCommand, towingName } from "../../api/index.js";
import type { RoadNetwork } from "../../road/index.js";
import type { PathIndex } from "../map/path-index.js";
import { Spot } from "../map/paths.js";
import type { Report } from "../part.js";
import type { Cast } from "../scenario/cast.js";
import type { Scenario } from "../scenario/schema.js";
import { objectsOf } from "../scenery.js";
import { type Kind, kindOfDefinition } from "../traffic/kinds.js";
import type { Traffic } from "../traffic/traffic.js";
import { NEVER, NONE } from "../traffic/vehicles.js";
import { linedUp, released } from "./controls.js";
import type { Design } from "./design.js";
import type { Ground } from "./ground.js";
import { type KinematicCollider, KinematicColliders } from "./kinematic-colliders.js";
import { lanePoses } from "./lane-body.js";
import type { Levels } from "./levels.js";
import { Seat } from "./seat.js";
import { StandIns } from "./stand-ins.js";
import { groundOf } from "./terrain.js";
import { Vehicle } from "./vehicle.js";
import { Walls } from "./walls.js";
import { GROUPS, type PhysicsWorld } from "./world.js";

/** A wreck is towed away after this long, or when there are too many. */
const [TOWED_AFTER_S, MOST_WRECKS] = [300, 12];
/** Metres from a loose vehicle within which others are solid; and within which a lane is sought for a new one. */
const [SOLID_M, REACH_M] = [40, 2000];

export interface PhysicsOptions {
  network: RoadNetwork;
  scenario: Scenario;
  report: Report;
  /** The text of SUMO additional files, whose buildings are solid. */
  scenery?: readonly string[];
}

interface Options extends PhysicsOptions {
  index: PathIndex;
  cast: Cast;
  design(kind: Kind): Design | undefined;
}

/** The vehicles that keep to no lane: the one that the user drives, and wrecks. */
export class LooseVehicles {
  readonly all = new Map<string, { vehicle: Vehicle; leftS: number }>();
  readonly standIns: StandIns;
  /** Another player's vehicles. */
  readonly others: KinematicColliders;
  seat: Seat | undefined;
  private readonly colliders: KinematicColliders;
  private land: { ground: Ground; walls: Walls } | undefined;
  private serial = 0;

  constructor(
    private readonly world: PhysicsWorld,
    private readonly traffic: Traffic,
    private readonly levels: Levels,
    private readonly options: Options,
  ) {
    this.standIns = new StandIns(traffic.state, options.index, options.cast.defaultTree);
    this.colliders = new KinematicColliders(world);
    this.others = new KinematicColliders(world);
  }

  private add(name: string, vehicle: Vehicle): Vehicle {
    const { network, index, scenery = [] } = this.options;
    const ground = this.land?.ground ?? groundOf(network, index);
    // A faulty scenery file is not drawn, which the viewer reports, and so it is not solid either.
    const ignore = () => {};
    this.land ??= { ground, walls: new Walls(this.world, ground, objectsOf(network, scenery, ignore)) };
    vehicle.ground = ground;
    for (const { body } of vehicle.chassis) body.collider(0).setCollisionGroups(GROUPS.loose);
    this.all.set(name, { vehicle, leftS: TOWED_AFTER_S });
    return vehicle;
  }

  /** It has a design. */
  takeOffItsLane(i: number): Vehicle {
    const { levels, traffic } = this;
    const { names, kinds } = traffic.state.vehicles;
    const motion = levels.stateOf(i);
    const vehicle =
      motion instanceof Vehicle ? motion : new Vehicle(this.world, this.options.design(kinds[i]!)!, motion);
    levels.bodies.delete(i);
    levels.easing.delete(i);
    traffic.population.remove(i);
    return this.add(names[i]!, vehicle);
  }

  putStandIns(): void {
    for (const [name, { vehicle }] of this.all) this.standIns.put(name, vehicle);
  }

  /** Makes solid whatever is on a lane near a loose vehicle, and has no body of its own to be hit. */
  updateColliders(): void {
    const { way, span, names, kinds, speed } = this.traffic.state.vehicles;
    const { x, y } = this.traffic.poses.poses;
    const places = [...this.all.values()].map(({ vehicle }) => vehicle.poses[0]!);
    const found: KinematicCollider[] = [];
    for (let i = 0; i < span && places.length > 0; i++) {
      if (way[i] === NONE || !places.some((at) => Math.abs(at.x - x[i]!) + Math.abs(at.y - y[i]!) < SOLID_M)) continue;
      if (this.levels.bodies.get(i)?.level !== "full")
        found.push({ name: names[i]!, box: kinds[i]!.box, pose: lanePoses(this.traffic, i)[0]!, speed: speed[i]! });
    }
    this.colliders.set(found);
  }

  step(dtS: number): void {
    for (const [name, entry] of this.all) {
      const { vehicle } = entry;
      this.land!.walls.raiseNear(vehicle.poses[0]!);
      vehicle.isAbandoned = vehicle.isWrecked && vehicle !== this.seat?.vehicle;
      if (vehicle === this.seat?.vehicle) continue;
      Object.assign(vehicle.controls, released(), { brake: 1, handbrake: 1 });
      entry.leftS -= dtS;
      if (entry.leftS <= 0 || this.all.size > MOST_WRECKS) this.remove(name);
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
      for (const name of this.all.keys()) if (name !== this.seat?.name) this.remove(name);
    } else this.seat?.command(command);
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
        : i !== NONE && design(vehicles.kinds[i]!)
          ? this.takeOffItsLane(i)
          : this.all.get(given)?.vehicle;
    if (vehicle) this.seat = new Seat(name, vehicle);
    else if (given === undefined)
      report("warning", "there is no free lane near here, or no car with physics, to drive");
    else report("warning", `${given} cannot be driven: it has no physics in the definition table`);
  }

  /** The table's first car with physics, in the nearest gap. */
  private addOwn(name: string, { x, y }: { x: number; y: number }): Vehicle | undefined {
    const { cast, design: designOf } = this.options;
    const { map, queues } = this.traffic.state;
    const row = cast.definitions.find((one) => one.physics && (one.class ?? "car") === "car");
    const kind = row && kindOfDefinition(map, row, { tree: cast.defaultTree });
    const design = kind && designOf(kind);
    const isUsable = (lane: number) => (kind?.access.use[lane] ? 0 : NEVER);
    const place = map.clearances.laneIndex.nearest(x, y, REACH_M, isUsable);
    if (!design || !place) return undefined;
    const { ways } = map;
    const spot = new Spot();
    const taken = [...this.all.values()].map(({ vehicle }) => vehicle.poses[0]!);
    for (let tries = 0; tries < 60; tries++) {
      const position = place.position + (tries % 2 ? -2 : 2) * tries;
      const leader = queues.after(place.path, position - 12);
      const isClear = leader === NONE || queues.tailOf(leader) > position + 4;
      ways.locate(place.path, position, spot);
      const isFree = [...taken, ...this.others.places].every((at) => Math.hypot(at.x - spot.x, at.y - spot.y) > 9);
      if (position < 0 || position > ways.length[place.path]! || !isClear || !isFree) continue;
      const segment = ways.segmentAt(place.path, position);
      const motion = linedUp(design, 0, spot, ways.heading[segment], ways.pitch[segment]);
      return this.add(name, new Vehicle(this.world, design, motion));
    }
    return undefined;
  }

  /** A sound vehicle is taken away. A damaged one stays, as a wreck. */
  private leaveWheel(): void {
    if (this.seat && !this.seat.vehicle.isDamaged) this.remove(this.seat.name);
    this.seat = undefined;
  }
}
