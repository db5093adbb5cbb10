import { createWriteStream, existsSync, mkdirSync } from "node:fs";
import { basename, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { setImmediate as nextTurn } from "node:timers/promises";
import * as z from "zod";
import { besideFile, readText, temporaryFolder } from "../../files/index.js";
import { Inputs, mcapWriter, parseSumoConfig } from "../../formats/index.js";
import { InputError, withFile } from "../../frame/index.js";
import { untilStopped } from "../../players/index.js";
import type { Viewer } from "../runs/viewer.js";
import { type Routes, readJson, sendBytes } from "./http.js";

/** On the wall clock. */
const SHORT_RUN_S = 60;

/** A road, types or signal states belong to what is open. Anything that has vehicles of its own takes its place. */
function addsToWhatIsOpen({ recordings, simulators }: Inputs): boolean {
  return simulators === 0 && recordings.every(({ reader }) => reader.isSupplement);
}

/** A browser sends only the files that were picked. SUMO would name the others by a temporary path. */
async function demandNamedFiles(config: string): Promise<void> {
  const name = basename(config);
  const { nets, routes, additionals } = await withFile(name, async () => parseSumoConfig(await readText(config)));
  const missing = [...nets, ...routes, ...additionals].filter((named) => !existsSync(besideFile(config, named)));
  if (missing.length === 0) return;
  throw new InputError(
    `${name} needs ${missing.join(", ")}, and a browser hands over only the files that you pick. ` +
      `Pick them all at once if they share its folder, or run: roadstage ${name}`,
  );
}

/** Opening files, the road, and saving the run. */
export function runRoutes(viewer: Viewer): Routes {
  let uploads: ReturnType<typeof temporaryFolder> | undefined;
  return {
    "GET road": ({ response }) => sendBytes(response, "application/octet-stream", viewer.world.roads.mesh ?? ""),
    "GET road/sketch": ({ response }) =>
      sendBytes(response, "application/octet-stream", viewer.world.roads.sketch ?? ""),

    /** A browser tells no paths, so it sends the files. Those of one batch lie together, and so find each other. */
    "PUT upload": async ({ request, query }) => {
      const name = (query.get("name") ?? "").replace(/^\.*$|[\\/:\p{Cc}]/gu, "_");
      uploads ??= temporaryFolder();
      const folder = join(uploads.path, (query.get("batch") ?? "").replace(/\W/g, ""));
      mkdirSync(folder, { recursive: true });
      await withFile(name, () => pipeline(request, createWriteStream(join(folder, name))));
      viewer.uploads.add(join(folder, name));
      return { path: join(folder, name) };
    },

    /** Answers `{ unsaved: true }`, and opens nothing, if that would cost a live run and `discard` is not set. */
    "POST open": async ({ request }) => {
      const schema = z.object({
        paths: z.array(z.string()),
        add: z.boolean().optional(),
        discard: z.boolean().optional(),
      });
      const { paths, add, discard } = await readJson(request, schema);
      const given = await Inputs.of(paths, {}, () => {});
      const supplements = paths.length > 0 && addsToWhatIsOpen(given);
      const { live, recordings } = viewer.state();
      const toRun = add && recordings > 0 ? [] : given.sumoConfigs;
      for (const config of toRun) if (viewer.uploads.has(config)) await demandNamedFiles(config);
      const added = supplements ? await Inputs.of(paths, {}, viewer.notices.warn) : undefined;
      if (added?.recordings.length === 0 && viewer.live.feed.frames > 0) {
        await viewer.live.world.loadRoads(added);
        return {};
      }
      if (live?.unsaved && !discard) return { unsaved: true };
      const adds = add || (supplements && recordings > 0);
      // The command line's road and types were meant for the command line's files.
      const options = adds
        ? viewer.live.world.options
        : {
            ...viewer.options,
            net: undefined,
            types: [],
            coordinates: undefined,
            angles: undefined,
            simulatorArguments: [],
          };
      // Of two roads the first is drawn, and the user means the newer one.
      const all = !adds ? paths : added?.roads.length ? [...paths, ...viewer.files] : [...viewer.files, ...paths];
      const { done } = await viewer.open(all, added?.roads.length ? { ...options, net: undefined } : options);
      // The viewer shows it as a notice.
      done.catch(() => {});
      return {};
    },

    /** Answers as `open` does. A short run is quickly made again, so only a long one is asked about. */
    "POST run-again": async ({ request }) => {
      const { discard } = await readJson(request, z.object({ discard: z.boolean().optional() }));
      if (viewer.state().live?.unsaved && viewer.live.feed.wallS > SHORT_RUN_S && !discard) return { unsaved: true };
      const { done } = await viewer.runAgain();
      done.catch(() => {});
      return {};
    },

    /** The run was sent whole, and then the user cancelled the dialog that asks where to put it. */
    "POST unsaved": () => {
      viewer.savedFrames = 0;
    },

    "GET run.mcap": async ({ response }) => {
      // What the fallback makes up is never saved. A scenario that the user opened is.
      const { running } = viewer.fallback;
      const { world, feed } = running?.role === "scenario" ? running : viewer.live;
      if (running && !world.timeline.range)
        throw new InputError("no player has run yet, and the fallback's traffic is not saved");
      if (!world.timeline.range) throw new InputError("there is no run to save yet");
      const { frames } = feed;
      const gone = new AbortController();
      response.on("close", () => gone.abort());
      response.writeHead(200, { "Content-Type": "application/octet-stream", "Content-Disposition": "attachment" });
      await world.save(await mcapWriter({ write: (bytes) => response.write(Buffer.from(bytes)) }), async () => {
        if (gone.signal.aborted) throw new InputError("saving the run was cancelled");
        const room = response.writableNeedDrain
          ? new Promise<void>((resolve) => response.once("drain", resolve))
          : nextTurn();
        await untilStopped(room, gone.signal);
      });
      response.end();
      if (feed === viewer.live.feed) viewer.savedFrames = frames;
    },
  };
}
