import type { Timeline } from "../../timeline/index.js";
import type { Notices } from "../notices.js";
import { temporaryPlace } from "./disk-store.js";

const WARNING_SHARE = 0.75;

const gigabytes = (bytes: number) => `${Number((bytes / 1e9).toPrecision(2))} GB`;

/** Gives a function to call after each live frame. It warns before the run loses its oldest frames, and when it does. */
export function spaceWatch({ live }: Timeline, notices: Notices): () => void {
  const told = new Set<string>();
  const warn = (stage: string, text: () => string) => {
    if (!told.has(stage)) notices.add("warning", text(), "live cap");
    told.add(stage);
  };
  return () => {
    const { bytes, capBytes, roomBytes, diskFault, hasDropped } = live;
    const cap = `${capBytes / 1e9} GB`;
    const save = "Save it to another disk to keep them; TMPDIR chooses the folder";
    if (hasDropped && diskFault)
      warn("dropping", () => `${diskFault}, so the live run's oldest frames are being dropped, as few as make room`);
    else if (hasDropped)
      warn(
        "dropping",
        () =>
          `the live run has filled its disk space (at most ${cap}, in ${temporaryPlace()}), and its oldest frames are being dropped`,
      );
    else if (diskFault) warn("full", () => `${diskFault}, so the live run will soon lose its oldest frames. ${save}`);
    else if (bytes <= WARNING_SHARE * roomBytes) return;
    else if (roomBytes < capBytes)
      warn(
        "near",
        () =>
          `${temporaryPlace()} has only ${gigabytes(roomBytes - bytes)} left, and the live run will then lose its oldest frames. ${save}`,
      );
    else
      warn(
        "near",
        () =>
          `the live run is nearing its ${cap} of disk space, and will then lose its oldest frames. Save it to keep them; --live-cap sets the space`,
      );
  };
}
