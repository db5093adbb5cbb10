import { type BoundingBox, messageOf } from "../../../src/frame/index.js";
import { isModelFile } from "../../../src/vehicle-manager/index.js";
import {
  type AssetFile,
  buildModel,
  type FileDetail,
  type GltfModels,
  loadGltf,
  type Model,
  turnIntoBox,
} from "../../models/index.js";

export type AssetLoader = (asset: string) => Promise<AssetFile>;
export type AssetProblemHandler = (asset: string, message: string) => void;
/** Told of a model that was turned by a guess. */
export type TurnHandler = (asset: string, degrees: number) => void;

interface FileAsset {
  loaded: Promise<void>;
  /** Missing while the file loads, and if it could not be. */
  models?: GltfModels;
  /** Whether the user has been told that it was turned by a guess. */
  isTurnTold?: boolean;
}

/**
 * Returns each asset's model, building or loading it on first use. Until a file has loaded, the placeholder box is
 * used.
 */
export class AssetLibrary {
  /** Incremented whenever a model returned earlier may be out of date. */
  version = 0;
  private readonly built = new Map<string, Model>();
  private readonly files = new Map<string, FileAsset>();
  private source: { load: AssetLoader; onProblem: AssetProblemHandler; onTurned?: TurnHandler } | undefined;

  constructor(private readonly onChange: () => void) {}

  setSource(load: AssetLoader, onProblem: AssetProblemHandler, onTurned?: TurnHandler): void {
    this.source = { load, onProblem, onTurned };
    this.files.clear();
    this.changed();
  }

  reload(asset: string): void {
    if (this.files.delete(asset)) this.changed();
  }

  /** Resolves when every file asked for so far has loaded or failed. */
  async loaded(): Promise<void> {
    await Promise.all([...this.files.values()].map(({ loaded }) => loaded));
  }

  /** Starts to load the asset, if it is a file. */
  request(asset: string): FileAsset | undefined {
    if (!isModelFile(asset) || !this.source) return undefined;
    const known = this.files.get(asset);
    if (known) return known;
    const { load, onProblem } = this.source;
    const file: FileAsset = { loaded: Promise.resolve() };
    file.loaded = file.loaded.then(async () => {
      try {
        file.models = await loadGltf(await load(asset));
        this.changed();
      } catch (error) {
        if (this.files.get(asset) === file) onProblem(asset, messageOf(error));
      }
    });
    this.files.set(asset, file);
    return file;
  }

  /** The table's turn. With none, a file that lies across its box is taken to face +x, as many do. */
  turnOf({ asset, turn, boundingBox }: { asset: string; turn?: number; boundingBox: Partial<BoundingBox> }): number {
    const file = turn === undefined ? this.request(asset) : undefined;
    if (!file?.models) return turn ?? 0;
    const guess = turnIntoBox(file.models(0, "full").size, boundingBox);
    if (guess && !file.isTurnTold) {
      file.isTurnTold = true;
      this.source?.onTurned?.(asset, guess);
    }
    return guess;
  }

  model(asset: string, turnDegrees: number, detail: FileDetail): Model {
    const file = this.request(asset);
    if (file?.models) return file.models(turnDegrees, detail);
    const level = detail === "full" ? "close" : detail;
    const key = `${level} ${asset}`;
    if (!this.built.has(key)) this.built.set(key, buildModel(asset, level));
    return this.built.get(key)!;
  }

  private changed(): void {
    this.version++;
    this.onChange();
  }
}
