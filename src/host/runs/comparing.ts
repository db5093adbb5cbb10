import type { RequestOf } from "../../api/index.js";
import { copyFrame, InputError, numberedController, type ReadItem } from "../../frame/index.js";
import type { Episode } from "../../timeline/index.js";
import type { Run } from "./run.js";
import { attachmentsOf } from "./saving.js";
import { readInto, reportingFailure } from "./sources.js";
import type { Viewer } from "./viewer.js";

type Pick = RequestOf<"POST compare", never>["body"]["picks"][number];

interface Part {
  run: Run;
  episodes: Episode[];
  label: string;
}

/** `episode` counts those with vehicles, from 0. */
function partOf(viewer: Viewer, { run: id, episode: index }: Pick): Part {
  const run = id === undefined ? viewer.current : viewer.runOf(id);
  const { episodes } = run.timeline;
  if (index === undefined) {
    if (episodes.length === 0) throw new InputError(`${run.name || "this run"} has nothing to compare yet`);
    return { run, episodes: [...episodes], label: run.label };
  }
  const withVehicles = episodes.filter(({ hasVehicles }) => hasVehicles);
  const episode = withVehicles[index];
  if (!episode) throw new InputError(`there is no episode ${index + 1}; the run has ${withVehicles.length}`);
  return { run, episodes: [episode], label: episode.clock.label ?? `Episode ${index + 1}` };
}

/** A part's frames under other names. Its first episode begins at its own time, so that two runs of one scenario coincide. */
async function* itemsOf({ run, episodes }: Part, names: ReadonlyMap<string, string>): AsyncGenerator<ReadItem> {
  const [{ start, clock: first }] = episodes as [Episode];
  for (const item of attachmentsOf(run.roads.at(start + first.offset), undefined, first.controller))
    if (names.has(item.controller)) yield { ...item, controller: names.get(item.controller)! };
  for (const episode of episodes) {
    const controller = names.get(episode.clock.controller)!;
    yield { kind: "offset", controller, seconds: episode.clock.offset - first.offset };
    for (let time = Number.NEGATIVE_INFINITY, { end } = episode; time < end; await run.breathe()) {
      if (run.closed.aborted) throw new InputError(`${run.name} was closed before it was copied`);
      const [frame] = episode.framesAfter(time);
      if (!frame) break;
      time = frame.time;
      if (!frame.endsEpisode) yield { kind: "frame", frame: { ...copyFrame(frame), controller } };
    }
  }
}

/** Makes a run of copies of two runs or episodes, as far as they have got. It settles when they are copied. */
export async function compare(viewer: Viewer, picks: readonly Pick[]): Promise<Run> {
  const parts = picks.map((pick) => partOf(viewer, pick));
  const taken = new Set<string>();
  const renamed = parts.map(({ episodes }) => {
    const controllers = [...new Set(episodes.map(({ clock }) => clock.controller))];
    return new Map(
      controllers.map((controller) => {
        let name = controller;
        for (let index = 1; taken.has(name); index++) name = numberedController(controller, index);
        taken.add(name);
        return [controller, name];
      }),
    );
  });
  const run = viewer.createRun({ drape: viewer.options.drape });
  run.background.copyFrom(parts[0]!.run.background);
  run.compared = parts.map(({ label, run: { origins } }, side) => ({
    label: side > 0 && label === parts[0]!.label ? `${label} (2)` : label,
    controllers: [...renamed[side]!.values()],
    supplements: origins.flatMap(({ supplements = [] }) => (picks[side]!.episode === undefined ? supplements : [])),
  }));
  const items = (async function* () {
    for (const [side, part] of parts.entries()) yield* itemsOf(part, renamed[side]!);
  })();
  const copied = reportingFailure(run, readInto(run, run.inputs, items));
  viewer.show(run, true);
  await copied;
  return run;
}
