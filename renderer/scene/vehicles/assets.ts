import { type BoundingBox, messageOf } from "../../../src/frame/index.js";
import { isModelFile } from "../../../src/vehicle-manager/index.js";
import { type AssetFile, buildModel, loadGltf, type Model, turnIntoBox } from "../../models/index.js";

export type AssetLoader = (asset: string) => Promise<AssetFile>;
export type AssetProblemHandler = (asset: string, message: string) => void;
/** Told of a model that was turned by a guess. */
export type TurnHandler = (asset: string, degrees: number) => void;

interface FileAsset {
  loaded: Promise<void>;
  /** Missing while the file loads, and if it could not be. */
  turned?: (turnDegrees: number) => Model;
  readonly models: Map<number, Model>;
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
    const file: FileAsset = { loaded: Promise.resolve(), models: new Map() };
    file.loaded = file.loaded.then(async () => {
      try {
        file.turned = await loadGltf(await load(asset));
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
    if (!file?.turned) return turn ?? 0;
    const guess = turnIntoBox(this.model(asset, 0, true).size, boundingBox);
    if (guess && !file.models.has(guess)) this.source?.onTurned?.(asset, guess);
    return guess;
  }

  model(asset: string, turnDegrees: number, detailed: boolean): Model {
    const file = this.request(asset);
    if (file?.turned) {
      if (!file.models.has(turnDegrees)) file.models.set(turnDegrees, file.turned(turnDegrees));
      return file.models.get(turnDegrees)!;
    }
    const key = `${detailed} ${asset}`;
    if (!this.built.has(key)) this.built.set(key, buildModel(asset, detailed));
    return this.built.get(key)!;
  }

  private changed(): void {
    this.version++;
    this.onChange();
  }
}
