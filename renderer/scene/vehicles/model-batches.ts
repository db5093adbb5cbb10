import { Group, type Material, Mesh } from "three";
import type { Appearance } from "../../../src/frame/index.js";
import type { FileDetail, Fit, Model } from "../../models/index.js";
import type { AssetLibrary } from "./assets.js";
import { Batch } from "./batch.js";
import { fullMaterial, plainMaterial } from "./gltf-materials.js";
import { GHOST_MATERIAL, SHADOW_MATERIAL, SOLID_MATERIAL } from "./materials.js";

/** The vehicles that share a model. */
export class ModelBatch extends Batch {
  /** The scene's slot of each instance. */
  readonly slots: number[] = [];
  /** Each part's material: as a rule, and while colours stand for values. */
  private readonly materials: (readonly [usual: Material, recoloured: Material])[];

  constructor(
    readonly model: Model,
    detail: FileDetail,
    readonly ghost: boolean,
    readonly fit: Fit,
  ) {
    const materials = model.parts.map(({ material: own }) => {
      const plain = own ? plainMaterial(own, model, ghost) : ghost ? GHOST_MATERIAL : SOLID_MATERIAL;
      return [own && (detail === "full" || detail === "close") ? fullMaterial(own, ghost) : plain, plain] as const;
    });
    super(
      model.parts.map(({ geometry }, part) =>
        Object.assign(new Mesh(geometry), {
          customDepthMaterial: SHADOW_MATERIAL,
          castShadow: detail !== "middle" && !ghost,
          receiveShadow: true,
          // After the marks on the ground, which must show through whatever is translucent.
          renderOrder: materials[part]![0].transparent ? 20 : 0,
        }),
      ),
    );
    this.materials = materials;
  }

  /** Empties it for a new frame. */
  begin(isRecoloured: boolean): void {
    this.count = 0;
    this.objects.forEach((object, part) => {
      object.material = this.materials[part]![isRecoloured ? 1 : 0];
    });
  }
}

const byDetail = (): Record<FileDetail, WeakMap<Appearance, ModelBatch>> => ({
  full: new WeakMap(),
  close: new WeakMap(),
  near: new WeakMap(),
  middle: new WeakMap(),
});

/** One batch for each asset and level of detail, made when first needed. */
export class ModelBatches {
  readonly object = new Group();
  readonly all = new Map<string, ModelBatch>();
  private known = byDetail();
  private version = 0;
  private isRecoloured = false;

  constructor(private readonly assets: AssetLibrary) {}

  /** Empties every batch for a new frame. `isRecoloured` tells whether its colours stand for values. */
  begin(isRecoloured: boolean): void {
    this.isRecoloured = isRecoloured;
    if (this.version !== this.assets.version) {
      this.version = this.assets.version;
      for (const batch of this.all.values()) batch.dispose();
      this.all.clear();
      this.known = byDetail();
    }
    for (const batch of this.all.values()) batch.begin(isRecoloured);
  }

  of(appearance: Appearance, detail: FileDetail): ModelBatch {
    const known = this.known[detail].get(appearance);
    if (known) return known;
    const { asset, ghost = false } = appearance;
    const turn = this.assets.turnOf(appearance);
    const model = this.assets.model(asset, turn, detail);
    const isFile = model.parts[0]?.material !== undefined;
    // A file does not say what it shows, so the vehicle's class does.
    const fit = isFile && appearance.class === "pedestrian" ? "person" : model.fit;
    const key = `${detail === "full" && !isFile ? "close" : detail} ${ghost} ${turn} ${fit} ${asset}`;
    let batch = this.all.get(key);
    if (!batch) {
      batch = new ModelBatch(model, detail, ghost, fit);
      batch.begin(this.isRecoloured);
      this.all.set(key, batch);
      this.object.add(...batch.objects);
    }
    this.known[detail].set(appearance, batch);
    return batch;
  }
}
