import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { TableSummary } from "../../api/index.js";
import { packagePath, replaceFile, userPath } from "../../files/index.js";
import { InputError, inFile, messageOf } from "../../frame/index.js";
import { readSheet, type Sheet, tableOfSheet, VehicleManager, writeSheet } from "../../vehicle-manager/index.js";
import type { Notices } from "../notices.js";
import { loadDefinitions, tableInUse } from "./definitions.js";
import { listModels, stampOf } from "./model-folder.js";

/** Polling works where a file watcher does not: on network drives, in a folder yet to be made, and after a save by rename. */
const LOOK_EVERY_MS = 700;
const NOTICE = "definition table";

function sheetAt(path: string): Sheet {
  try {
    return readSheet(readFileSync(path));
  } catch (error) {
    throw inFile(path, error);
  }
}

const shippedPath = () => packagePath("definitions", "vehicles.csv");
export const shippedSheet = (): Sheet => sheetAt(shippedPath());

/** The table in use, with its unsaved edits. It keeps the vehicle manager in step with them and with the file. */
export class TableStore {
  onChange = () => {};
  /** With the edits. */
  sheet: Sheet;
  /** Where a save goes, which is never the shipped table. */
  readonly path: string;
  private saved: Sheet;
  private stamp: string | undefined;
  private revision = 0;
  private unsaved = false;
  private conflict = false;
  private named: string[] = [];
  private models: Record<string, string> = {};
  private timer: NodeJS.Timeout | undefined;

  private constructor(
    readonly manager: VehicleManager,
    source: string,
    private readonly notices: Notices,
  ) {
    this.path = source === shippedPath() ? resolve(userPath("vehicles.csv")) : source;
    this.stamp = stampOf(this.path);
    this.sheet = this.saved = sheetAt(source);
    this.apply(this.sheet);
  }

  static async open(given: string | undefined, notices: Notices): Promise<TableStore> {
    const manager = new VehicleManager(await loadDefinitions(given, notices));
    return new TableStore(manager, resolve(tableInUse(given).path), notices);
  }

  /** Where its models lie. */
  get folder(): string {
    return dirname(this.path);
  }

  summary(): TableSummary {
    const { revision, path, unsaved, conflict, models } = this;
    return { revision, path, shipped: this.stamp === undefined, unsaved, conflict, models };
  }

  /** Picks up, from now on, what other programs do to the table and the models. */
  watch(): void {
    this.timer = setInterval(() => this.refresh(), LOOK_EVERY_MS).unref();
  }

  refresh(): void {
    this.findModels();
    const stamp = stampOf(this.path);
    // Some programs take the file away for a moment while they save.
    if (stamp === undefined || stamp === this.stamp) return;
    this.stamp = stamp;
    try {
      const onDisk = sheetAt(this.path);
      if (writeSheet(onDisk) === writeSheet(this.saved)) return;
      this.saved = onDisk;
      this.conflict = this.unsaved;
      this.notices.dismiss(NOTICE);
      if (!this.unsaved) this.discardEdits();
      const faults = tableOfSheet(onDisk).faults.map(({ line, message }) => `line ${line}: ${message}`);
      if (faults.length > 0) this.notices.add("warning", `${this.path}: ${faults.join("\n")}`, NOTICE);
    } catch (error) {
      this.conflict = true;
      this.notices.add("warning", `${messageOf(error)}; the table stays as it was`, NOTICE);
    }
  }

  private findModels(): void {
    this.models = listModels(this.folder, this.named);
    this.manager.modelFiles = Object.keys(this.models);
  }

  /** Takes effect at once, and is written only by `save`. A faulty row is left out meanwhile. */
  apply(sheet: Sheet): void {
    const { definitions } = tableOfSheet(sheet);
    this.sheet = sheet;
    this.unsaved = writeSheet(sheet) !== writeSheet(this.saved);
    this.named = definitions.map(({ asset }) => asset);
    this.manager.setDefinitions(definitions);
    this.findModels();
    this.onChange();
  }

  discardEdits(): void {
    this.conflict = false;
    this.revision++;
    this.apply(this.saved);
  }

  /** Refuses faults that the edits brought in, and without `overwrite` a file that has changed on disk. */
  save(overwrite: boolean): void {
    this.refresh();
    if (this.conflict && !overwrite) throw new InputError(`${this.path} has changed on disk, so it was not saved`);
    const text = writeSheet(this.sheet);
    const faultsOf = (sheet: Sheet) =>
      tableOfSheet(sheet).faults.map((fault) => ({ ...fault, what: fault.message.replace(/line \d+$/, "") }));
    const before = faultsOf(this.saved).map(({ what }) => what);
    // Checked in the form in which it will be read back.
    for (const { line, message, what } of faultsOf(readSheet(text))) {
      if (!before.includes(what)) throw new InputError(`the table was not saved: line ${line}: ${message}`);
      before.splice(before.indexOf(what), 1);
    }
    try {
      replaceFile(this.path, text);
    } catch (error) {
      throw inFile(this.path, error);
    }
    this.saved = this.sheet;
    this.stamp = stampOf(this.path);
    this.unsaved = this.conflict = false;
  }

  close(): void {
    clearInterval(this.timer);
    if (this.unsaved) this.notices.warn("the edits to the definition table were not saved");
  }
}
