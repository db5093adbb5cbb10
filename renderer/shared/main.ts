// First, so that each panel's own styles come after the common ones.
import "../panels/panels.css";
import type { Cut } from "../../src/api/index.js";
import { SharedRun } from "../../src/run/index.js";
import { PANELS } from "../panels/panels.js";
import { showViewer } from "../panels/show-viewer.js";
import { findVehicles } from "../session/find-vehicle.js";
import { setSource } from "../session/host-link.js";
import type { PageState } from "../session/page-state.js";
import { fragmentOf, type Moment, momentOf } from "./fragment.js";
import { nextTurn, ownSource } from "./own-source.js";
import { sayBroken, unpack } from "./unpack.js";

/** Browsers refuse a page that rewrites its address much more often. */
const ADDRESS_EVERY_MS = 500;

/** Settles once the scene that was asked for is on the stage. */
function sceneShown(session: PageState): Promise<void> {
  const { playback, frames } = session;
  return new Promise((resolve) => {
    const stop = frames.subscribe(() =>
      queueMicrotask(() => {
        if (
          !session.state.peek()?.range ||
          playback.isJumping ||
          playback.target.peek() !== undefined ||
          frames.peek() === 0
        )
          return;
        stop();
        resolve();
      }),
    );
  });
}

async function goTo(session: PageState, { camera, follow, views = [], ...moment }: Moment): Promise<void> {
  const { stage, display } = session;
  const place = (followed?: string) => {
    const mode = camera === "top" || (camera && followed) ? camera : "overview";
    if (camera) session.setCamera(mode, followed);
    if (views[0]) stage.setView({ ...views[0], mode });
    stage.settle();
  };
  if (views[0]) place();
  await sceneShown(session);
  const keyOf = (named?: string) =>
    named && findVehicles(session.scene, named, (one) => display.comparison.labelOf(one))[0]?.key;
  if ("selected" in moment) session.select(keyOf(moment.selected));
  if (views[0] || follow || camera === "top") place(keyOf(follow));
}

/** The address follows the page, and the page a link that is pasted over it. */
function keepAddress(session: PageState): void {
  let written = location.hash;
  addEventListener("hashchange", () => {
    const moment = momentOf(location.hash);
    written = location.hash;
    if (moment.at !== undefined) {
      session.playback.pause();
      session.playback.goTo(moment.at);
    }
    void goTo(session, moment);
  });
  // A page in a frame with no address of its own has nowhere to write.
  if (location.protocol === "about:" || location.protocol === "data:") return;
  setInterval(() => {
    const fragment = fragmentOf(session);
    if (fragment === written || written !== location.hash || session.playback.isJumping) return;
    history.replaceState(null, "", fragment);
    written = location.hash;
  }, ADDRESS_EVERY_MS);
}

/** What the reader must know to trust the page's numbers. */
function caveatOf({ step, area }: Cut): string | undefined {
  const parts = [step && `a sample every ${step} s`, area && "the vehicles of one area"].filter(Boolean);
  return parts.length > 0
    ? `This page holds only ${parts.join(", and ")}. Its measures, conflicts and plots are worked out from that.`
    : undefined;
}

async function open(): Promise<void> {
  const run = new SharedRun(new Uint8Array(await unpack("run")), nextTurn);
  const first = Object.assign(run.manifest.first, momentOf(location.hash));
  setSource(ownSource(run, sayBroken));
  const session = showViewer(PANELS.filter(({ needsHost }) => !needsHost));
  await new Promise<void>((resolve) => session.state.subscribe((state) => state && queueMicrotask(resolve)));
  session.display.options.value = first;
  const caveat = caveatOf(run.manifest.cut);
  if (caveat) session.notify("info", caveat);
  await goTo(session, first);
  keepAddress(session);
}

open().catch(sayBroken);
