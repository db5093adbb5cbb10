import {
  type Appearance,
  addSlot,
  type BuiltInAsset,
  type Carriages,
  copyState,
  createColumns,
  FLAG,
  partKey,
  type Scene,
  shiftAlongAxes,
  type VehicleDescription,
} from "../frame/index.js";
import type { Episode } from "../timeline/index.js";
import { isModelFile, naturalFormOf, placeCentre, type SpawnedVehicle } from "../vehicle-manager/index.js";
import { PathBehind } from "./path-behind.js";

/** A rigid part of a long vehicle. `from` and `to` are metres behind the vehicle's front, along its path. */
interface Part {
  appearance: Appearance;
  from: number;
  to: number;
  /** A train's far end has a cab that faces backward. */
  reversed: boolean;
}

const FOLLOWERS: Record<string, BuiltInAsset> = {
  bus: "bus-rear",
  truck: "trailer",
  "tractor-unit": "trailer",
  tram: "tram-middle",
  "rail-car": "rail-coach",
  locomotive: "freight-wagon",
  "freight-wagon": "freight-wagon",
};
/** A freight train's wagons, in blocks of a kind. The list repeats. */
const WAGONS = (["freight-wagon", "container-wagon", "tank-wagon"] as const).flatMap((wagon) => [wagon, wagon, wagon]);
/** Longer than this many times its model, a vehicle that the player did not split is split all the same. */
const MAX_STRETCH = 1.35;
/** How much of a train's gap between two carriages is left open. Its gangways fill the rest. */
const RAIL_GAP_M = 0.25;
const SHORTEST_BENDING_M = 9;

function partsOf(whole: Appearance, carriages: Carriages | undefined): Part[] {
  const { asset, boundingBox } = whole;
  const { length } = boundingBox;
  const follower = Object.hasOwn(FOLLOWERS, asset)
    ? FOLLOWERS[asset]!
    : isModelFile(asset) && carriages
      ? asset
      : undefined;
  const natural = naturalFormOf(asset).boundingBox.length;
  if (!follower || (!carriages && length < MAX_STRETCH * natural + (asset === "truck" ? 2 : 0))) return [];
  const {
    locomotiveLength = natural,
    carriageLength = naturalFormOf(follower).boundingBox.length,
    carriageGap = 0.5,
  } = carriages ?? {};
  const part = (partAsset: string, from: number, to: number, reversed = false): Part => ({
    appearance: { ...whole, asset: partAsset, wholeLength: length, boundingBox: { ...boundingBox, length: to - from } },
    ...{ from, to, reversed },
  });
  if (length < locomotiveLength + carriageGap + 2) return [];
  // SUMO's "locomotive" is only the cab. The chassis reaches on under the trailer.
  if (asset === "tractor-unit") {
    const cab = Math.min(locomotiveLength + carriageGap, 2.6);
    return [part(asset, 0, Math.min(natural, length * 0.6)), part(follower, cab, length)];
  }
  // As sumo-gui does, fit a whole number of carriages to the length.
  const count = Math.min(200, Math.max(1, Math.round((length - locomotiveLength) / (carriageLength + carriageGap))));
  const pitch = (length - locomotiveLength) / count;
  const isFreight = follower === "freight-wagon";
  const onRails = isFreight || asset === "tram" || asset === "rail-car";
  const gap = onRails ? Math.min(carriageGap, RAIL_GAP_M) : asset === "bus" ? 0 : Math.min(carriageGap, pitch / 2);
  const followers = Array.from({ length: count }, (_, at) => {
    const isCab = onRails && !isFreight && at === count - 1;
    return part(
      isCab ? asset : isFreight ? WAGONS[at % WAGONS.length]! : follower,
      locomotiveLength + at * pitch + gap,
      locomotiveLength + (at + 1) * pitch,
      isCab,
    );
  });
  return [part(isFreight ? "locomotive" : asset, 0, locomotiveLength), ...followers];
}

/** The parts as they are drawn. A rigid vehicle has none. */
export function bendingPartsOf(appearance: Appearance, { anchor, carriages }: VehicleDescription): Part[] {
  // Players that give a centre, as esmini does, send each trailer as a vehicle of its own.
  return appearance.boundingBox.length < SHORTEST_BENDING_M || (anchor !== "front" && !carriages)
    ? []
    : partsOf(appearance, carriages);
}

/** How far back to look for a path: a vehicle that has stood for longer is drawn straight after a seek. */
const LOOK_BACK_UPDATES = 600_000;

interface Long {
  vehicle: SpawnedVehicle;
  slot: number;
  parts: Part[];
  path: PathBehind;
}

/** Splits trains, trams, bendy buses and trailer trucks into parts that follow the path that their front took. */
export class Articulation {
  private readonly parts = new WeakMap<Appearance, Part[]>();
  /** Kept while time runs on, so that only the newest frames have to be read. */
  private readonly paths = new WeakMap<SpawnedVehicle, PathBehind>();
  private readonly front = createColumns<unknown>();

  /** `toRoad` moves a slot from the episode's coordinates into the scene's. */
  split(
    scene: Scene,
    first: number,
    vehicles: readonly SpawnedVehicle[],
    episode: Episode,
    time: number,
    toRoad: (columns: typeof this.front) => void,
  ): void {
    const long: Long[] = [];
    vehicles.forEach((vehicle, index) => {
      const { appearance, description } = vehicle;
      if (appearance.boundingBox.length < SHORTEST_BENDING_M) return;
      const parts = this.parts.get(appearance) ?? bendingPartsOf(appearance, description);
      this.parts.set(appearance, parts);
      if (parts.length === 0) return;
      const known = this.paths.get(vehicle);
      const path = known && known.episode === episode && known.newestS <= time ? known : new PathBehind(episode);
      this.paths.set(vehicle, path);
      long.push({ vehicle, slot: first + index, parts, path });
    });
    if (long.length > 0) this.readPaths(long, episode, time, toRoad);
    for (const each of long) this.place(scene, each);
  }

  private readPaths(
    long: readonly Long[],
    episode: Episode,
    time: number,
    toRoad: (columns: typeof this.front) => void,
  ): void {
    const { front } = this;
    const open = new Map(long.map((each) => [each.vehicle.name, each]));
    let budget = LOOK_BACK_UPDATES;
    for (const frame of episode.framesUpTo(time)) {
      for (const [name, { path }] of open) if (frame.time <= path.newestS) open.delete(name);
      for (let slot = 0; slot < frame.count && open.size > 0; slot++) {
        const each = open.get(frame.names[slot]!);
        if (!each) continue;
        const { length } = each.vehicle.appearance.boundingBox;
        placeCentre(each.vehicle, frame, slot, front, 0);
        shiftAlongAxes(front, 0, length / 2, 0, 0);
        toRoad(front);
        if (!each.path.addEarlier(front, frame.time, length)) open.delete(each.vehicle.name);
      }
      budget -= frame.count + 20;
      if (open.size === 0 || budget < 0) break;
      // A vehicle that this complete frame lacks did not exist yet.
      if (frame.complete)
        for (const [name, { path }] of open) if (path.earliestAddedS !== frame.time) open.delete(name);
    }
    for (const { path, vehicle } of long) path.join(vehicle.appearance.boundingBox.length);
  }

  private place(scene: Scene, { vehicle, slot, parts, path }: Long): void {
    const { front } = this;
    copyState(scene, slot, front, 0);
    shiftAlongAxes(front, 0, vehicle.appearance.boundingBox.length / 2, 0, 0);
    const pointAt = path.from(front);
    parts.forEach(({ appearance, from, to, reversed }, index) => {
      const partSlot = index === 0 ? slot : addSlot(scene, partKey(vehicle.key, index), appearance);
      scene.descriptions[partSlot] = appearance;
      copyState(front, 0, scene, partSlot);
      const [ahead, behind] = [pointAt(from), pointAt(to)];
      const [dx, dy, dz] = [ahead.x - behind.x, ahead.y - behind.y, ahead.z - behind.z];
      [scene.x[partSlot], scene.y[partSlot], scene.z[partSlot]] = [ahead.x, ahead.y, ahead.z];
      scene.heading[partSlot] = Math.atan2(dy, dx);
      scene.pitch[partSlot] = -Math.atan2(dz, Math.hypot(dx, dy));
      shiftAlongAxes(scene, partSlot, (from - to) / 2, 0, 0);
      if (!reversed) return;
      scene.heading[partSlot]! += Math.PI;
      scene.pitch[partSlot]! *= -1;
      scene.speed[partSlot]! *= -1;
      scene.flags[partSlot]! &= FLAG.teleported;
    });
  }
}
