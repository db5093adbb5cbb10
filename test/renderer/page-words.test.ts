import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { inPageWords } from "../../renderer/session/page-words.js";
import { ROOT } from "../support/programs.js";

/** SUMO's and esmini's own, which their users do type. */
const OF_SIMULATORS = /--(osm-files|person-fcd-output|mesosim|osi_file|record|collision[\w.-]*|fcd-output[\w.-]*)/g;

it("keeps a message's cause, and gives the page's advice", () => {
  expect(inPageWords("t.csv: line 1: no column gives the time; there are a, b. Give --columns time=COLUMN")).toBe(
    "t.csv: line 1: no column gives the time; there are a, b. See Import settings",
  );
  expect(inPageWords("a route of edges needs a road; give it with --net")).toBe(
    "a route of edges needs a road. Add the road's file to the run",
  );
});

it("leaves no flag in any message of the code that reads a run, and no message without its cause", () => {
  const texts = ["formats", "road", "scene", "analysis", "host/runs"].flatMap((folder) =>
    readdirSync(join(ROOT, "src", folder), { recursive: true })
      .filter((name) => name.endsWith(".ts") && name !== "writer.ts")
      .flatMap((name) => readFileSync(join(ROOT, "src", folder, name), "utf8").split("\n"))
      .filter((line) => !/^\s*(\/\*|\*|\/\/)/.test(line))
      .flatMap((line) => /["`]([^"`].* --[a-z].*)["`]/.exec(line)?.[1] ?? []),
  );
  expect(texts.length).toBeGreaterThan(15);
  const told = texts.map((text) => inPageWords(`the cause. ${text}`).replace(OF_SIMULATORS, ""));
  expect(told.filter((text) => / --[a-z]/.test(text) || !text.startsWith("the cause"))).toEqual([]);
});
