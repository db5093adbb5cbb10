import type { ListedEvent } from "../../../src/api/index.js";
import { type Scene, wholeKey } from "../../../src/frame/index.js";
import type { Point } from "../../scene/index.js";
import { fetchScene } from "../host-link.js";
import type { Session } from "../session.js";

/** The camera shows so many metres around the event and its vehicles. */
const SURROUNDINGS_M = 14;
/** And this share of the distance between them, since bars cover the picture's top and bottom. */
const BAR_SHARE = 0.3;
/** Radians. From lower down, one vehicle hides the gap to the other. */
const LEAST_ELEVATION = 0.8;
/** A vehicle that is further than this from the event has been teleported. */
const FURTHEST_M = 150;

interface Spot {
  at: Point;
  /** Metres to show around it. */
  room: number;
}

const distanceOf = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);

const outlineOf = ({ at: [x, y, z], room }: Spot) =>
  [-room, room].flatMap((by): Point[] => [
    [x + by, y, z],
    [x, y + by, z],
  ]);

/** Those of the event's vehicles that are near it, in the event's order. */
function vehicleSpots({ position, vehicles }: ListedEvent, scene: Scene) {
  const spots: (Spot & { key: string })[] = [];
  for (let slot = 0; slot < scene.count; slot++) {
    const key = wholeKey(scene.names[slot]!);
    if (!vehicles.includes(key)) continue;
    const at: Point = [scene.x[slot]!, scene.y[slot]!, scene.z[slot]!];
    if (position && distanceOf(at, position) > FURTHEST_M) continue;
    spots.push({ key, at, room: SURROUNDINGS_M + scene.descriptions[slot]!.boundingBox.length / 2 });
  }
  return spots.sort((a, b) => vehicles.indexOf(a.key) - vehicles.indexOf(b.key));
}

/**
 * Brings the camera to where the event's place and its vehicles, as they are at `time`, fill the picture. Two that
 * drive into a conflict together are followed, since a view of their whole way would leave them tiny.
 */
export async function frameEvent(session: Session, event: ListedEvent, time: number, isWanted: () => boolean) {
  const scene = await fetchScene(time);
  if (!isWanted()) return;
  const { position, kind } = event;
  const vehicles = vehicleSpots(event, scene);
  const spots = position ? [{ at: position, room: SURROUNDINGS_M }, ...vehicles] : vehicles;
  if (spots.length === 0) return;
  const { stage } = session;
  const mode = session.camera.peek() === "top" ? "top" : "overview";
  session.setCamera(mode);
  const view = stage.getView();
  if (view.elevation < LEAST_ELEVATION) stage.setView({ ...view, elevation: LEAST_ELEVATION });
  const reachFrom = ({ at }: Spot, others: Spot[]) => Math.max(...others.map((other) => distanceOf(at, other.at)));
  const [first] = vehicles;
  if (kind === "ttc" && first && position && 2 * reachFrom(first, vehicles) < distanceOf(first.at, position)) {
    stage.frame(outlineOf({ at: first.at, room: SURROUNDINGS_M / 2 + reachFrom(first, vehicles) }));
    session.setCamera(mode, first.key);
    return;
  }
  const margin = BAR_SHARE * reachFrom(spots[0]!, spots);
  stage.frame(spots.flatMap(({ at, room }) => outlineOf({ at, room: room + margin })));
}
