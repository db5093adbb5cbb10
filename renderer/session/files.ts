import { isModelPart, type RecoverableRun, type RequestOf, type WindowBridge } from "../../src/api/index.js";
import { messageOf } from "../../src/frame/index.js";
import { isModelFile } from "../../src/vehicle-manager/index.js";
import { download, stemOf } from "./downloads.js";
import { type FolderFile, filesOfEntry, filesOfPicked, uploadFolder } from "./folders.js";
import { hostControl } from "./host-link.js";
import type { Session } from "./session.js";

declare global {
  interface Window {
    roadstageWindow?: WindowBridge;
    /** For scripts and tests. It is not part of the public interface. */
    roadstage?: Session;
  }
}

export const agrees = async (question: string): Promise<boolean> =>
  (window.roadstageWindow ?? window).confirm(question);

async function orNotify(session: Session, work: () => Promise<unknown>): Promise<void> {
  session.notices.dismiss();
  await work().catch((error) => session.notify("error", messageOf(error)));
}

/** Asks first where the host says that this would cost an unsaved run. */
function unlessUnsaved(session: Session, question: string, ask: (discard: boolean) => Promise<{ unsaved?: true }>) {
  return orNotify(session, async () => {
    if ((await ask(false)).unsaved && (await agrees(`This run is not saved. ${question}`))) await ask(true);
  });
}

/** An unsaved run is set aside. `add` keeps what is open, and `recent` brings back the flags of the last time. */
export const openPaths = (
  session: Session,
  paths: string[],
  how: { add?: boolean; recent?: boolean } = {},
): Promise<void> => orNotify(session, () => hostControl("POST open", { body: { paths, ...how, keep: true } }));

export const runAgain = (session: Session): Promise<void> =>
  unlessUnsaved(session, "Run again in its place?", (discard) => hostControl("POST run-again", { body: { discard } }));

/** By default the one on screen. */
export const closeRun = (session: Session, run?: number): Promise<void> =>
  unlessUnsaved(session, "Close it, and lose it?", (discard) => hostControl("POST close", { body: { run, discard } }));

export const showRun = (session: Session, body: RequestOf<"POST show", never>["body"]): Promise<void> =>
  orNotify(session, () => hostControl("POST show", { body }));

export async function recoverRun(session: Session, { id, title }: RecoverableRun, discard: boolean): Promise<void> {
  if (discard && !(await agrees(`Delete the unsaved run of ${title}?`))) return;
  await orNotify(session, () => hostControl("POST recover", { body: { id, discard } }));
}

export function saveRun(session: Session): void {
  const { opened, busy, title, internal } = session.state.value ?? {};
  if (opened?.cannotSave) session.notify("info", `Nothing was saved: ${opened.cannotSave}.`, "saving");
  else if (opened) {
    if (busy) session.notify("info", `${title} is still being read. It is saved whole once that is done.`, "saving");
    if (internal?.running && internal.running.role !== "scenario")
      session.notify("info", "The players' run is saved. What the internal simulator made of it is not.", "saving");
    download("run.mcap", `${stemOf(session)}.mcap`);
  }
}

/** Opens the one thing that folders or zips hold, or asks which. A path that is undefined stands for the whole batch. */
function openContents(
  session: Session,
  paths: (string | undefined)[],
  add: boolean,
  batch: string = crypto.randomUUID(),
): Promise<void> {
  return orNotify(session, async () => {
    const found = (
      await Promise.all(paths.map((path) => hostControl("POST openables", { body: { path, batch } })))
    ).flat();
    for (const { modelFolder, paths: models } of found)
      if (modelFolder) session.foundModels.value = { folder: modelFolder, paths: models };
    const runs = found.filter(({ modelFolder }) => !modelFolder);
    if (runs.length === 1) await openPaths(session, runs[0]!.paths, { add });
    else if (runs.length > 1) session.folderContents.value = { found: runs, add };
  });
}

async function openChosen(session: Session, paths: string[], add: boolean): Promise<void> {
  if (paths.length === 0) return;
  await (paths.every((path) => /\.zip$/i.test(path))
    ? openContents(session, paths, add)
    : openPaths(session, paths, { add }));
}

/** A browser sends a copy of all that is in it, so that a configuration finds its files. */
async function openFolder(session: Session, files: Promise<FolderFile[]> | FolderFile[], add: boolean): Promise<void> {
  const batch = crypto.randomUUID();
  session.notify("info", "The folder is being read…");
  try {
    await uploadFolder(await files, batch);
    await openContents(session, [undefined], add, batch);
  } catch (error) {
    session.notify("error", `The folder could not be read: ${messageOf(error)}`);
  }
}

export const chooseFolder = (session: Session): void =>
  askForFiles((files) => openFolder(session, filesOfPicked(files), false), true);

/** The window knows where a file lies. A browser does not, and sends a copy. */
export async function openFiles(session: Session, files: readonly File[], add = false): Promise<void> {
  const batch = crypto.randomUUID();
  const upload = async (file: File) =>
    (await hostControl("PUT upload", { query: { name: file.name, batch }, body: file })).path;
  try {
    const paths = await Promise.all(files.map((file) => window.roadstageWindow?.pathOf(file) || upload(file)));
    await openChosen(session, paths, add);
  } catch (error) {
    session.notify("error", `The files could not be read: ${messageOf(error)}`);
  }
}

export async function chooseFiles(session: Session, add = false): Promise<void> {
  if (window.roadstageWindow) {
    await openChosen(session, await window.roadstageWindow.chooseFiles(), add);
    return;
  }
  askForFiles((files) => openFiles(session, files, add));
}

/** The browser's own dialog. */
export function askForFiles(onChosen: (files: File[]) => unknown, isFolder = false): void {
  const input = Object.assign(document.createElement("input"), {
    type: "file",
    multiple: true,
    webkitdirectory: isFolder,
  });
  input.onchange = () => onChosen([...(input.files ?? [])]);
  input.click();
}

/** With Shift held, the files are added to those that are open. Models go to `addModels`. */
export function acceptDroppedFiles(session: Session, addModels: (files: File[]) => unknown): void {
  const mark = (isOver: boolean) => document.body.classList.toggle("dropping", isOver);
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    mark(true);
  });
  addEventListener("dragleave", (event) => event.relatedTarget === null && mark(false));
  addEventListener("drop", (event) => {
    mark(false);
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    const files = [...event.dataTransfer.files];
    const entries = [...event.dataTransfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
    if (entries.some(({ isDirectory }) => isDirectory)) {
      const { roadstageWindow: own } = window;
      const found = async () => (await Promise.all(entries.map((entry) => filesOfEntry(entry)))).flat();
      const folders = files.filter((_, at) => entries[at]?.isDirectory);
      // A model that is dropped beside its folder of textures is sent with it.
      void (own && !files.some(({ name }) => isModelFile(name))
        ? openContents(
            session,
            folders.map((folder) => own.pathOf(folder)),
            event.shiftKey,
          )
        : openFolder(session, found(), event.shiftKey));
      return;
    }
    const models = files.some(({ name }) => isModelFile(name)) ? files.filter(({ name }) => isModelPart(name)) : [];
    if (models.length > 0) addModels(models);
    void openFiles(
      session,
      files.filter((file) => !models.includes(file)),
      event.shiftKey,
    );
  });
}
