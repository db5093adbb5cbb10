import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, rm, stat, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { makeWhole } from "./output-file.js";

/** Pruning goes down to this share of the limit, so that it is seldom needed. */
const PRUNED_SHARE = 0.8;

/** Files by a hash of their key, so that no key is stored. A cache that cannot be written is done without. */
export class DiskCache {
  /** Undefined until the folder has been counted. */
  private bytes: number | undefined;
  private writing: Promise<void> = Promise.resolve();

  constructor(
    private readonly folder: string,
    private readonly mostBytes: number,
  ) {}

  /** A larger entry is not kept. */
  get mostEntryBytes(): number {
    return PRUNED_SHARE * this.mostBytes;
  }

  private pathOf(key: string): string {
    return join(this.folder, createHash("sha256").update(key).digest("hex").slice(0, 32));
  }

  /** The entry's file, which counts as used from now. */
  async find(key: string): Promise<{ path: string; ageMs: number } | undefined> {
    const path = this.pathOf(key);
    const stats = await stat(path).catch(() => undefined);
    if (stats) await utimes(path, new Date(), stats.mtime).catch(() => {});
    return stats && { path, ageMs: Date.now() - stats.mtimeMs };
  }

  /** For a reader that cannot wait: where the entry is, if there is one. It counts as used from now. */
  use(key: string): string {
    void this.find(key);
    return this.pathOf(key);
  }

  async read(key: string): Promise<{ bytes: Uint8Array; ageMs: number } | undefined> {
    const found = await this.find(key);
    const bytes = found && (await readFile(found.path).catch(() => undefined));
    return bytes && { bytes, ageMs: found.ageMs };
  }

  /** `content` is the bytes, or makes the file. Another program that reads the entry meanwhile sees none or all of it. */
  write(key: string, content: Uint8Array | ((path: string) => Promise<void>)): Promise<void> {
    const path = this.pathOf(key);
    const work = async () => {
      await mkdir(this.folder, { recursive: true, mode: 0o700 });
      await makeWhole(path, typeof content === "function" ? content : (partial) => writeFile(partial, content));
      const { size } = await stat(path);
      if (size > this.mostEntryBytes) return rm(path);
      if (this.bytes !== undefined) this.bytes += size;
      if (this.bytes === undefined || this.bytes > this.mostBytes) await this.prune();
    };
    this.writing = this.writing.then(work).catch(() => {});
    return this.writing;
  }

  /** For an entry that is made bit by bit, at `path`. It may be ended more than once: the first time counts. */
  begin(key: string): Promise<{ path: string; end(keeps: boolean): Promise<void> } | undefined> {
    return new Promise((onBegun) => {
      const make = (path: string) =>
        new Promise<void>((keep, discard) => {
          const end = (keeps: boolean) => {
            (keeps ? keep : discard)();
            return written;
          };
          onBegun({ path, end });
        });
      const written: Promise<void> = this.write(key, make).then(() => onBegun(undefined));
    });
  }

  /** The longest unused go first. */
  private async prune(): Promise<void> {
    const paths = (await readdir(this.folder)).map((name) => join(this.folder, name));
    const files = await Promise.all(paths.map(async (path) => ({ path, stats: await stat(path) })));
    this.bytes = files.reduce((sum, { stats }) => sum + stats.size, 0);
    if (this.bytes <= this.mostBytes) return;
    for (const { path, stats } of files.sort((a, b) => a.stats.atimeMs - b.stats.atimeMs)) {
      if (this.bytes <= PRUNED_SHARE * this.mostBytes) break;
      await rm(path, { force: true });
      this.bytes -= stats.size;
    }
  }
}
