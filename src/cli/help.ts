import { type Command, Help } from "commander";

/** A flag that stands under none of these is the command's own, and comes before them. */
const FLAG_GROUPS: Record<string, string> = {
  "The camera:": "--camera --follow --view --orbit",
  "The look:": "--theme --title --overlays --hide --background --background-credit --transparent --draft",
  "The vehicles:": "--color-by --color-range --speed-scale --label-by --filter --vehicle-scale",
  "The roads, and two runs:": "--color-roads --period --road-range --compare --sides",
  "Events and plots:": "--hide-events --ttc --pet --plot --plot-route --plot-follow --plot-values --plot-against",
  "The road and the fleet:": "--net --types --definitions --drape --offset --origin",
  "Reading a table:": "--columns --rate --anchor --coordinates --angles",
  "A simulator that is started:": "--attributes --keep-outputs --esmini --udp-port",
  "The broker:": "--mqtt --broker-port --topic",
};
/** These headings are for the commands that draw. Elsewhere `--follow`, `--period` and `--ttc` mean other things. */
const PICTURE_GROUPS = Object.keys(FLAG_GROUPS).slice(0, 5);
/** A list of this many flags is read at a glance. */
const FEW_FLAGS = 12;

const COMMAND_GROUPS: Record<string, string> = {
  "Answer a question:": "info measure events plot",
  "Hand a run on:": "screenshot video share convert dump road",
  "Publish and record:": "bridge publish record simulate",
  "The fleet and the examples:": "resolve definitions test-drive example",
};

const EXAMPLES: Record<string, string[]> = {
  "": ["corridor", "run.sumocfg -- --seed 7", "fcd.xml.gz --at 7:30:00", "tracks.csv --net city.net.xml"],
  "bridge sumo": ["run.sumocfg", "--traci localhost:8813"],
  "bridge esmini": ["run.xosc"],
  publish: ["near-miss --speed 0.5 --loop"],
  record: ["run.mcap --until-end"],
  info: ["near-miss", "city.net.xml --json"],
  dump: ["near-miss --at 6"],
  convert: ["sumo-town town.mcap --end 60", "near-miss near-miss.foxglove.mcap"],
  measure: ["sumo-town --period 60 --out edges.csv"],
  events: ["near-miss --fail-on collision", "fcd.xml --kinds ttc,pet --ttc 1.5"],
  "plot time-space": ["corridor --route e0,e1,e2,e3,e4 --out wave.svg"],
  "plot vehicle": ["near-miss --follow Ego --against CutIn --out gap.svg"],
  "plot fundamental": ["corridor --route e1,e2,e3 --out flow.svg"],
  resolve: ["--type VW_Golf_150PS", "--box 12,2.5,3.1"],
  "definitions check": ["my-fleet.csv"],
  road: ["city.net.xml city.glb"],
  screenshot: [
    "near-miss --at 6 --follow Ego --out figure.png",
    "sumo-town --at 80 --theme paper --color-by speed --out figure.svg",
  ],
  video: ["near-miss --from 3 --to 9 --follow Ego --out film.mp4"],
  share: ["near-miss --follow Ego --out run.html"],
  simulate: ["town --duration 60 --out town.mcap"],
  example: ["corridor"],
  "test-drive": ["VW_Golf_150PS"],
};

const headingOf = (groups: Record<string, string>, name: string | undefined) =>
  Object.keys(groups).find((heading) => groups[heading]?.split(" ").includes(name ?? ""));

function groupFlags({ options }: Command): void {
  if (options.length <= FEW_FLAGS) return;
  const draws = options.some((option) => option.long === "--camera");
  for (const option of options) {
    const heading = headingOf(FLAG_GROUPS, option.long);
    if (heading && (draws || !PICTURE_GROUPS.includes(heading))) option.helpGroup(heading);
  }
}

/** Commander lists groups as they first occur, which would put the flags that many commands share on top. */
function inOurOrder<Item>(groups: Map<string, Item[]>): Map<string, Item[]> {
  const headings = Object.keys({ ...FLAG_GROUPS, ...COMMAND_GROUPS });
  return new Map([...groups].sort(([a], [b]) => headings.indexOf(a) - headings.indexOf(b)));
}

/** Groups the flags and the commands in `--help`, and ends it with examples. */
export function arrangeHelp(command: Command, path: string[] = []): void {
  groupFlags(command);
  const heading = headingOf(COMMAND_GROUPS, path.join(" "));
  if (heading) command.helpGroup(heading);
  command.configureHelp({ groupItems: (...lists) => inOurOrder(new Help().groupItems(...lists)) });
  const lines = EXAMPLES[path.join(" ")]?.map((words) => `  ${["roadstage", ...path, words].join(" ")}`);
  if (lines) command.addHelpText("after", `\nExamples:\n${lines.join("\n")}`);
  for (const child of command.commands) arrangeHelp(child, [...path, child.name()]);
}
