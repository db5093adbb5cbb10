import {
  type Appearance,
  addSlot,
  BUILT_IN_ASSETS,
  type Columns,
  copyState,
  createColumns,
  type Frame,
  type Scene,
  shiftAlongAxes,
  type VehicleClass,
  type VehicleDescription,
  vehicleKey,
} from "../frame/index.js";
import { assetAtLength, naturalFormOf } from "./assets.js";
import { statedClass } from "./classes.js";
import type { Definition } from "./definition.js";
import { everydayColor } from "./everyday-color.js";
import { type Resolution, Resolver } from "./resolver.js";

export interface SpawnedVehicle {
  readonly controller: string;
  readonly name: string;
  readonly key: string;
  /** The description that its player sent. */
  description: VehicleDescription;
  /** The definition that it resolved to, and why. */
  appearance: Appearance;
  /** The generation in which it was last updated. */
  generation: number;
  /** The vehicle that was last updated after this one. Players keep their order, so it saves most look-ups. */
  follower: SpawnedVehicle | undefined;
}

/** How far ahead of the anchor the centre lies, as a share of the length. A car's rear axle is about 28 % behind. */
export const CENTRE_FROM_ANCHOR = { center: 0, front: -0.5, "rear-axle": 0.28 } as const;

/** The `generation` of a removed vehicle. */
const REMOVED = -1;

function classAsDrawn(description: VehicleDescription, definition: Definition): VehicleClass {
  const natural = naturalFormOf(definition.asset).class;
  return description.class ?? definition.class ?? (natural === "other" ? statedClass(description) : natural) ?? natural;
}

/** Holds the spawned vehicles and the available assets, and decides how each vehicle is drawn. */
export class VehicleManager {
  private resolver: Resolver;
  private appearances = new WeakMap<VehicleDescription, Map<string, Appearance>>();
  private readonly byController = new Map<string, Map<string, SpawnedVehicle>>();
  private generation = 0;
  private last: SpawnedVehicle | undefined;
  /** Counts up when the definitions change. */
  revision = 0;
  /** The glTF files beside the table. */
  modelFiles: readonly string[] = [];

  constructor(public definitions: readonly Definition[]) {
    this.resolver = new Resolver(definitions);
  }

  get availableAssets(): string[] {
    return [...BUILT_IN_ASSETS, ...this.modelFiles];
  }

  get spawnedVehicles(): SpawnedVehicle[] {
    return [...this.byController.values()].flatMap((vehicles) => [...vehicles.values()]);
  }

  /** Resolves the spawned vehicles again. */
  setDefinitions(definitions: readonly Definition[]): void {
    this.resolver = new Resolver(definitions);
    this.definitions = definitions;
    this.appearances = new WeakMap();
    this.revision++;
    for (const vehicle of this.spawnedVehicles) {
      vehicle.appearance = this.appearanceOf(vehicle.controller, vehicle.name, vehicle.description);
    }
  }

  resolve(name: string, description: VehicleDescription): Resolution {
    return this.resolver.resolve(name, description);
  }

  classOf(name: string, description: VehicleDescription): VehicleClass {
    if (description.class) return description.class;
    const { definition } = this.resolver.resolve(name, description);
    return classAsDrawn(description, definition);
  }

  /** A known name gives its vehicle. A new one is resolved and spawned. */
  update(controller: string, name: string, description: VehicleDescription): SpawnedVehicle {
    let vehicle = this.last?.follower;
    if (vehicle?.name !== name || vehicle.controller !== controller || vehicle.generation === REMOVED) {
      vehicle = this.vehiclesOf(controller).get(name);
    }
    if (!vehicle) {
      const appearance = this.appearanceOf(controller, name, description);
      vehicle = {
        controller,
        name,
        key: vehicleKey(controller, name),
        description,
        appearance,
        generation: 0,
        follower: undefined,
      };
      this.vehiclesOf(controller).set(name, vehicle);
    } else if (vehicle.description !== description) {
      vehicle.description = description;
      vehicle.appearance = this.appearanceOf(controller, name, description);
    }
    vehicle.generation = this.generation;
    if (this.last) this.last.follower = vehicle;
    this.last = vehicle;
    return vehicle;
  }

  private remove(vehicle: SpawnedVehicle | undefined): void {
    if (!vehicle) return;
    this.vehiclesOf(vehicle.controller).delete(vehicle.name);
    vehicle.generation = REMOVED;
    vehicle.follower = undefined;
  }

  /** Removes the vehicles that were not updated since the last call: those of one controller, or of all. */
  removeUnseen(controller?: string): void {
    for (const vehicles of controller === undefined ? this.byController.values() : [this.vehiclesOf(controller)]) {
      for (const vehicle of vehicles.values()) if (vehicle.generation !== this.generation) this.remove(vehicle);
    }
    for (const [name, vehicles] of this.byController) if (vehicles.size === 0) this.byController.delete(name);
    this.generation++;
  }

  /** Spawns, updates and removes according to the frame, and returns the frame's vehicles as they are drawn. */
  apply(frame: Frame): Scene {
    this.generation++;
    const drawn = createColumns<Appearance>(frame.count);
    for (let slot = 0; slot < frame.count; slot++) {
      const vehicle = this.update(frame.controller, frame.names[slot]!, frame.descriptions[slot]!);
      placeCentre(vehicle, frame, slot, drawn, addSlot(drawn, vehicle.key, vehicle.appearance));
    }
    if (frame.complete) this.removeUnseen(frame.controller);
    for (const name of frame.removed) this.remove(this.vehiclesOf(frame.controller).get(name));
    return Object.assign(drawn, { time: frame.time, signals: frame.signals ?? {}, attributes: frame.attributes });
  }

  private vehiclesOf(controller: string): Map<string, SpawnedVehicle> {
    let vehicles = this.byController.get(controller);
    if (!vehicles) {
      vehicles = new Map();
      this.byController.set(controller, vehicles);
    }
    return vehicles;
  }

  /** It spawns nothing. */
  appearanceOf(controller: string, name: string, description: VehicleDescription): Appearance {
    const { definition, matchedBy, why } = this.resolver.resolve(name, description);
    const natural = naturalFormOf(definition.asset);
    const vehicleClass = classAsDrawn(description, definition);
    const color = description.color ?? definition.color ?? everydayColor(name, vehicleClass);
    const alike = this.appearances.get(description) ?? new Map<string, Appearance>();
    this.appearances.set(description, alike);
    const key = vehicleKey(controller, `${definition.line} ${color} ${why}`);
    const known = alike.get(key);
    if (known) return known;

    const size = (side: "length" | "width" | "height") =>
      description.boundingBox?.[side] || definition.boundingBox[side] || natural.boundingBox[side];
    const appearance: Appearance = {
      controller,
      type: description.type,
      class: vehicleClass,
      definition: definition.name,
      asset: assetAtLength(definition.asset, size("length")),
      matchedBy,
      why,
      boundingBox: { length: size("length"), width: size("width"), height: size("height") },
      color,
      ghost: description.ghost,
      turn: definition.turn,
    };
    alike.set(key, appearance);
    return appearance;
  }
}

/** Copies a sample of this vehicle, moved from its anchor to the centre of the underside of its box. */
export function placeCentre(
  vehicle: SpawnedVehicle,
  from: Columns<VehicleDescription>,
  slot: number,
  to: Columns<unknown>,
  toSlot: number,
): void {
  copyState(from, slot, to, toSlot);
  // A vehicle that has neither a heading nor moved yet faces east.
  if (Number.isNaN(to.heading[toSlot])) to.heading[toSlot] = 0;
  const { anchor } = from.descriptions[slot]!;
  if (anchor) shiftAlongAxes(to, toSlot, CENTRE_FROM_ANCHOR[anchor] * vehicle.appearance.boundingBox.length, 0, 0);
}
