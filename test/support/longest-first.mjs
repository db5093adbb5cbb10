import { BaseSequencer } from "vitest/node";

/** The files that take longest, in that order. */
const LONGEST = [
  "release/manual",
  "e2e/traci-scripts",
  "e2e/faults",
  "render/render",
  "e2e/page",
  "e2e/table-editor",
  "e2e/fallback",
  "e2e/workbench",
  "e2e/sumo-bridge",
  "e2e/esmini",
  "e2e/signals",
  "e2e/shared-page",
  "e2e/attributes",
  "e2e/backgrounds",
  "e2e/table-editor-random",
  "python/watch",
  "host/saving",
  "release/install",
  "release/fuzz",
  "formats/mcap/damage",
].map((name) => `/test/${name}.test.ts`);

/** Vitest orders files by their times in the last run, and without one by their size, which leaves a long one to run alone at the end. */
export class LongestFirst extends BaseSequencer {
  async sort(files) {
    const rankOf = ({ moduleId }) => {
      const place = LONGEST.findIndex((name) => moduleId.endsWith(name));
      // The others that start a browser or a simulator still take longer than most.
      return place >= 0 ? place : LONGEST.length + Number(!moduleId.includes("/test/e2e/"));
    };
    return (await super.sort(files)).toSorted((a, b) => rankOf(a) - rankOf(b));
  }
}
