import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { PAGES } from "../support/manual.js";
import { ROOT } from "../support/programs.js";

const proseOf = (path) => readFileSync(path, "utf8").replace(/```.*?```/gs, "");
/** As GitHub makes them from headings. */
const anchorsOf = (path) =>
  [...proseOf(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .trim()
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, "")
      .replaceAll(" ", "-"),
  );

it.each([...PAGES, "CONTRIBUTING.md"])("every link of %s leads somewhere", (page) => {
  const from = join(ROOT, page);
  const targets = [...proseOf(from).matchAll(/(?:\]\(|<img src=")(?!https?:)([^)"]+)/g)].map((match) => match[1]);
  const broken = targets.filter((target) => {
    const [file, anchor] = target.split("#");
    const path = file ? join(dirname(from), file) : from;
    return !existsSync(path) || (anchor && !anchorsOf(path).includes(anchor));
  });
  expect(broken).toEqual([]);
});
