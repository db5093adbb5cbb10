import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { HostState } from "../../../src/api/index.js";
import { messageOf } from "../../../src/frame/index.js";
import { readSheet, type Sheet, tableOfSheet } from "../../../src/vehicle-manager/index.js";
import { hostControl, runSource } from "../host-link.js";

const MOST_UNDONE = 200;

/** The page's side of the definition table: the rows as they are edited, and the way back. */
export class TableDraft {
  readonly sheet = signal<Sheet>(readSheet(""));
  readonly table = computed(() => tableOfSheet(this.sheet.value));
  readonly names = computed(() => this.table.value.definitions.map(({ name }) => name));
  /** The row that is being worked on, by its place in the file. */
  readonly current = signal(0);
  readonly past = signal<Sheet[]>([]);
  readonly future = signal<Sheet[]>([]);
  /** Why the last save or edit did not go through. */
  readonly refusal = signal("");
  /** Settles when the host has all that was asked of it. Requests go one after another, so none overtakes. */
  loaded: Promise<void> = Promise.resolve();

  constructor(state: ReadonlySignal<HostState | undefined>) {
    computed(() => state.value?.table.revision).subscribe((revision) => {
      if (revision === undefined) return;
      this.inTurn(async () => {
        const sheet = await runSource("GET table");
        // What another program wrote, or Discard, can be undone like any edit.
        if (revision > 0 && this.sheet.peek().rows.length > 0) this.remember();
        this.sheet.value = sheet;
      });
    });
  }

  private inTurn(work: () => Promise<unknown>): void {
    this.refusal.value = "";
    this.loaded = this.loaded.then(work).then(
      () => {},
      (error) => {
        this.refusal.value = messageOf(error);
      },
    );
  }

  private remember(): void {
    this.past.value = [...this.past.peek().slice(-MOST_UNDONE), this.sheet.peek()];
    this.future.value = [];
  }

  private show(sheet: Sheet): void {
    this.sheet.value = sheet;
    this.current.value = Math.max(0, Math.min(this.current.value, sheet.rows.length - 1));
    this.inTurn(() => hostControl("PUT table", { body: { header: sheet.header, rows: sheet.rows } }));
  }

  edit(change: (sheet: Sheet) => Sheet): void {
    const sheet = change(this.sheet.value);
    if (sheet === this.sheet.value) return;
    this.remember();
    this.show(sheet);
  }

  private travel(from: typeof this.past, to: typeof this.past): void {
    const sheet = from.value.at(-1);
    if (!sheet) return;
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, this.sheet.value];
    this.show(sheet);
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  save(overwrite = false): void {
    this.inTurn(() => hostControl("POST table/save", { query: { overwrite } }));
  }

  discard(): void {
    this.inTurn(() => hostControl("POST table/discard"));
  }
}
