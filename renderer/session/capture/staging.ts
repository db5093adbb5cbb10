import type { CaptureJob, View } from "../../../src/api/index.js";
import { nameOfKey, type Scene } from "../../../src/frame/index.js";
import { blendViews, rides } from "../../scene/index.js";
import { FONT_FAMILY } from "../display/pen.js";
import { findVehicles, vehicleKeys, vehicleNear } from "../find-vehicle.js";
import { fetchScene } from "../host-link.js";
import type { Session } from "../session.js";

/** A larger picture is this one magnified, so that text and lines keep their share of it. */
const LAYOUT_PX = { width: 1280, height: 720 };
/** In a small picture the cards shrink with it, down to where their text can still be read. */
const LEAST_CARD_SCALE = 0.68;
/** Of the picture's height. */
const PLOT_SHARE = 0.36;
/** The line between the halves of a split picture. */
const DIVIDER_PX = 4;

/** How a picture is cut up. */
export interface Layout {
  /** The picture's pixels to a CSS pixel. */
  magnified: number;
  /** By how much more the cards are enlarged, which go by the picture's area. */
  cardScale: number;
  /** Of the whole picture, or of each half of a split one, in its pixels. */
  viewWidth: number;
  /** The rest, below, is the plot's. */
  viewHeight: number;
}

/** What one picture shows: one scene, or one for each `side`, `left` pixels from its left. */
export interface Staged {
  layout: Layout;
  parts: { scene: Scene; side: number | undefined; left: number }[];
}

function layoutOf({ width, height, plot }: CaptureJob, isSplit: boolean): Layout {
  const magnified = Math.max(1, Math.min(width, height) / LAYOUT_PX.height);
  const byArea = Math.sqrt((width * height) / (LAYOUT_PX.width * LAYOUT_PX.height));
  const viewWidth = isSplit ? Math.floor((width - DIVIDER_PX * magnified) / 2) : width;
  return {
    magnified,
    cardScale: Math.max(LEAST_CARD_SCALE, byArea) / magnified,
    viewWidth,
    viewHeight: plot ? Math.round(height * (1 - PLOT_SHARE)) : height,
  };
}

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

/** Sets the camera for each of the job's times in turn. It depends on the job alone, and not on how long drawing takes. */
export async function* stagedScenes(session: Session, job: CaptureJob): AsyncGenerator<Staged> {
  const { stage, display } = session;
  const { width, times, fps, camera, orbit = 0 } = job;
  const views = job.views.map((view) => ({ ...view, mode: camera }));
  display.options.value = job;
  await document.fonts.load(`12px ${FONT_FAMILY}`);
  const isSplit = display.comparison.mode.value === "split";
  const layout = layoutOf(job, isSplit);
  stage.resize(layout.viewWidth / layout.magnified, layout.viewHeight / layout.magnified, 1);
  if (views.length === 0) await session.framing.learn();
  const fetchAt = (time: number) => fetchScene(time, { attributes: display.attributes.value });
  let next: Promise<Scene> | undefined;
  for (const [index, time] of times.entries()) {
    const whole = await (next ?? fetchAt(time));
    // The host makes the next scene while this one is drawn. If that fails, it is told when it is wanted.
    next = index + 1 < times.length ? fetchAt(times[index + 1]!) : undefined;
    next?.catch(() => {});
    let scene = whole;
    await Promise.all([session.showRoadAt(time), display.prepare(time)]);
    await session.background.loaded;
    if (fps && index > 0) {
      scene = display.filtered(whole, stage.following());
      stage.setScene(scene);
      // A whole turn ends one frame before it began, so that the film can repeat.
      const turn = (orbit * Math.PI) / 180 / times.length;
      if (turn) stage.turn(turn);
      stage.ease(1 / fps);
      if (views.length > 1) {
        const view = viewAlong(views, index / (times.length - 1));
        stage.setView({ ...view, azimuth: view.azimuth + index * turn });
      }
    } else {
      // Each picture starts from the same camera, so that it does not depend on the one before.
      stage.setCamera(camera === "top" ? camera : "overview");
      stage.setScene(scene);
      stage.frameAll(undefined, fps ? "traffic" : "actors");
      stage.settle();
      const followed = followedKey(session, job.follow === undefined ? display.filtered(whole, undefined) : whole, job);
      scene = display.filtered(whole, followed);
      stage.setScene(scene);
      stage.setCamera(camera, followed);
      if (views[0]) stage.setView(views[0]);
      stage.settle();
    }
    stage.hideLayers(display.hidden.value);
    await stage.tilesLoaded(layout.viewWidth, layout.viewHeight);
    const halves = () =>
      [0, 1].map((side) => ({
        scene: display.comparison.partOf(scene, side),
        side,
        left: side * (width - layout.viewWidth),
      }));
    yield { layout, parts: isSplit ? halves() : [{ scene, side: undefined, left: 0 }] };
  }
}
