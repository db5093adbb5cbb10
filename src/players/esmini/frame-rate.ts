import { stepTime } from "../../formats/index.js";
import { copyFrame, type Frame } from "../../frame/index.js";

/** By the clock, esmini takes up to a thousand steps a second. */
const SHORTEST_SHOWN_STEP_S = 0.02;
/** No step is this long. The reader leaves such a gap at the start of a very long standstill. */
const GAP_S = 60;

/** At most 50 frames a second. The first and the last stay. */
export async function* thinned(frames: AsyncIterable<Frame>): AsyncGenerator<Frame> {
  let shownS = Number.NEGATIVE_INFINITY;
  let skipped: Frame | undefined;
  for await (const frame of frames) {
    skipped = frame.time < shownS + SHORTEST_SHOWN_STEP_S ? frame : undefined;
    if (skipped) continue;
    shownS = frame.time;
    yield frame;
  }
  if (skipped) yield skipped;
}

/** Fills a standstill's gap with a frame a second, so that a live run does not fall silent, or ends before a final one. */
export async function* unbroken(frames: AsyncIterable<Frame>, isFinal: () => boolean): AsyncGenerator<Frame> {
  let last: Frame | undefined;
  for await (const frame of frames) {
    if (last && frame.time > last.time + GAP_S) {
      if (isFinal()) return;
      for (let time = last.time + 1; time < frame.time - 0.5; time++)
        yield { ...copyFrame(last), time: stepTime(time) };
    }
    // Whoever takes a frame may move it.
    last = copyFrame(frame);
    yield frame;
  }
}
