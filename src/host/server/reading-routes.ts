import * as z from "zod";
import { Statistics } from "../../analysis/index.js";
import { SceneEncoder } from "../../api/index.js";
import { check } from "../../frame/index.js";
import type { Timeline } from "../../timeline/index.js";
import { commandLine } from "../capture/command-line.js";
import type { Viewer } from "../runs/viewer.js";
import { instantAt } from "../runs/world.js";
import { type Routes, readJson, sendBytes } from "./http.js";

/** What pictures, trails and plots ask of the run, apart from the playback and its socket. */
export function readingRoutes(viewer: Viewer): Routes {
  const statistics = new WeakMap<Timeline, Statistics>();
  return {
    "GET scene": ({ query, response }) => {
      const scene = viewer.world.drawnScene(instantAt(check(z.coerce.number(), query.get("at"))));
      sendBytes(response, "application/octet-stream", new SceneEncoder().encode(0, scene));
    },

    "POST series": async ({ request }) => {
      const schema = z.object({ from: z.number(), to: z.number(), key: z.string().optional() });
      const { from, to, key } = await readJson(request, schema);
      const { timeline } = viewer.world;
      // While files are read, a time that seems settled may still get vehicles.
      if (!statistics.has(timeline) || viewer.state().busy) statistics.set(timeline, new Statistics(timeline));
      return statistics.get(timeline)!.series(from, to, key);
    },

    "POST command": async ({ request }) => {
      const schema = z.object({ command: z.enum(["screenshot", "video"]), words: z.array(z.string()) });
      const { command, words } = await readJson(request, schema);
      return commandLine(viewer, command, words);
    },
  };
}
