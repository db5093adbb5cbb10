import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import pixelmatch from "pixelmatch";
import { PNG } from "pngjs";
import { describe, expect, it } from "vitest";
import { roadstageOrFail } from "../support/processes.js";
import { lacks, programPath, ROOT, temporaryFolder } from "../support/programs.js";

const HERE = join(ROOT, "test", "render");
/** Where a picture that differs is left, with the difference. */
const FAILED = join(ROOT, "out", "render");
const CASES = readdirSync(HERE, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? entry.name : []));
/** Browsers round a few edge pixels differently. The least fault that counts, one wrong lamp, takes more. */
const MOST_DIFFERENT = 12;
const folder = temporaryFolder();

async function draw(name, input = "input.jsonl") {
  const [cwd, out] = [join(HERE, name), join(folder, `${name}.png`)];
  const options = JSON.parse(readFileSync(join(cwd, "options.json"), "utf8"));
  const browser = ["--browser-path", programPath("chromium")];
  await roadstageOrFail(["screenshot", input, "--size", "480x270", ...options, ...browser, "--out", out], { cwd });
  return out;
}

function compare(name, path) {
  const [expected, drawn] = [join(HERE, name, "expected.png"), path].map((file) => PNG.sync.read(readFileSync(file)));
  const difference = new PNG({ width: expected.width, height: expected.height });
  const count = pixelmatch(expected.data, drawn.data, difference.data, expected.width, expected.height, {
    threshold: 0.06,
  });
  return { count, difference };
}

describe.skipIf(lacks("chromium"))("render cases", () => {
  it.each(CASES)("%s", async (name) => {
    const path = await draw(name);
    if (process.env.RENEW_PICTURES) copyFileSync(path, join(HERE, name, "expected.png"));
    const { count, difference } = compare(name, path);
    if (count > MOST_DIFFERENT) {
      mkdirSync(FAILED, { recursive: true });
      copyFileSync(path, join(FAILED, `${name}.png`));
      writeFileSync(join(FAILED, `${name}-difference.png`), PNG.sync.write(difference));
    }
    expect(count, `pixels that differ; see ${FAILED}`).toBeLessThanOrEqual(MOST_DIFFERENT);
  });

  it.each([
    ["signal-heads", '"Gyr"', '"Gyy"'],
    ["lights", '["reverse"]', "[]"],
  ])("notice one wrong lamp in %s", async (name, right, wrong) => {
    const input = join(folder, "wrong.jsonl");
    writeFileSync(input, readFileSync(join(HERE, name, "input.jsonl"), "utf8").replace(right, wrong));
    expect(compare(name, await draw(name, input)).count).toBeGreaterThan(MOST_DIFFERENT);
  });
});
