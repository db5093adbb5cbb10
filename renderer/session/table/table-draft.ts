import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { HostState } from "../../../src/api/index.js";
import { messageOf } from "../../../src/frame/index.js";
import { mergeSheets, readSheet, type Sheet, sameContent, tableOfSheet } from "../../../src/vehicle-manager/index.js";
import { hostControl, runSource } from "../host-link.js";
import { withCells } from "./edits.js";

const MOST_UNDONE = 200;

/** A cell by its row's id and its column's key, which hold while rows and columns come and go. */
export interface CellRef {
  row: string;
  column: string;
}

interface Step {
  before: Sheet;
  after: Sheet;
}

/**
 * The page's side of the definition table. All that the editor shows is `sheet` with `typing` in it, and everything
 * that acts on the table takes `typing` in first. Changes from other tabs and programs are merged into it.
 */
export class TableDraft {
  readonly sheet = signal<Sheet>(readSheet(""));
  /** The text of the cell that is being typed in. It is kept apart so that it makes one step of Undo. */
  readonly typing = signal<(CellRef & { text: string }) | undefined>(undefined);
  readonly names = computed(() => tableOfSheet(this.sheet.value).definitions.map(({ name }) => name));
  /** This page's own edits. Undo leaves those of others alone. */
  readonly past = signal<Step[]>([]);
  readonly future = signal<Step[]>([]);
  /** Why the last save or edit did not go through. */
  readonly refusal = signal("");
  /** Where a change from elsewhere met an edit that the host did not have yet. The edit is shown until the user chooses. */
  readonly conflict = signal<{ places: string[]; mine: Sheet; theirs: Sheet } | undefined>(undefined);
  /** The sheet as the host last had it. */
  private readonly synced = signal(this.sheet.peek());
  private revision = -1;
  /** The revision that this page's last edit made. The host's state tells of it a moment later. */
  private readonly pushed = signal(-1);
  readonly unsaved = computed(
    () =>
      this.typing.value !== undefined ||
      this.sheet.value !== this.synced.value ||
      this.pushed.value > (this.state.value?.table.revision ?? -1) ||
      this.state.value?.table.unsaved === true,
  );
  /** Settles when the host has all that was asked of it. Requests go one after another, so none overtakes. */
  loaded: Promise<void> = Promise.resolve();

  constructor(private readonly state: ReadonlySignal<HostState | undefined>) {
    computed(() => state.value?.table.revision).subscribe((revision) => {
      if (revision !== undefined) this.inTurn(async () => revision > this.revision && (await this.pull()));
    });
  }

  private inTurn(work: () => Promise<unknown> = async () => {}): void {
    this.loaded = this.loaded
      .then(() => this.push())
      .then(work)
      .then(() => this.push())
      .catch((error) => {
        this.refusal.value = messageOf(error);
      });
  }

  private async push(): Promise<void> {
    while (this.sheet.peek() !== this.synced.peek()) {
      const sheet = this.sheet.peek();
      const body = { header: sheet.header, rows: sheet.rows, revision: this.revision };
      const { revision } = await hostControl("PUT table", { body });
      if (revision === undefined) await this.pull();
      else [this.pushed.value, this.synced.value, this.revision] = [revision, sheet, revision];
    }
  }

  private async pull(): Promise<void> {
    const { revision, ...theirs } = await runSource("GET table");
    const [base, typed] = [this.synced.peek(), this.withTyping()];
    const { sheet: mine, conflicts } = mergeSheets(base, typed, theirs);
    batch(() => {
      if (conflicts.length > 0) {
        const places = [...(this.conflict.peek()?.places ?? []), ...conflicts];
        const yielded = mergeSheets(base, typed, theirs, "theirs").sheet;
        const earlier = this.conflict.peek();
        const without = earlier ? mergeSheets(earlier.mine, earlier.theirs, yielded).sheet : yielded;
        this.conflict.value = { places, mine, theirs: without };
        this.sheet.value = mine;
      } else this.sheet.value = mergeSheets(base, this.sheet.peek(), theirs).sheet;
      [this.synced.value, this.revision] = [theirs, revision];
    });
  }

  private withTyping(): Sheet {
    const [sheet, typing] = [this.sheet.peek(), this.typing.peek()];
    if (!typing) return sheet;
    // The empty row below the last is in no sheet yet. Its id is the one that the new row gets.
    const found = sheet.rows.findIndex(({ id }) => id === typing.row);
    const row = found < 0 ? sheet.rows.length : found;
    const edited = withCells(sheet, [{ ...typing, row }]);
    if (found >= 0 || edited === sheet) return edited;
    return { ...edited, rows: edited.rows.with(row, { ...edited.rows[row]!, id: typing.row }) };
  }

  private show(sheet: Sheet): void {
    this.sheet.value = sheet;
    this.refusal.value = "";
    this.inTurn();
  }

  private record(before: Sheet, after: Sheet): void {
    this.past.value = [...this.past.peek().slice(-MOST_UNDONE), { before, after }];
    this.future.value = [];
  }

  private change(after: Sheet): void {
    if (after === this.sheet.peek()) return;
    this.record(this.sheet.peek(), after);
    this.show(after);
  }

  /** Ends typing, and keeps the text. */
  commit(): void {
    batch(() => {
      this.change(this.withTyping());
      this.typing.value = undefined;
    });
  }

  edit(change: (sheet: Sheet) => Sheet): void {
    batch(() => {
      this.commit();
      this.change(change(this.sheet.peek()));
    });
  }

  private travel(from: typeof this.past, to: typeof this.past): void {
    batch(() => {
      this.commit();
      const step = from.peek().at(-1);
      if (!step) return;
      const now = this.sheet.peek();
      const { sheet, conflicts } = sameContent(now, step.after)
        ? { sheet: step.before, conflicts: [] }
        : mergeSheets(step.after, step.before, now, "theirs");
      from.value = from.peek().slice(0, -1);
      to.value = [...to.peek(), { before: now, after: sheet }];
      this.show(sheet);
      if (conflicts.length > 0) this.refusal.value = `what was changed elsewhere since is kept: ${conflicts[0]}`;
    });
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  /** Answers a conflict with another tab or with the file. */
  resolve(winner: "mine" | "theirs"): void {
    const conflict = this.conflict.peek();
    if (!conflict) {
      this.askHost(() => hostControl("POST table/resolve", { body: { winner } }));
      return;
    }
    if (winner === "theirs") this.edit((now) => mergeSheets(conflict.mine, conflict.theirs, now).sheet);
    this.conflict.value = undefined;
    this.refusal.value = "";
  }

  private askHost(request: () => Promise<unknown>): void {
    this.commit();
    this.refusal.value = "";
    this.inTurn(async () => {
      await request();
      await this.pull();
    });
  }

  save(overwrite = false): void {
    // A mere copy of the shipped table would keep its later rows from the user.
    if (this.state.peek()?.table.shipped && !this.unsaved.peek()) return;
    this.askHost(async () => {
      if (this.conflict.peek()) throw new Error("the table was not saved: first choose which change to keep");
      await hostControl("POST table/save", { query: { overwrite } });
    });
  }

  /** Goes back to the file. Undo brings the edits back. */
  discard(): void {
    this.commit();
    this.conflict.value = undefined;
    this.refusal.value = "";
    this.inTurn(async () => {
      const before = this.sheet.peek();
      await hostControl("POST table/discard");
      await this.pull();
      this.record(before, this.sheet.peek());
    });
  }
}
