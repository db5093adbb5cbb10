import { hostControl } from "./host-link.js";

/** A file of a folder, and the folders that it lies in, as `scenario/nets`. */
export interface FolderFile {
  file: File;
  within: string;
}

/** A browser refuses thousands of requests at once. */
const AT_ONCE = 4;

/** Hidden ones, such as `.git`, are left out. */
export async function filesOfEntry(entry: FileSystemEntry, within = ""): Promise<FolderFile[]> {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile)
    return [
      { file: await new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject)), within },
    ];
  const [reader, files] = [(entry as FileSystemDirectoryEntry).createReader(), [] as FolderFile[]];
  // Each call gives the next hundred or so.
  const readMore = () => new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  for (let entries = await readMore(); entries.length > 0; entries = await readMore())
    for (const inner of entries) files.push(...(await filesOfEntry(inner, `${within}/${entry.name}`)));
  return files;
}

export const filesOfPicked = (files: readonly File[]): FolderFile[] =>
  files
    .filter(({ webkitRelativePath }) => !webkitRelativePath.includes("/."))
    .map((file) => ({ file, within: file.webkitRelativePath.slice(0, -file.name.length) }));

export async function uploadFolder(files: readonly FolderFile[], batch: string): Promise<void> {
  const waiting = [...files];
  const send = async () => {
    for (let next = waiting.shift(); next; next = waiting.shift())
      await hostControl("PUT upload", { query: { name: next.file.name, within: next.within, batch }, body: next.file });
  };
  await Promise.all(Array.from({ length: AT_ONCE }, send));
}
