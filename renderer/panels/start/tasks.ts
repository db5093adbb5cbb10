import type { DisplayOptions } from "../../../src/api/index.js";

/** What a first-time user can try with one click: a bundled scenario, and the panel that does the job. */
export interface Task {
  name: string;
  about: string;
  scenario: string;
  drawer?: string;
  side?: string;
  display?: Partial<DisplayOptions>;
}

export const TASKS: readonly Task[] = [
  { name: "Watch SUMO", about: "A town, run by your SUMO", scenario: "sumo-town" },
  {
    name: "Find a jam",
    about: "Roads by speed; needs SUMO",
    scenario: "sumo-town",
    side: "roads",
    display: { colorRoads: "speed" },
  },
  { name: "Compare two plans", about: "A green wave; needs SUMO", scenario: "corridor", side: "compare" },
  { name: "Judge an esmini test", about: "How close was the cut-in?", scenario: "near-miss", drawer: "events" },
  { name: "Fix the fleet", about: "Choose each type's model", scenario: "near-miss", drawer: "definitions" },
  { name: "Make a figure or film", about: "PNG, SVG, MP4 or GIF", scenario: "near-miss", side: "export" },
  { name: "Share a run", about: "One web page, for anyone", scenario: "near-miss", side: "share" },
];
