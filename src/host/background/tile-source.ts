import { MIN_TILE_ZOOM } from "../../api/index.js";
import { DiskCache, userPath } from "../../files/index.js";
import { isPicture } from "../../formats/index.js";
import { InputError } from "../../frame/index.js";
import type { TileTemplate } from "./tile-template.js";

const CACHE_BYTES = 256e6;
const PATIENCE_MS = 10_000;
const FRESH_MS = 30 * 24 * 3600 * 1000;
const MOST_TILE_BYTES = 8e6;
/** After so many failures in a row the server is left alone. A picture would else wait for each of its tiles in turn. */
const MOST_FAILURES = 4;
/** OpenStreetMap's usage policy asks that a program name itself. */
const USER_AGENT = "Roadstage (a desktop viewer for traffic simulation)";

let lastId = 0;

function causeOf(error: unknown, patienceMs: number): string {
  if (error instanceof InputError) return error.message;
  const { name, cause } = error as { name?: string; cause?: { code?: string } };
  // The error's own text may hold the address, and so the key.
  if (name === "AbortError") return `it did not answer within ${patienceMs / 1000} s`;
  return `it cannot be reached${cause?.code ? ` (${cause.code})` : ""}`;
}

/** The tiles of one template that the user has given. This is the only place from which Roadstage asks a web server. */
export class TileSource {
  readonly id = ++lastId;
  private failures = 0;
  private hasWarned = false;
  private hasTiles = false;
  private readonly underWay = new Set<AbortController>();

  constructor(
    readonly template: TileTemplate,
    private readonly warn: (text: string) => void,
    private readonly cache = new DiskCache(userPath("tiles"), CACHE_BYTES),
    private readonly patienceMs = PATIENCE_MS,
  ) {}

  /** Empty if it cannot be had. */
  async tile(z: number, x: number, y: number): Promise<Uint8Array> {
    const url = this.template.fill(z, x, y);
    const cached = await this.cache.read(url);
    const isFresh = cached && cached.ageMs < FRESH_MS;
    const fetched = isFresh || this.failures >= MOST_FAILURES ? undefined : await this.tryFetch(url, z);
    if (fetched) await this.cache.write(url, fetched);
    this.hasTiles ||= Boolean(fetched ?? cached);
    return fetched ?? cached?.bytes ?? new Uint8Array();
  }

  private async tryFetch(url: string, z: number): Promise<Uint8Array | undefined> {
    const request = new AbortController();
    const timer = setTimeout(() => request.abort(), this.patienceMs);
    this.underWay.add(request);
    try {
      const bytes = await this.fetch(url, request.signal);
      this.failures = 0;
      // A server that lacks a zoom level says so with 404, and the page then asks for the level above.
      if (!bytes && z === MIN_TILE_ZOOM && !this.hasTiles)
        this.warnOnce("it has no tile of this place; check the template");
      return bytes;
    } catch (error) {
      this.warnOnce(causeOf(error, this.patienceMs));
      if (++this.failures >= MOST_FAILURES) for (const other of this.underWay) other.abort();
      return undefined;
    } finally {
      clearTimeout(timer);
      this.underWay.delete(request);
    }
  }

  private warnOnce(cause: string): void {
    if (!this.hasWarned) this.warn(`map tiles from ${this.template.host} are missing: ${cause}`);
    this.hasWarned = true;
  }

  private async fetch(address: string, signal: AbortSignal): Promise<Uint8Array | undefined> {
    const url = new URL(address);
    const headers: Record<string, string> = { "User-Agent": USER_AGENT };
    if (url.username) {
      const credentials = decodeURIComponent(`${url.username}:${url.password}`);
      headers.Authorization = `Basic ${Buffer.from(credentials).toString("base64")}`;
      url.username = url.password = "";
    }
    const response = await fetch(url, { headers, signal });
    if (response.status !== 200 || !response.body) {
      await response.body?.cancel();
      if (response.status === 404 || response.status === 204) return undefined;
      throw new InputError(`it answers with status ${response.status}`);
    }
    const [reader, chunks] = [response.body.getReader(), [] as Uint8Array[]];
    for (let size = 0, next = await reader.read(); !next.done; next = await reader.read()) {
      chunks.push(next.value);
      size += next.value.length;
      if (size <= MOST_TILE_BYTES) continue;
      await reader.cancel();
      throw new InputError(`it sends more than ${MOST_TILE_BYTES / 1e6} MB for a tile`);
    }
    const bytes = Buffer.concat(chunks);
    if (!isPicture(bytes)) throw new InputError("what it sends is no picture; vector tiles are not read");
    return bytes;
  }
}
