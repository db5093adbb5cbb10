import { Group, Mesh } from "three";
import type { Appearance } from "../../../src/frame/index.js";
import type { Model } from "../../models/index.js";
import type { AssetLibrary } from "./assets.js";
import { Batch } from "./batch.js";
import { instancedMaterial, SHADOW_MATERIAL } from "./materials.js";

/** The vehicles that share a model. */
export class ModelBatch extends Batch {
  /** The scene's slot of each instance. */
  readonly slots: number[] = [];

  constructor(
    readonly model: Model,
    detailed: boolean,
    readonly ghost: boolean,
  ) {
    super(
      model.parts.map(({ geometry, material }) =>
        Object.assign(new Mesh(geometry, instancedMaterial(material, ghost)), {
          customDepthMaterial: SHADOW_MATERIAL,
          castShadow: detailed && !ghost,
          receiveShadow: true,
          // After the marks on the ground, which must show through whatever is translucent.
          renderOrder: ghost || material?.transparent ? 20 : 0,
        }),
      ),
    );
  }
}

/** One batch for each asset and level of detail, made when first needed. */
export class ModelBatches {
  readonly object = new Group();
  readonly all = new Map<string, ModelBatch>();
  private near = new WeakMap<Appearance, ModelBatch>();
  private middle = new WeakMap<Appearance, ModelBatch>();
  private version = 0;

  constructor(private readonly assets: AssetLibrary) {}

  /** Empties every batch for a new frame. */
  begin(): void {
    if (this.version !== this.assets.version) {
      this.version = this.assets.version;
      for (const batch of this.all.values()) batch.dispose();
      this.all.clear();
      this.near = new WeakMap();
      this.middle = new WeakMap();
    }
    for (const batch of this.all.values()) batch.count = 0;
  }

  of(appearance: Appearance, detailed: boolean): ModelBatch {
    const level = detailed ? this.near : this.middle;
    const known = level.get(appearance);
    if (known) return known;
    const { asset, ghost = false } = appearance;
    const turn = this.assets.turnOf(appearance);
    const key = `${detailed} ${ghost} ${turn} ${asset}`;
    let batch = this.all.get(key);
    if (!batch) {
      batch = new ModelBatch(this.assets.model(asset, turn, detailed), detailed, ghost);
      this.all.set(key, batch);
      this.object.add(...batch.objects);
    }
    level.set(appearance, batch);
    return batch;
  }
}
