import type { CaptureJob, View } from "../../../src/api/index.js";
import { nameOfKey, type Scene } from "../../../src/frame/index.js";
import { blendViews, rides } from "../../scene/index.js";
import { findVehicles, vehicleKeys, vehicleNear } from "../find-vehicle.js";
import { fetchScene } from "../host-link.js";
import type { Session } from "../session.js";

/** A larger picture is this one magnified, so that text and lines keep their share of it. */
const LAYOUT_HEIGHT_PX = 720;
/** The white line between the halves of a split picture. */
const DIVIDER_PX = 4;

function followedKey({ stage, display }: Session, scene: Scene, { follow, camera }: CaptureJob): string | undefined {
  if (follow === undefined && !rides(camera)) return undefined;
  const labelOf = (controller: string) => display.comparison.labelOf(controller);
  const found = follow === undefined ? [] : findVehicles(scene, follow, labelOf);
  if (found.length > 1) {
    const choices = found.map(({ controller }) => `${labelOf(controller)}/${follow}`).join(" or ");
    throw new Error(`--follow: ${found.length} vehicles are called "${follow}"; say which: ${choices}`);
  }
  const key = follow === undefined ? vehicleNear(scene, stage.getView().target) : found[0]?.key;
  if (key) return key;
  const names = vehicleKeys(scene).map(nameOfKey);
  if (names.length === 0) throw new Error(`there is no vehicle to follow at ${scene.time} s`);
  const some = names.slice(0, 8).join(", ") + (names.length > 8 ? ", …" : "");
  throw new Error(`--follow: no vehicle is called "${follow}" at ${scene.time} s; there are ${some}`);
}

/** The camera at a share of its way through the views. It eases out of each and into the next. */
export function viewAlong(views: readonly View[], share: number): View {
  const place = share * (views.length - 1);
  const leg = Math.max(0, Math.min(Math.floor(place), views.length - 2));
  const t = place - leg;
  return blendViews(views[leg]!, views[leg + 1] ?? views[leg]!, t * t * (3 - 2 * t));
}

/** The job's pictures in turn. What they show depends on the job alone, and not on how long each takes to draw. */
export async function* picturesOf(session: Session, job: CaptureJob): AsyncGenerator<HTMLCanvasElement> {
  const { stage, display } = session;
  const { width, height, times, fps, camera } = job;
  const views = job.views.map((view) => ({ ...view, mode: camera }));
  const magnified = Math.max(1, height / LAYOUT_HEIGHT_PX);
  display.options.value = job;
  const isSplit = display.comparison.mode.value === "split";
  const viewWidth = isSplit ? Math.floor((width - DIVIDER_PX * magnified) / 2) : width;
  stage.resize(viewWidth / magnified, height / magnified, 1);
  const draw = async (scene: Scene, side?: number) => {
    stage.setPart(scene);
    display.show(scene, side);
    await stage.assetsLoaded();
    const picture = stage.capture(viewWidth, height, job.draft);
    display.drawOnPicture(scene, picture, side);
    return picture;
  };
  for (const [index, time] of times.entries()) {
    const whole = await fetchScene(time, { attributes: display.attributes.value });
    let scene = whole;
    await Promise.all([session.showRoadAt(time), display.prepare(time)]);
    if (fps && index > 0) {
      scene = display.filtered(whole, stage.following());
      stage.setScene(scene);
      stage.ease(1 / fps);
      if (views.length > 1) stage.setView(viewAlong(views, index / (times.length - 1)));
    } else {
      // Each picture starts from the same camera, so that it does not depend on the one before.
      stage.setCamera("overview");
      stage.setScene(scene);
      stage.frameAll();
      stage.settle();
      const followed = followedKey(session, job.follow === undefined ? display.filtered(whole, undefined) : whole, job);
      scene = display.filtered(whole, followed);
      stage.setScene(scene);
      stage.setCamera(camera, followed);
      if (views[0]) stage.setView(views[0]);
      stage.settle();
    }
    if (!isSplit) {
      yield await draw(scene);
      continue;
    }
    const picture = Object.assign(document.createElement("canvas"), { width, height });
    const pen = Object.assign(picture.getContext("2d", { willReadFrequently: true })!, { fillStyle: "#fff" });
    pen.fillRect(0, 0, width, height);
    for (const side of [0, 1])
      pen.drawImage(await draw(display.comparison.partOf(scene, side), side), side * (width - viewWidth), 0);
    yield picture;
  }
}

export async function pngOf(picture: HTMLCanvasElement): Promise<Blob> {
  const png = await new Promise<Blob | null>((resolve) => picture.toBlob(resolve));
  if (!png) throw new Error(`the browser cannot make a picture of ${picture.width}x${picture.height} pixels`);
  return png;
}
