import { type CaptureJob, messageOf, nameOfKey, type Scene } from "../../src/protocol/index.js";
import { findVehicle, vehicleKeys, vehicleNear } from "./find-vehicle.js";
import { askHost } from "./host-link.js";
import type { Session } from "./session.js";

function followedKey({ stage }: Session, scene: Scene, { follow, camera }: CaptureJob): string | undefined {
  if (follow === undefined && (camera === "overview" || camera === "top")) return undefined;
  const key = follow === undefined ? vehicleNear(scene, stage.getView().target) : findVehicle(scene, follow);
  if (key) return key;
  const names = vehicleKeys(scene).map(nameOfKey);
  if (names.length === 0) throw new Error(`there is no vehicle to follow at ${scene.time} s`);
  const some = names.slice(0, 8).join(", ") + (names.length > 8 ? ", …" : "");
  throw new Error(`--follow: no vehicle is called "${follow}" at ${scene.time} s; there are ${some}`);
}

async function takePicture(session: Session, job: CaptureJob, time: number): Promise<Blob> {
  const { stage, link } = session;
  const scene = await new Promise<Scene>((resolve) => link.requestScene({ at: time }, resolve));
  // Each picture starts from the same camera, so that it does not depend on the one before.
  stage.setCamera("overview");
  session.show(scene);
  stage.frameAll();
  stage.settle();
  stage.setCamera(job.camera, followedKey(session, scene, job));
  if (job.view) stage.setView({ ...job.view, mode: job.camera });
  await stage.assetsLoaded();
  stage.settle();
  const png = await new Promise<Blob | null>((resolve) => stage.capture(job.width, job.height).toBlob(resolve));
  if (!png) throw new Error(`the browser cannot make a picture of ${job.width}x${job.height} pixels`);
  return png;
}

/** Does what the host's `screenshot` asks for, and tells it how that ended. */
export async function doCaptureJob(createSession: () => Session): Promise<void> {
  try {
    const session = createSession();
    const job: CaptureJob = await (await askHost("GET", "capture")).json();
    session.stage.resize(job.width, job.height, 1);
    await new Promise<void>((resolve) => session.state.subscribe((state) => state && resolve()));
    await session.roadLoaded;
    const fault = session.notices.value.find(({ level }) => level === "error");
    if (fault) throw new Error(fault.text);
    for (const [index, time] of job.times.entries()) {
      await askHost("PUT", `capture/result?index=${index}`, await takePicture(session, job, time));
    }
    await askHost("POST", "capture/end", {});
  } catch (error) {
    await askHost("POST", "capture/end", { fault: messageOf(error) });
  }
}
