import { Box3, Group, MathUtils, type PerspectiveCamera, Vector3 } from "three";
import { partKey, type Scene, wholeKey } from "../../../src/frame/index.js";
import { type FollowedVehicle, type Point, StageCamera } from "../../cameras/index.js";
import type { FileDetail, Fit } from "../../models/index.js";
import { emptyScene } from "../empty-scene.js";
import type { QualitySettings } from "../quality.js";
import { AppearanceCache, SHAPE_FLOATS } from "./appearance-cache.js";
import type { AssetLibrary } from "./assets.js";
import { Batch } from "./batch.js";
import { createFarDrones, DRONE_POINT_SHARE } from "./far-drones.js";
import { createFarDots, createFarPoints } from "./far-points.js";
import { fitScale } from "./fit.js";
import { gaitPhase, swingOf } from "./gait.js";
import { INSTANCE_FLOATS, matrixOfInstance } from "./instance.js";
import { createMapMarks, MARK_PX, MARK_UNIFORMS } from "./map-marks.js";
import { createBoxOutlines, createContactShadows, createSelectionRing } from "./markers.js";
import { ModelBatches } from "./model-batches.js";
import { lampMaskAt, MotionEstimator, travelAt } from "./motion.js";
import { FRAME_UNIFORMS } from "./shaders.js";

const UNIT = new Vector3(1, 1, 1);

/** The level of a vehicle that spans so many times the pixels that make it near. */
const detailAt = (timesNear: number): FileDetail =>
  timesNear > 20 ? "full" : timesNear > 6 ? "close" : timesNear > 1 ? "near" : "middle";

/**
 * Where colours stand for values, a vehicle of less than this share of the picture's height is a flat point. A model
 * that small is mostly glass and shade, and its colour cannot be matched to the legend.
 */
const VALUE_POINT_SHARE = 20 / 720;

/** Up to so many vehicles, the cheapest dots would save little, and none is drawn as one. */
const MOST_WITHOUT_DOTS = 4000;

/** Draws the scene's vehicles: culls them, gives each a level of detail, and fills the batches. */
export class Fleet {
  readonly object = new Group();
  /** How many were drawn at each level in the last frame. */
  readonly drawn = { near: 0, middle: 0, far: 0 };
  scene = emptyScene();
  /** Red, green and blue for each slot, in place of the appearances' colours. */
  colors: Uint8Array | undefined;
  selected: string | undefined;
  /** By which vehicles are enlarged. */
  scale = 1;
  /** Where small vehicles are a map's marks, the picture's pixels to a CSS pixel. Otherwise 0. */
  markPixelRatio = 0;
  showBoxes = false;
  showsPeople = true;
  showsVehicles = true;
  private readonly appearances: AppearanceCache;
  private readonly models: ModelBatches;
  private readonly motions = new MotionEstimator();
  private readonly points = new Batch([createFarPoints()]);
  private readonly mapMarks = new Batch(createMapMarks());
  private readonly drones = new Batch([createFarDrones()]);
  private readonly dots = new Batch([createFarDots()]);
  private readonly shadows = new Batch([createContactShadows()]);
  private readonly boxes = new Batch([createBoxOutlines()]);
  private readonly ring = new Batch([createSelectionRing()]);
  private readonly marks = [this.points, this.mapMarks, this.drones, this.dots, this.shadows, this.boxes, this.ring];

  /** `origin` is the scene origin in road coordinates, and may be moved by its owner. */
  constructor(
    assets: AssetLibrary,
    private readonly origin: Vector3,
  ) {
    this.appearances = new AppearanceCache(({ asset }) => assets.request(asset));
    this.models = new ModelBatches(assets);
    this.object.add(this.models.object, ...this.marks.flatMap(({ objects }) => objects));
  }

  setScene(scene: Scene): void {
    this.scene = scene;
    this.appearances.update(scene);
  }

  /** `heightPx` is the picture's height. `shadowDistanceM` is how far from the camera the sun's shadows are drawn. */
  update(camera: PerspectiveCamera, heightPx: number, quality: QualitySettings, shadowDistanceM: number): void {
    const { scene, drawn } = this;
    this.appearances.update(scene);
    this.models.begin(this.colors !== undefined);
    this.motions.sweep(scene.time);
    for (const batch of this.marks) batch.count = 0;
    drawn.near = drawn.middle = 0;
    this.sort(camera, heightPx, quality, shadowDistanceM);
    drawn.far = this.points.count + this.mapMarks.count + this.drones.count + this.dots.count;
    const selected = this.appearances.slotOf(scene, this.selected);
    if (selected >= 0) this.addTo(this.ring, selected, UNIT);
    if (scene.descriptions[selected]?.wholeLength) {
      // A long vehicle's further parts follow one another.
      const key = this.selected!;
      for (
        let slot = this.appearances.slotOf(scene, partKey(key, 1));
        slot >= 0 && slot < scene.count && wholeKey(scene.names[slot]!) === key;
        slot++
      )
        this.addTo(this.ring, slot, UNIT);
    }
    for (const batch of this.marks) batch.commit();
    for (const batch of this.models.all.values()) batch.commit();
    MARK_UNIFORMS.vehicleScale.value = this.scale;
    FRAME_UNIFORMS.timeS.value = scene.time % 1000;
    FRAME_UNIFORMS.recoloured.value = this.colors ? 1 : 0;
  }

  hides(slot: number): boolean {
    if (this.showsPeople === this.showsVehicles) return !this.showsPeople;
    return this.showsVehicles === (this.scene.descriptions[slot]!.class === "pedestrian");
  }

  /** Culls each vehicle and assigns its level of detail. This is the only loop over the whole fleet. */
  private sort(camera: PerspectiveCamera, heightPx: number, quality: QualitySettings, shadowDistanceM: number): void {
    const { drones, dots, scale, markPixelRatio } = this;
    const { count, x, y, z } = this.scene;
    const points = markPixelRatio ? this.mapMarks : this.points;
    const parallelDistance = camera instanceof StageCamera ? camera.parallelDistance : 0;
    const { shapes, isDrone } = this.appearances;
    const m = camera.matrixWorldInverse.elements;
    const eye = camera.position.clone().add(this.origin);
    const halfHeight = Math.tan(MathUtils.degToRad(camera.fov / 2));
    const halfWidth = halfHeight * camera.aspect;
    const slant = Math.hypot(1, Math.max(halfWidth, halfHeight));
    const focalPx = heightPx / 2 / halfHeight;
    const nearRatio = quality.nearPx / focalPx;
    const showsValues = this.colors !== undefined && !this.showBoxes;
    const farRatio = Math.max(
      Math.max(quality.farPx, this.showBoxes ? 0 : MARK_PX * markPixelRatio) / focalPx,
      showsValues ? 2 * halfHeight * VALUE_POINT_SHARE : 0,
    );
    const dotRatio = count > MOST_WITHOUT_DOTS ? quality.dotPx / focalPx : 0;
    const droneRatio = Math.max(farRatio, 2 * halfHeight * DRONE_POINT_SHARE);
    for (let slot = 0; slot < count; slot++) {
      const dx = x[slot]! - eye.x;
      const dy = y[slot]! - eye.y;
      const dz = z[slot]! - eye.z;
      const depth = parallelDistance || -(m[2]! * dx + m[6]! * dy + m[10]! * dz);
      const margin = shapes[slot * SHAPE_FLOATS + 5]! * slant * scale;
      if (Math.abs(m[0]! * dx + m[4]! * dy + m[8]! * dz) > depth * halfWidth + margin) continue;
      if (Math.abs(m[1]! * dx + m[5]! * dy + m[9]! * dz) > depth * halfHeight + margin) continue;
      if (this.hides(slot)) continue;
      const apparentM = shapes[slot * SHAPE_FLOATS + 4]! * scale;
      if (apparentM < depth * (isDrone[slot] ? droneRatio : farRatio)) {
        let batch = apparentM < depth * dotRatio ? dots : points;
        // A drone's dot looks nothing like its point, so it gets one only from twice as far.
        if (isDrone[slot] && 2 * apparentM >= depth * dotRatio) batch = drones;
        const at = batch.add();
        this.writePlace(batch.data, at, slot, UNIT);
      } else {
        // By distance, since one beside the camera has no depth, and is kept only for its shadow.
        const timesNear = apparentM / (nearRatio * (parallelDistance || Math.sqrt(dx * dx + dy * dy + dz * dz)));
        this.addModel(slot, detailAt(timesNear), depth < shadowDistanceM);
      }
    }
  }

  private addModel(slot: number, detail: FileDetail, inShadowMap: boolean): void {
    const { scene, shadows } = this;
    const appearance = scene.descriptions[slot]!;
    const detailed = detail !== "middle";
    const batch = this.models.of(appearance, detail);
    batch.slots[batch.count] = slot;
    const at = this.addTo(batch, slot, batch.model.size);
    let steering = scene.steering[slot]!;
    let speed = scene.speed[slot]!;
    if (detailed && Number.isNaN(steering + speed)) {
      const estimate = this.motions.of(scene, slot, appearance.boundingBox.length);
      if (Number.isNaN(steering)) steering = estimate.steering;
      if (Number.isNaN(speed)) speed = estimate.speed;
    }
    const { data } = batch;
    data[at + 10] = steering || 0;
    data[at + 11] = travelAt(scene.x[slot]!, scene.y[slot]!, scene.heading[slot]!);
    data[at + 12] = scene.flags[slot]! & lampMaskAt(scene.time);
    data[at + 13] = 0;
    fitScale(data, at + 4, batch.fit);
    if (batch.model.legM) {
      const legM = batch.model.legM * data[at + 6]!;
      data[at + 11] = gaitPhase(scene.names[slot]!, scene.time, speed || 0, legM);
      data[at + 13] = swingOf(speed || 0, legM);
    }
    if (detailed) this.drawn.near++;
    else this.drawn.middle++;
    if (this.showBoxes) this.addTo(this.boxes, slot, UNIT);
    if (batch.ghost || appearance.class === "drone") return;
    const shadow = this.addTo(shadows, slot, UNIT);
    if (batch.fit !== "box") {
      shadows.data[shadow + 4] = batch.model.size.x * data[at + 4]!;
      shadows.data[shadow + 5] = batch.model.size.y * data[at + 5]!;
    }
    shadows.data[shadow + 12] = detailed && inShadowMap ? 0 : 1;
  }

  private addTo(batch: Batch, slot: number, modelSize: Vector3): number {
    const at = batch.add();
    this.writePose(batch.data, at, slot, modelSize);
    return at;
  }

  private writePose(data: Float32Array, at: number, slot: number, modelSize: Vector3): void {
    this.writePlace(data, at, slot, modelSize);
    data[at + 8] = this.scene.pitch[slot]!;
    data[at + 9] = this.scene.roll[slot]!;
  }

  private writePlace(data: Float32Array, at: number, slot: number, modelSize: Vector3): void {
    const { scene, origin, colors, scale } = this;
    const { shapes } = this.appearances;
    const shape = slot * SHAPE_FLOATS;
    data[at] = scene.x[slot]! - origin.x;
    data[at + 1] = scene.y[slot]! - origin.y;
    data[at + 2] = scene.z[slot]! - origin.z;
    data[at + 3] = scene.heading[slot]!;
    // A train's carriages keep their length, or they would run into one another.
    const lengthScale = scale !== 1 && scene.descriptions[slot]!.wholeLength ? 1 : scale;
    data[at + 4] = (lengthScale * shapes[shape]!) / modelSize.x;
    data[at + 5] = (scale * shapes[shape + 1]!) / modelSize.y;
    data[at + 6] = (scale * shapes[shape + 2]!) / modelSize.z;
    data[at + 7] = colors
      ? (colors[slot * 3]! << 16) | (colors[slot * 3 + 1]! << 8) | colors[slot * 3 + 2]!
      : shapes[shape + 3]!;
  }

  /** The instance that a slot gets with a model of this size, as a matrix. */
  private matrixOf(slot: number, modelSize: Vector3, fit: Fit = "box") {
    const data = new Float32Array(INSTANCE_FLOATS);
    this.writePose(data, 0, slot, modelSize);
    fitScale(data, 4, fit);
    return matrixOfInstance(data, 0);
  }

  /** A vehicle as the camera needs it. */
  subject(key: string | undefined): FollowedVehicle | undefined {
    const { scene } = this;
    const slot = this.appearances.slotOf(scene, key);
    if (slot < 0) return undefined;
    const { boundingBox, wholeLength } = scene.descriptions[slot]!;
    const batch = this.models.of(scene.descriptions[slot]!, "near");
    const eye = new Vector3(...batch.model.eye).multiply(batch.model.size);
    return {
      position: new Vector3(scene.x[slot], scene.y[slot], scene.z[slot]),
      eye: eye.applyMatrix4(this.matrixOf(slot, batch.model.size, batch.fit)).add(this.origin),
      heading: scene.heading[slot]!,
      pitch: scene.pitch[slot]!,
      box: boundingBox,
      wholeLength,
    };
  }

  /** See `Stage.drawnBox`. */
  drawnBox(key: string): Point[] | undefined {
    const slot = this.appearances.slotOf(this.scene, key);
    if (slot < 0) return undefined;
    let { model } = this.models.of(this.scene.descriptions[slot]!, "near");
    let matrix = this.matrixOf(slot, model.size);
    for (const batch of this.models.all.values()) {
      const index = batch.slots.indexOf(slot);
      if (index < 0 || index >= batch.count || batch.fit !== "box") continue;
      model = batch.model;
      matrix = matrixOfInstance(batch.data, index * INSTANCE_FLOATS);
    }
    const bounds = new Box3();
    for (const { geometry } of model.parts) {
      geometry.computeBoundingBox();
      bounds.union(geometry.boundingBox!);
    }
    const { min, max } = bounds;
    const corner = (x: number, y: number, z: number) => new Vector3(x, y, z).applyMatrix4(matrix).add(this.origin);
    return [min.z, max.z].flatMap((z) =>
      [corner(max.x, max.y, z), corner(max.x, min.y, z), corner(min.x, min.y, z), corner(min.x, max.y, z)].map(
        (point) => point.toArray(),
      ),
    );
  }
}
