import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./programs.js";

export const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"), { recursive: true })
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name.replaceAll("\\", "/")}`),
];

/** A page's code blocks of one language. */
export const codeIn = (page, language) =>
  [...readFileSync(join(ROOT, page), "utf8").matchAll(new RegExp(`\`\`\`${language}\\r?\\n(.*?)\`\`\``, "gs"))].map(
    (match) => match[1],
  );
