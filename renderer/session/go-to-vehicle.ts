import type { FoundVehicle } from "../../src/api/index.js";
import { nameOfKey } from "../../src/frame/index.js";
import { clockAt } from "./clock.js";
import { runSource } from "./host-link.js";
import type { Session } from "./session.js";

export const isInScene = ({ scene }: Session, key: string): boolean =>
  scene.names.lastIndexOf(key, scene.count - 1) >= 0;

/** Selects and follows it. One that is not on the road now is shown, paused, at the time when it comes. */
export function goToVehicle(session: Session, { key, from }: Pick<FoundVehicle, "key" | "from">): void {
  const { playback, state, camera } = session;
  if (!isInScene(session, key)) {
    const left = clockAt(playback.time.value, state.value?.runs);
    playback.pause();
    playback.seek(from);
    session.notify(
      "info",
      `${nameOfKey(key)} was not on the road at ${left}. This is ${clockAt(from, state.value?.runs)}, when it sets out.`,
      "search",
    );
  }
  session.select(key);
  session.setCamera(camera.value, key);
}

export async function findAndGoTo(session: Session, key: string): Promise<void> {
  const found = await runSource("GET vehicles", { query: { text: nameOfKey(key), at: session.playback.time.value } });
  const stay = found.find((one) => one.key === key);
  if (stay) goToVehicle(session, stay);
  else session.notify("info", `This run has no vehicle called ${nameOfKey(key)}.`, "search");
}
