import { copyFileSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { Distribution } from "../../../src/formats/open-scenario/distribution.js";
import { evaluate } from "../../../src/formats/open-scenario/expression.js";
import { jsonLines, roadstageOrFail } from "../../support/processes.js";
import { temporaryFolder } from "../../support/programs.js";
import { CASES, EXPRESSIONS, MIXED_DISTRIBUTION } from "./support.js";

const folder = temporaryFolder();

async function sceneOf(cwd, ...files) {
  const { stdout, stderr } = await roadstageOrFail(["dump", ...files, "--at", 2], { cwd });
  return { warnings: stderr, ...Object.fromEntries(jsonLines(stdout).map((update) => [update.name, update])) };
}

test.each(EXPRESSIONS)("the expression %s gives %s", (expression, value) => {
  expect(evaluate(expression)).toBe(value);
});

test("an entity's type and the road may be expressions", async () => {
  expect(await sceneOf(join(CASES, "expression"), "case.dat", "case.xosc")).toMatchObject({
    warnings: "",
    Target: { type: "van_red" },
  });
});

describe("a recording of one variant", () => {
  test.each([
    ["run_2_of_2.dat", "dist.xosc"],
    ["run_2_of_2.dat", "case.xosc"],
    ["run_2_of_2.dat", "--types=dist.xosc"],
    ["run_2_of_2.csv", "--verbose"],
  ])("has its own types and label: %s %s", async (...files) => {
    expect(await sceneOf(join(CASES, "variants"), ...files)).toMatchObject({
      warnings: "",
      Target: { type: "motorbike", asset: "motorcycle", runLabel: "2 of 2: Kind = motorbike" },
    });
  });

  test("keeps them beside another variant", async () => {
    const files = ["run_1_of_2.dat", "run_2_of_2.dat", "dist.xosc"];
    const { stdout } = await roadstageOrFail(["dump", ...files, "--at", 2], { cwd: join(CASES, "variants") });
    expect(jsonLines(stdout).map(({ type }) => type)).toEqual(["testcar", "car_white", "testcar", "motorbike"]);
  });

  test("gets no type that depends on a variant which cannot be told", async () => {
    cpSync(join(CASES, "variants"), folder, { recursive: true });
    copyFileSync(join(folder, "run_2_of_2.dat"), join(folder, "renamed.dat"));
    const renamed = await sceneOf(folder, "renamed.dat", "dist.xosc");
    rmSync(join(folder, "dist.xosc"));
    for (const { warnings, Ego, Target } of [renamed, await sceneOf(folder, "run_2_of_2.dat", "case.xosc")]) {
      expect(warnings).toContain("types that depend on a parameter are not used");
      expect([Ego.type, Target.type]).toEqual(["testcar", undefined]);
    }
  });
});

describe("a distribution", () => {
  const read = (inside) => {
    const path = join(folder, "d.xosc");
    const xml = readFileSync(join(CASES, "variants", "dist.xosc"), "utf8");
    writeFileSync(path, xml.replace(/<Deterministic>.*<\/Deterministic>/, `\n${inside}`));
    return Distribution.read(path);
  };

  test("is labelled by the values that differ, and its last choice changes fastest", async () => {
    const distribution = await read(MIXED_DISTRIBUTION);
    expect([0, 1, 5].map((index) => distribution.variant(index).label)).toEqual([
      "1 of 6: Kind = car_white, Speed = 0.1",
      "2 of 6: Kind = car_white, Speed = 0.2",
      "6 of 6: Kind = motorbike, Speed = 0.3",
    ]);
  });

  test.each([
    [
      MIXED_DISTRIBUTION.replace('stepWidth="0.1"', 'stepWidth="0"'),
      /d\.xosc: line 4: <DistributionRange> does not lead/,
    ],
    [
      MIXED_DISTRIBUTION.replace(/<DistributionRange.*Range>/, "<UserDefinedDistribution/>"),
      /line 4: .* has no set or range/,
    ],
    ["<Stochastic/>", /d\.xosc: esmini runs only deterministic/],
  ])("that cannot be run is refused with the place (%#)", async (inside, message) => {
    await expect(read(inside)).rejects.toThrow(message);
  });
});

describe("what a format does not record", () => {
  test("a .dat has hidden entities and moved obstacles right, with no warning", async () => {
    const visibility = await sceneOf(join(CASES, "visibility"), "case.dat", "case.xosc");
    expect(visibility).toEqual({ warnings: "", Ego: expect.anything(), NoSensors: expect.anything() });
    for (const file of ["case.dat", "case.csv"]) {
      const [Moved, Added] = [100, 80].map((x) =>
        expect.objectContaining({ position: expect.objectContaining({ x }) }),
      );
      expect(await sceneOf(join(CASES, "obstacle"), file)).toEqual({
        warnings: "",
        Ego: expect.anything(),
        Moved,
        Added,
      });
    }
  });

  test.each([
    ["visibility", "case.osi", /case\.osi: the scenario hides "NoGraphics", which/],
    ["visibility", "case.csv", /case\.csv: the scenario hides "NoGraphics", which/],
    ["obstacle", "case.osi", /case\.osi: .* obstacle "Moved", "Deleted", "Added"/],
  ])("%s in %s is warned of", async (name, file, warning) => {
    expect((await sceneOf(join(CASES, name), file)).warnings).toMatch(warning);
  });
});
