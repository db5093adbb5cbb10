import { computed, signal } from "@preact/signals";
import { pathOfUri } from "../../src/api/index.js";
import { messageOf } from "../../src/frame/index.js";
import { agrees, openFiles } from "./files.js";
import { hostControl, runSource } from "./host-link.js";
import type { Session } from "./session.js";

const read = async (name: string) => (await runSource("GET model", { query: { name } })).buffer as ArrayBuffer;
const noticeOf = (asset: string) => `model ${asset}`;

/** What a model names lies relative to it. The host decides whether it may be read. */
function besideModel(asset: string, uri: string): string {
  if (/^([\\/]|\w+:)/.test(uri)) throw new Error(`it names ${uri.slice(0, 80)}, which is not in the table's folder`);
  return asset.replace(/[^\\/]*$/, "") + pathOfUri(uri);
}

/** Gives the stage the glTF files beside the table, and has it load one again when it changes. */
export class Models {
  /** By asset, why it is drawn as the marked box. */
  readonly problems = signal<Readonly<Record<string, string>>>({});
  /** Counts up when any may look different. */
  readonly revision = signal(0);
  /** Counts the drops, so that the gallery can show itself. */
  readonly dropped = signal(0);
  private stamps: Record<string, string> = {};

  constructor(private readonly session: Session) {
    session.stage.setAssetSource(
      async (asset) => ({ bytes: await read(asset), resolve: (uri) => read(besideModel(asset, uri)) }),
      (asset, cause) => {
        this.problems.value = { ...this.problems.peek(), [asset]: cause };
        session.notify("warning", `${asset} is drawn as a marked box: ${cause}`, noticeOf(asset));
      },
      (asset, degrees) => {
        const text = `${asset} is wider than long, so it is turned by ${degrees}°. If it drives backwards, set its row's turn to ${-degrees}`;
        session.notify("warning", text, noticeOf(asset));
      },
    );
    session.foundModels.subscribe((found) => found && void this.addFound(found.folder, found.paths));
    computed(() => JSON.stringify(session.state.value?.table.models ?? {})).subscribe((text) => {
      const [before, now] = [this.stamps, JSON.parse(text)];
      this.stamps = now;
      this.reload(Object.keys({ ...before, ...now }).filter((asset) => before[asset] !== now[asset]));
    });
  }

  private reload(assets: readonly string[]): void {
    const { stage, notices } = this.session;
    if (assets.length === 0) return;
    for (const asset of assets) stage.reloadAsset(asset);
    for (const asset of assets) notices.dismiss(noticeOf(asset));
    this.problems.value = Object.fromEntries(
      Object.entries(this.problems.peek()).filter(([one]) => !assets.includes(one)),
    );
    this.revision.value = this.revision.peek() + 1;
  }

  /** Also for a texture or buffer that changed while its model did not. */
  async refresh(): Promise<void> {
    await hostControl("POST table/refresh");
    this.reload(Object.keys({ ...this.stamps, ...this.problems.value }));
  }

  /** Copies models, with their buffers and pictures, to the table's folder. */
  async add(chosen: readonly File[]): Promise<void> {
    const zips = chosen.filter(({ name }) => /\.zip$/i.test(name));
    if (zips.length > 0) await openFiles(this.session, zips);
    const files = chosen.filter((file) => !zips.includes(file));
    if (files.length === 0) return;
    await this.adding(async () => {
      for (const file of files) {
        const { exists } = await hostControl("PUT model", { query: { name: file.name }, body: file });
        if (exists && (await agrees(`${file.name} lies beside the table already. Replace it?`)))
          await hostControl("PUT model", { query: { name: file.name, replace: true }, body: file });
      }
    });
  }

  /** The same for the models that the host has found in a folder or a zip. */
  private addFound(folder: string, paths: string[]): Promise<void> {
    return this.adding(async () => {
      const { exists } = await hostControl("POST models", { body: { folder, paths } });
      if (exists && (await agrees(`${exists} lies beside the table already. Replace it?`)))
        await hostControl("POST models", { body: { folder, paths, replace: true } });
    });
  }

  private async adding(copy: () => Promise<void>): Promise<void> {
    try {
      await copy();
      await this.refresh();
      this.dropped.value++;
    } catch (error) {
      this.session.notify("error", `The model was not added: ${messageOf(error)}`);
    }
  }
}
