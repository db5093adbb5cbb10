import type { RigidBody, World } from "@dimforge/rapier3d-deterministic-compat";
import type { Point } from "../../road/index.js";
import type { Builds } from "./design.js";
import { vector } from "./vector.js";

export type Rapier = typeof import("@dimforge/rapier3d-deterministic-compat").default;

/** What physics needs loaded. The simulation itself does no I/O. */
export interface PhysicsKit {
  readonly rapier: Rapier;
  readonly builds: Builds;
}

export const PHYSICS_STEP_S = 1 / 120;

/**
 * Rapier's collision groups: membership in the upper 16 bits, and the filter in the lower. Lane vehicles collide only
 * with free ones, since the lane traffic keeps them clear of all else.
 */
export const GROUPS = { free: 0x1_0007, inLane: 0x2_0001, fixed: 0x4_0001 } as const;

let loading: Promise<Rapier> | undefined;

/** Rapier is megabytes of WebAssembly, so only those who need it wait for it. */
export function loadRapier(): Promise<Rapier> {
  loading ??= import("@dimforge/rapier3d-deterministic-compat").then(async ({ default: rapier }) => {
    await rapier.init();
    return rapier;
  });
  return loading;
}

/** A vehicle, as the world sees it. */
interface Assembly {
  readonly chassis: readonly { body: RigidBody }[];
  prepare(dtS: number): void;
  readBack(dtS: number): void;
}

/** The vehicles with full physics, and what they can hit. */
export class PhysicsWorld {
  readonly bodies: World;
  readonly vehicles = new Set<Assembly>();

  /** Rapier's floats have 24 bits, so it counts from an `origin` near the vehicles. */
  constructor(
    readonly rapier: Rapier,
    readonly origin: Point = vector(0, 0, 0),
    readonly stepS = PHYSICS_STEP_S,
  ) {
    // Each vehicle adds gravity itself, before its tyres are solved.
    this.bodies = new rapier.World(vector(0, 0, 0));
  }

  /** In equal steps of no more than `stepS`. */
  advance(seconds: number): void {
    const steps = Math.ceil(seconds / this.stepS - 1e-3);
    const dtS = seconds / steps;
    this.bodies.timestep = dtS;
    for (let step = 0; step < steps && this.vehicles.size > 0; step++) {
      for (const vehicle of this.vehicles) vehicle.prepare(dtS);
      this.bodies.step();
      for (const vehicle of this.vehicles) vehicle.readBack(dtS);
    }
  }

  remove(vehicle: Assembly): void {
    if (this.vehicles.delete(vehicle)) for (const { body } of vehicle.chassis) this.bodies.removeRigidBody(body);
  }

  free(): void {
    this.bodies.free();
  }
}
