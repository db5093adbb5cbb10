import { CONFLICT_KINDS, type ComparedCounts, type ComparedEventsRequest, type SuppliedSide } from "../../api/index.js";
import { isUnder, sceneTimeOf } from "./event-list.js";
import type { MergedEvent } from "./merge.js";

interface Found {
  all: readonly MergedEvent[];
  /** Without those of the files that were opened beside the logs. */
  ofLogs(): readonly MergedEvent[];
}

/** A file of SUMO's own tells of more than poses do, so it counts only if each side has one. */
export function comparedEvents(
  found: Found,
  origins: readonly SuppliedSide[],
  { sides, span, thresholds }: ComparedEventsRequest,
) {
  const isCounted = (event: MergedEvent) =>
    isUnder(event, thresholds) &&
    (!span || (sceneTimeOf(event) >= span.begin - 1e-6 && sceneTimeOf(event) <= span.end + 1e-6));
  const compare = (kinds: readonly string[], format: string): ComparedCounts => {
    const countsIn = (events: readonly MergedEvent[]) => {
      const counted = events.filter((event) => kinds.includes(event.kind) && isCounted(event));
      return sides.map((side) => counted.filter(({ clock }) => side.includes(clock.controller)).length);
    };
    const hasFile = sides.map((side) =>
      origins.some(
        ({ controllers, supplements }) =>
          supplements?.includes(format) && controllers.some((one) => side.includes(one)),
      ),
    );
    const [counts, side] = [countsIn(found.all), hasFile.indexOf(true)];
    if (side < 0 || hasFile.every(Boolean)) return { counts, withFiles: side >= 0 };
    return { counts: countsIn(found.ofLogs()), withFiles: false, leftOut: { side, count: counts[side]! } };
  };
  return { conflicts: compare(CONFLICT_KINDS, "sumo-ssm"), collisions: compare(["collision"], "sumo-collisions") };
}
