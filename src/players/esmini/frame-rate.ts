import { stepTime } from "../../formats/index.js";
import { copyFrame, type Frame } from "../../frame/index.js";

/** In real time, esmini takes up to a thousand steps a second. */
const MIN_FRAME_INTERVAL_S = 0.02;
/** No step is this long. The reader leaves such a gap at the start of a very long standstill. */
const GAP_S = 60;

/** At most 50 frames a second. The first and the last stay, and so does every event. */
export async function* limitFrameRate(frames: AsyncIterable<Frame>): AsyncGenerator<Frame> {
  let shownS = Number.NEGATIVE_INFINITY;
  let skipped: Frame | undefined;
  for await (const frame of frames) {
    if (skipped?.events) frame.events = [...skipped.events, ...(frame.events ?? [])];
    skipped = frame.time < shownS + MIN_FRAME_INTERVAL_S ? frame : undefined;
    if (skipped) continue;
    shownS = frame.time;
    yield frame;
  }
  if (skipped) yield skipped;
}

/** Fills a standstill's gap with a frame a second, so that a live run keeps publishing. Ends at a gap that `isFinal`. */
export async function* fillStandstills(frames: AsyncIterable<Frame>, isFinal: () => boolean): AsyncGenerator<Frame> {
  let last: Frame | undefined;
  for await (const frame of frames) {
    if (last && frame.time > last.time + GAP_S) {
      if (isFinal()) return;
      for (let time = last.time + 1; time < frame.time - 0.5; time++)
        yield { ...copyFrame(last), time: stepTime(time), events: undefined };
    }
    // The consumer may change the frame's positions.
    last = copyFrame(frame);
    yield frame;
  }
}
