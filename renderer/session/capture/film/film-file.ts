import type { WriteAt } from "./write-at.js";

const PREFIX = "film-";
/** The browser may first ask where to save a film, so its file is kept so long. */
const KEPT_MS = 3_600_000;

export interface FilmFile {
  write: WriteAt;
  /** Ends the writing. */
  close(): Promise<Blob>;
}

async function onDisk(): Promise<FilmFile> {
  const folder = await navigator.storage.getDirectory();
  for await (const name of folder.keys())
    if (Number(name.slice(PREFIX.length)) < Date.now() - KEPT_MS) await folder.removeEntry(name).catch(() => {});
  const handle = await folder.getFileHandle(PREFIX + Date.now(), { create: true });
  const stream = await handle.createWritable();
  return {
    write: (data, position) => stream.write({ type: "write", data, position }),
    close: () => stream.close().then(() => handle.getFile()),
  };
}

/** Of blobs, which a browser moves to disk as they grow. */
function inBlobs(): FilmFile {
  let whole = new Blob();
  return {
    async write(bytes, position) {
      const gap = new Uint8Array(Math.max(0, position - whole.size));
      whole = new Blob([whole.slice(0, position), gap, bytes, whole.slice(position + bytes.length)]);
    },
    close: async () => whole,
  };
}

/** Where the viewer writes a film until it is downloaded. A shared page that is opened from disk has no storage. */
export const openFilmFile = (): Promise<FilmFile> => onDisk().catch(inBlobs);
