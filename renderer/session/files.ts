import { isModelPart, type WindowBridge } from "../../src/api/index.js";
import { messageOf } from "../../src/frame/index.js";
import { isModelFile } from "../../src/vehicle-manager/index.js";
import { askHost } from "./host-link.js";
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

/** Has the host put something in place of the run, and asks first where the host says that this would cost it. */
async function replaceRun(session: Session, route: string, fields: object, question: string): Promise<void> {
  const ask = async (discard: boolean): Promise<{ unsaved?: boolean }> =>
    (await askHost("POST", route, { ...fields, discard })).json();
  try {
    session.notices.value = [];
    const { unsaved } = await ask(false);
    if (unsaved && (await agrees(`The live run is not saved. ${question}`))) await ask(true);
  } catch (error) {
    session.notify("error", messageOf(error));
  }
}

/** `add` keeps the recordings that are open. */
export const openPaths = (session: Session, paths: readonly string[], add = false): Promise<void> =>
  replaceRun(session, "open", { paths, add }, "Open this in its place?");

export const runAgain = (session: Session): Promise<void> =>
  replaceRun(session, "run-again", {}, "Run again in its place?");

/** The window knows where a file lies. A browser does not, and sends a copy. */
export async function openFiles(session: Session, files: readonly File[], add = false): Promise<void> {
  const batch = crypto.randomUUID();
  const upload = async (file: File): Promise<string> => {
    const query = new URLSearchParams({ name: file.name, batch });
    return (await (await askHost("PUT", `upload?${query}`, file)).json()).path;
  };
  try {
    const paths = await Promise.all(files.map((file) => window.roadstageWindow?.pathOf(file) || upload(file)));
    if (paths.length > 0) await openPaths(session, paths, add);
  } catch (error) {
    session.notify("error", `The files could not be read: ${messageOf(error)}`);
  }
}

export async function chooseFiles(session: Session, add = false): Promise<void> {
  if (window.roadstageWindow) {
    const paths = await window.roadstageWindow.chooseFiles();
    if (paths.length > 0) await openPaths(session, paths, add);
    return;
  }
  askForFiles((files) => openFiles(session, files, add));
}

/** The browser's own dialog. */
export function askForFiles(onChosen: (files: File[]) => unknown): void {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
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
    const models = files.some(({ name }) => isModelFile(name)) ? files.filter(({ name }) => isModelPart(name)) : [];
    if (models.length > 0) addModels(models);
    void openFiles(
      session,
      files.filter((file) => !models.includes(file)),
      event.shiftKey,
    );
  });
}
