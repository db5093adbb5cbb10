import { createWriteStream, existsSync, mkdirSync, statSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { Openable } from "../../api/index.js";
import { besideFile, readText, temporaryFolder, unzip } from "../../files/index.js";
import { openablesIn, parseSumoConfig } from "../../formats/index.js";
import { InputError, withFile } from "../../frame/index.js";

/** The copies of files that a browser sent. They go when the viewer ends. */
export class Uploads {
  private readonly paths = new Set<string>();
  private folder: ReturnType<typeof temporaryFolder> | undefined;

  has(path: string): boolean {
    return this.folder !== undefined && path.startsWith(this.folder.path + sep);
  }

  /** A message with each copy named as the user knows it: by its path below what was picked. */
  shorten(text: string): string {
    if (!this.folder) return text;
    const [before = "", ...others] = text.split(this.folder.path + sep);
    return before + others.map((rest) => rest.replace(/^\w*[\\/]?(copy \d+[\\/])?/, "")).join("");
  }

  private folderOf(batch: string): string {
    this.folder ??= temporaryFolder();
    return join(this.folder.path, batch.replace(/\W/g, "") || "files");
  }

  /**
   * Gives the copy's path. `within` is where it lay in a folder that was picked. A second file of one name gets a folder
   * of its own below the batch's, and keeps its name.
   */
  async receive(batch: string, given: string, bytes: Readable, within = ""): Promise<string> {
    const safe = (part: string) => part.replace(/^\.*$|[\\/:\p{Cc}]/gu, "_");
    const name = join(...within.split("/").filter(Boolean).map(safe), safe(given));
    const folder = this.folderOf(batch);
    let path = join(folder, name);
    for (let number = 2; this.paths.has(path); number++) path = join(folder, `copy ${number}`, name);
    this.paths.add(path);
    await withFile(name, () => {
      mkdirSync(dirname(path), { recursive: true });
      return pipeline(bytes, createWriteStream(path));
    });
    return path;
  }

  /** What can be opened in a folder, or in a zip, which is unpacked for it. */
  async openables({ path, batch }: { path?: string; batch: string }): Promise<Openable[]> {
    const isZip = path !== undefined && !(await withFile(path, () => statSync(path).isDirectory()));
    const folder = isZip ? join(this.folderOf(batch), `${basename(path)} unpacked`) : (path ?? this.folderOf(batch));
    if (isZip) await withFile(path, () => unzip(path, folder));
    const found = existsSync(folder) ? await openablesIn(folder) : [];
    if (found.length > 0) return found;
    throw new InputError(
      `${path ?? "this folder"} holds no configuration, scenario, recording, road or model that Roadstage reads`,
    );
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
        "Open the folder that holds them all",
    );
  }
}
