import { summaryOf, tryFilter, unknownNameText } from "../../analysis/index.js";
import { type CaptureJob, COLORINGS, isColoring, ROAD_MEASURES } from "../../api/index.js";
import { InputError } from "../../frame/index.js";
import type { Run } from "../runs/run.js";

/** On screen, a choice that does not fit the run has no effect. A picture must not be wrong in silence. */
export function checkJob(
  { colorBy, labelBy, filter, colorRoads, compare, sides = [0, 1] }: CaptureJob,
  run: Run,
): void {
  const attributes = run.catalog.offered;
  if (colorBy !== undefined && !isColoring(colorBy) && !attributes.some(({ name }) => name === colorBy))
    throw new InputError(`--color-by: ${unknownNameText(colorBy, attributes, COLORINGS)}`);
  if (labelBy !== undefined && !summaryOf(labelBy, attributes))
    throw new InputError(`--label-by: ${unknownNameText(labelBy, attributes)}`);
  const { fault } = filter === undefined ? {} : tryFilter(filter, attributes);
  if (fault) throw new InputError(`--filter: ${fault}`);
  if (compare && !run.compared && run.sides.length <= Math.max(...sides))
    throw new InputError(
      `--compare needs two runs of one kind, such as two logs or two configurations; ${run.sides.length > 1 ? `there are ${run.sides.length}` : "there is one"}`,
    );
  if (colorRoads === undefined && compare !== "difference") return;
  const flag = colorRoads === undefined ? "--compare difference" : "--color-roads";
  if (!run.roads.latest.drawn) throw new InputError(`${flag}: there is no road; give it with --net`);
  const hasVehicles = run.timeline.episodes.some((episode) => episode.hasVehicles);
  const known = [...new Set([...(hasVehicles ? ROAD_MEASURES : []), ...run.measurer.attributes])];
  if (known.length === 0)
    throw new InputError(`${flag}: there is neither a run nor an edgeData file to take values from`);
  if (!known.includes(colorRoads ?? "speed"))
    throw new InputError(`${flag}: there is no measure "${colorRoads ?? "speed"}"; there are ${known.join(", ")}`);
}
