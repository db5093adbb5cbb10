import { createWriteStream, existsSync, mkdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { besideFile, readText, temporaryFolder } from "../../files/index.js";
import { parseSumoConfig } from "../../formats/index.js";
import { InputError, withFile } from "../../frame/index.js";

/** The copies of files that a browser sent. They go when the viewer ends. */
export class Uploads {
  private readonly paths = new Set<string>();
  private folder: ReturnType<typeof temporaryFolder> | undefined;

  has(path: string): boolean {
    return this.paths.has(path);
  }

  /** A message with each copy named as the user knows it. */
  shorten(text: string): string {
    if (!this.folder || !text.includes(this.folder.path)) return text;
    return [...this.paths].reduce((shorter, path) => shorter.replaceAll(path, () => basename(path)), text);
  }

  /** Gives the copy's path. A second file of one name gets a folder of its own below the batch's, and keeps its name. */
  async receive(batch: string, given: string, bytes: Readable): Promise<string> {
    const name = given.replace(/^\.*$|[\\/:\p{Cc}]/gu, "_");
    this.folder ??= temporaryFolder();
    const folder = join(this.folder.path, batch.replace(/\W/g, ""));
    let path = join(folder, name);
    for (let number = 2; this.paths.has(path); number++) path = join(folder, `copy ${number}`, name);
    this.paths.add(path);
    await withFile(name, () => {
      mkdirSync(dirname(path), { recursive: true });
      return pipeline(bytes, createWriteStream(path));
    });
    return path;
  }

  /** A browser sends only the files that were picked. SUMO would name the others by a temporary path. */
  async demandFilesOf(config: string): Promise<void> {
    if (!this.has(config)) return;
    const name = basename(config);
    const { nets, routes, additionals } = await withFile(name, async () => parseSumoConfig(await readText(config)));
    const missing = [...nets, ...routes, ...additionals].filter((named) => !existsSync(besideFile(config, named)));
    if (missing.length === 0) return;
    throw new InputError(
      `${name} needs ${missing.join(", ")}, and a browser hands over only the files that you pick. ` +
        `Pick them all at once if they share its folder, or run: roadstage ${name}`,
    );
  }
}
