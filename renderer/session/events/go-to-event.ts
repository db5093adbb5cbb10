import type { ListedEvent } from "../../../src/api/index.js";
import { wholeKey } from "../../../src/frame/index.js";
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

/** Brings the camera to where the event's place and its vehicles, as they are at `time`, fill the picture. */
export async function frameEvent(session: Session, event: ListedEvent, time: number, isWanted: () => boolean) {
  const scene = await fetchScene(time);
  if (!isWanted()) return;
  const { position, vehicles } = event;
  const spots = position ? [{ at: position, room: SURROUNDINGS_M }] : [];
  for (let slot = 0; slot < scene.count; slot++) {
    if (!vehicles.includes(wholeKey(scene.names[slot]!))) continue;
    const at: Point = [scene.x[slot]!, scene.y[slot]!, scene.z[slot]!];
    if (position && Math.hypot(at[0] - position[0], at[1] - position[1]) > FURTHEST_M) continue;
    spots.push({ at, room: SURROUNDINGS_M + scene.descriptions[slot]!.boundingBox.length / 2 });
  }
  if (spots.length === 0) return;
  const { stage } = session;
  session.setCamera(session.camera.peek() === "top" ? "top" : "overview");
  const view = stage.getView();
  if (view.elevation < LEAST_ELEVATION) stage.setView({ ...view, elevation: LEAST_ELEVATION });
  const apart = Math.max(...spots.map(({ at }) => Math.hypot(at[0] - spots[0]!.at[0], at[1] - spots[0]!.at[1])));
  stage.frame(
    spots.flatMap(({ at: [x, y, z], room }) =>
      [-1, 1].flatMap((sign): Point[] => [
        [x + sign * (room + BAR_SHARE * apart), y, z],
        [x, y + sign * (room + BAR_SHARE * apart), z],
      ]),
    ),
  );
}
