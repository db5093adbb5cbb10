import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { TableSummary } from "../../api/index.js";
import { packagePath, replaceFile, userPath } from "../../files/index.js";
import { InputError, inFile, messageOf } from "../../frame/index.js";
import {
  identifyRows,
  mergeSheets,
  readSheet,
  type Sheet,
  sameContent,
  tableOfSheet,
  VehicleManager,
  writeSheet,
} from "../../vehicle-manager/index.js";
import type { Notices } from "../notices.js";
import { listBuilds } from "./builds.js";
import { loadDefinitions, tableInUse } from "./definitions.js";
import { listModels, stampOf } from "./model-folder.js";

/** Polling works where a file watcher does not: on network drives, in a folder yet to be made, and after a save by rename. */
const LOOK_EVERY_MS = 700;
const NOTICE = "definition table";
/** What changes in an old fault's message when rows or columns are added. */
const MOVING_NUMBERS = /line \d+$|\d+ cells, and the header \d+/;
const MOST_CONFLICTS_TOLD = 20;

const shippedPath = () => packagePath("definitions", "vehicles.csv");
export const shippedSheet = (): Sheet => readSheet(readFileSync(shippedPath()));

/**
 * The table in use, with the unsaved edits that all pages share. It keeps the vehicle manager in step with them, and
 * merges into them what other programs do to the file.
 */
export class TableStore {
  onChange = () => {};
  /** With the edits. */
  sheet: Sheet;
  /** Where a save goes, which is never the shipped table. */
  readonly path: string;
  /** The file as it was last read or written. */
  private saved: Sheet;
  private bytes: Buffer;
  /** The file that the edits were made to. It is older than `saved` while the two conflict. */
  private base: Sheet;
  private stamp: string | undefined;
  private revision = 0;
  private unsaved = false;
  private conflicts: string[] = [];
  private isUnreadable = false;
  private named: string[] = [];
  private models: Record<string, string> = {};
  private builds: string[] = [];
  private timer: NodeJS.Timeout | undefined;

  private constructor(
    readonly manager: VehicleManager,
    source: string,
    private readonly notices: Notices,
  ) {
    this.path = source === shippedPath() ? resolve(userPath("vehicles.csv")) : source;
    this.stamp = stampOf(this.path);
    this.bytes = readFileSync(source);
    this.sheet = this.saved = this.base = identifyRows(readSheet(this.bytes));
    this.show(this.sheet);
  }

  static async open(given: string | undefined, notices: Notices): Promise<TableStore> {
    const manager = new VehicleManager(await loadDefinitions(given, notices));
    return new TableStore(manager, resolve(tableInUse(given).path), notices);
  }

  /** Where its models lie. */
  get folder(): string {
    return dirname(this.path);
  }

  private get conflict(): boolean {
    return this.isUnreadable || this.conflicts.length > 0;
  }

  summary(): TableSummary {
    const { revision, path, unsaved, conflict, models, builds } = this;
    const conflicts = this.isUnreadable ? [] : this.conflicts.slice(0, MOST_CONFLICTS_TOLD);
    return { revision, path, shipped: this.stamp === undefined, unsaved, conflict, conflicts, models, builds };
  }

  /** Picks up, from now on, what other programs do to the table and the models. */
  watch(): void {
    this.timer = setInterval(() => this.refresh(), LOOK_EVERY_MS).unref();
  }

  refresh(): void {
    this.listFolder();
    if (stampOf(this.path) !== this.stamp) this.readFile();
  }

  private readFile(): void {
    const stamp = stampOf(this.path);
    // Some programs take the file away for a moment while they save.
    if (stamp === undefined) return;
    const [wasUnreadable, isSameStamp] = [this.isUnreadable, stamp === this.stamp];
    this.stamp = stamp;
    let bytes: Buffer;
    let onDisk: Sheet;
    try {
      bytes = readFileSync(this.path);
      // A program that is in the middle of saving has emptied the file.
      if (bytes.length === 0 && this.bytes.length > 0) throw new InputError("the file is empty");
      onDisk = readSheet(bytes);
    } catch (error) {
      this.isUnreadable = true;
      if (!wasUnreadable || !isSameStamp)
        this.notices.add("warning", `${messageOf(inFile(this.path, error))}; the table stays as it was`, NOTICE);
      return;
    }
    this.isUnreadable = false;
    const isSame = bytes.equals(this.bytes);
    if (!isSame) {
      this.bytes = bytes;
      this.saved = identifyRows(onDisk, this.base);
      this.merge();
    }
    if (!isSame || wasUnreadable) this.reportFaults();
  }

  /** What was said of the file, at load too, no longer holds once it has changed. */
  private dismissNotices(): void {
    const { notices } = this;
    const start = notices.shorten(`${this.path}: line `);
    notices.dismissThese(notices.all.filter(({ group, text }) => group === NOTICE || text.startsWith(start)));
  }

  private reportFaults(): void {
    this.dismissNotices();
    const { faults, warnings } = tableOfSheet(this.saved);
    const lines = [...faults, ...warnings].map(({ line, message }) => `line ${line}: ${message}`);
    if (lines.length > 0) this.notices.add("warning", `${this.path}: ${lines.join("\n")}`, NOTICE);
  }

  /** Takes the file's changes into the edits. Where they conflict, nothing changes until there is a `winner`. */
  private merge(winner?: "mine" | "theirs"): void {
    const { sheet, conflicts } = mergeSheets(this.base, this.sheet, this.saved, winner);
    this.conflicts = winner ? [] : conflicts;
    if (this.conflicts.length === 0) this.base = this.saved;
    this.show(this.conflicts.length === 0 ? sheet : this.sheet);
  }

  resolve(winner: "mine" | "theirs"): void {
    this.merge(winner);
  }

  private listFolder(): void {
    this.models = listModels(this.folder, this.named);
    this.manager.modelFiles = Object.keys(this.models);
    this.builds = listBuilds(this.path);
  }

  private show(sheet: Sheet): void {
    const { definitions } = tableOfSheet(sheet);
    this.sheet = sheet;
    this.revision++;
    this.unsaved = !sameContent(sheet, this.saved);
    this.named = definitions.map(({ asset }) => asset);
    this.manager.setDefinitions(definitions);
    this.listFolder();
    this.onChange();
  }

  /**
   * Takes effect at once, and is written only by `save`. A faulty row is left out meanwhile. Gives the new revision,
   * or nothing if the edits were made to an earlier one and would undo what came since.
   */
  apply(sheet: Sheet, revision = this.revision): number | undefined {
    if (revision !== this.revision) return undefined;
    this.show(identifyRows(sheet, this.sheet));
    const applied = this.revision;
    // The edit may have settled the conflict.
    if (this.conflicts.length > 0) this.merge();
    return applied;
  }

  discardEdits(): void {
    this.conflicts = [];
    this.base = this.saved;
    this.show(this.saved);
  }

  /** Refuses faults that the edits brought in, and without `overwrite` a file that conflicts with them. */
  save(overwrite: boolean): void {
    // Read whatever its stamp says: a file system's clock can be too coarse to show a change.
    if (!overwrite) this.readFile();
    if (this.conflict && !overwrite) throw new InputError(`${this.path} has changed on disk, so it was not saved`);
    const text = writeSheet(this.sheet);
    const faultsOf = (sheet: Sheet) =>
      tableOfSheet(sheet).faults.map((fault) => ({ ...fault, what: fault.message.replace(MOVING_NUMBERS, "") }));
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
    this.saved = this.base = this.sheet;
    this.bytes = Buffer.from(text);
    this.stamp = stampOf(this.path);
    this.unsaved = this.isUnreadable = false;
    this.conflicts = [];
    this.dismissNotices();
  }

  close(): void {
    clearInterval(this.timer);
    if (this.unsaved) this.notices.warn("the edits to the definition table were not saved");
  }
}
