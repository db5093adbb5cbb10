import { closeSync, openSync, rmSync, statfsSync } from "node:fs";
import { dirname } from "node:path";
import { crc32 } from "node:zlib";
import { type DiskCache, SharedFile, writeAll } from "../../files/index.js";
import { check, errorCode, InputError, parseJson, type ReadItem } from "../../frame/index.js";
import { decodeChunk, encodeChunk } from "../../timeline/index.js";
import { OutlineBuilder } from "./builder.js";
import { bytesAt, itemsOfOutline, type OutlinedFormat } from "./items.js";
import { outlineSchema, type Place } from "./schema.js";

/*
 * An entry is a recording's chunks as a timeline stores them, its attachments, its outline as JSON, and the place of
 * that as three doubles. A place is a position, a length and a CRC-32; a chunk's goes on with the size of each frame.
 */
const TRAILER_BYTES = 24;
/** Checking so much takes about 50 ms. In a larger entry, damage is told when it is reached. */
const CHECKED_WHOLE_BYTES = 100e6;
/** The timeline needs room on the disk too, and comes first. */
const SPARE_DISK_BYTES = 2e9;

const framesAt = (file: SharedFile, place: Place) => decodeChunk(bytesAt(file, place), place.slice(3));

/** What stands for the recording `name`, if the cache has it. */
export async function cachedItems(cache: DiskCache, key: string, name: string): Promise<ReadItem[] | undefined> {
  const { path } = (await cache.find(key)) ?? {};
  if (!path) return undefined;
  const fetcherOf: OutlinedFormat["fetcherOf"] = (file, chunks) => (chunk) => {
    try {
      return framesAt(file, chunks[chunk]!.place);
    } catch (cause) {
      rmSync(path, { force: true });
      throw new InputError("its copy in the cache is damaged, and has been deleted; open the file again", { cause });
    }
  };
  const file = new SharedFile(path);
  let release = () => {};
  try {
    release = file.hold();
    const trailer = file.read(file.size - TRAILER_BYTES, TRAILER_BYTES);
    const place = [0, 8, 16].map((at) => trailer.readDoubleLE(at));
    const outline = check(outlineSchema, parseJson(bytesAt(file, place).toString()));
    for (const item of file.size <= CHECKED_WHOLE_BYTES ? outline.items : [])
      for (const chunk of (item.kind === "mark" && item.episode?.chunks) || []) bytesAt(file, chunk.place);
    return itemsOfOutline(outline, path, name, { fetcherOf });
  } catch (error) {
    if (error instanceof InputError || errorCode(error)) return undefined;
    throw error;
  } finally {
    release();
  }
}

class EntryWriter {
  private readonly builder = new OutlineBuilder((frames) => {
    const { messages } = encodeChunk(frames);
    return [...this.append(messages), ...messages.map(({ length }) => length)];
  });
  private readonly file: number;
  private readonly room: number;
  private size = 0;

  constructor(path: string, mostBytes: number) {
    const { bavail, bsize } = statfsSync(dirname(path));
    this.room = Math.min(mostBytes, (bavail * bsize - SPARE_DISK_BYTES) / 2);
    this.file = openSync(path, "wx");
  }

  private append(parts: readonly Uint8Array[]): Place {
    const position = this.size;
    for (const part of parts) {
      this.size += part.length;
      if (this.size > this.room) throw new InputError("the cache has no room");
      writeAll(this.file, part);
    }
    return [position, this.size - position, parts.reduce((sum, part) => crc32(part, sum), 0)];
  }

  add(item: ReadItem): void {
    const { builder } = this;
    if (item.kind === "frame") builder.frame(item.frame);
    else if (item.kind === "edge-data") builder.giveUp();
    else if ("bytes" in item)
      builder.add({ kind: item.kind, controller: item.controller, place: this.append([item.bytes]) });
    else builder.add(item);
    if (builder.hasGivenUp) throw new InputError("it can have no outline");
  }

  finish(): void {
    const outline = this.builder.finish(0);
    if (!outline) throw new InputError("it can have no outline");
    const trailer = Buffer.alloc(TRAILER_BYTES);
    for (const [at, value] of this.append([Buffer.from(JSON.stringify(outline))]).entries())
      trailer.writeDoubleLE(value, 8 * at);
    this.append([trailer]);
  }

  close(): void {
    closeSync(this.file);
  }
}

/** The same items. If all are taken, and `isSettled` then holds, the cache has them from then on. */
export async function* caching(
  items: AsyncIterable<ReadItem>,
  cache: DiskCache,
  key: string,
  isSettled: () => boolean,
): AsyncGenerator<ReadItem> {
  const entry = await cache.begin(key);
  let writer: EntryWriter | undefined;
  /** A cache that cannot be written is done without. */
  const attempt = (work: () => void): boolean => {
    try {
      work();
      return true;
    } catch (error) {
      if (!(error instanceof InputError || errorCode(error))) throw error;
      writer?.close();
      writer = undefined;
      void entry?.end(false);
      return false;
    }
  };
  let isWhole = false;
  try {
    if (entry)
      attempt(() => {
        writer = new EntryWriter(entry.path, cache.mostEntryBytes);
      });
    for await (const item of items) {
      if (writer) attempt(() => writer?.add(item));
      yield item;
    }
    isWhole = writer !== undefined && isSettled() && attempt(() => writer?.finish());
  } finally {
    writer?.close();
    await entry?.end(isWhole);
  }
}
