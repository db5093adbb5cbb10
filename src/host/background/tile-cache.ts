import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";

const MOST_BYTES = 256e6;
/** Pruning goes down to this share of the limit, so that it is seldom needed. */
const PRUNED_SHARE = 0.8;

/** Tiles on disk, by a hash of their address, so that no key is stored. A cache that cannot be written is done without. */
export class TileCache {
  /** Undefined until the folder has been counted. */
  private bytes: number | undefined;
  private writing: Promise<void> = Promise.resolve();

  constructor(
    private readonly folder: string,
    private readonly mostBytes = MOST_BYTES,
  ) {}

  private pathOf(url: string): string {
    return join(this.folder, createHash("sha256").update(url).digest("hex").slice(0, 32));
  }

  async read(url: string): Promise<{ bytes: Uint8Array; ageMs: number } | undefined> {
    const path = this.pathOf(url);
    return Promise.all([readFile(path), stat(path)]).then(
      ([bytes, { mtimeMs }]) => ({ bytes, ageMs: Date.now() - mtimeMs }),
      () => undefined,
    );
  }

  write(url: string, bytes: Uint8Array): Promise<void> {
    const path = this.pathOf(url);
    const work = async () => {
      await mkdir(this.folder, { recursive: true });
      // Another viewer may be reading it.
      await writeFile(`${path}.${process.pid}`, bytes);
      await rename(`${path}.${process.pid}`, path);
      if (this.bytes !== undefined) this.bytes += bytes.length;
      if (this.bytes === undefined || this.bytes > this.mostBytes) await this.prune();
    };
    this.writing = this.writing.then(work).catch(() => {});
    return this.writing;
  }

  /** The oldest go first. */
  private async prune(): Promise<void> {
    const paths = (await readdir(this.folder)).map((name) => join(this.folder, name));
    const files = await Promise.all(paths.map(async (path) => ({ path, stats: await stat(path) })));
    this.bytes = files.reduce((sum, { stats }) => sum + stats.size, 0);
    if (this.bytes <= this.mostBytes) return;
    for (const { path, stats } of files.sort((a, b) => a.stats.mtimeMs - b.stats.mtimeMs)) {
      if (this.bytes <= PRUNED_SHARE * this.mostBytes) break;
      await rm(path, { force: true });
      this.bytes -= stats.size;
    }
  }
}
