import {
  BufferGeometry,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  type Mesh,
  Points,
  Sphere,
} from "three";
import { INSTANCE_ATTRIBUTES, INSTANCE_FLOATS, POINT_FLOATS } from "./instance.js";

type Drawable = Mesh | Points;

/** A list of vehicles, refilled every frame, that each of `objects` draws in one call. */
export class Batch {
  count = 0;
  data = new Float32Array(0);
  private buffer: InterleavedBuffer | undefined;
  private readonly shapes: BufferGeometry[];
  private readonly stride: number;

  /** Each object's geometry is the shape to repeat. `Points` take one vertex a vehicle instead. */
  constructor(readonly objects: readonly Drawable[]) {
    this.stride = objects[0] instanceof Points ? POINT_FLOATS : INSTANCE_FLOATS;
    this.shapes = objects.map(({ geometry }) => geometry);
    for (const object of objects)
      Object.assign(object, { frustumCulled: false, matrixAutoUpdate: false, visible: false });
  }

  /** Returns the new vehicle's offset in `data`, which may have been replaced. */
  add(): number {
    const at = this.count++ * this.stride;
    if (at === this.data.length) {
      const larger = new Float32Array(Math.max(at * 2, 64 * this.stride));
      larger.set(this.data);
      this.data = larger;
    }
    return at;
  }

  /** Hands the list to the GPU. */
  commit(): void {
    for (const object of this.objects) object.visible = this.count > 0;
    if (this.count === 0) return;
    const buffer = this.buffer?.array === this.data ? this.buffer : this.bind();
    buffer.clearUpdateRanges();
    buffer.addUpdateRange(0, this.count * this.stride);
    buffer.needsUpdate = true;
    for (const { geometry } of this.objects) {
      if (geometry instanceof InstancedBufferGeometry) geometry.instanceCount = this.count;
      else geometry.setDrawRange(0, this.count);
    }
  }

  dispose(): void {
    for (const object of this.objects) object.removeFromParent().geometry.dispose();
  }

  private bind(): InterleavedBuffer {
    const points = this.stride === POINT_FLOATS;
    const buffer = new (points ? InterleavedBuffer : InstancedInterleavedBuffer)(this.data, this.stride);
    this.buffer = buffer.setUsage(DynamicDrawUsage);
    this.objects.forEach((object, index) => {
      const shape = this.shapes[index]!;
      const geometry = points ? new BufferGeometry() : new InstancedBufferGeometry();
      geometry.setIndex(shape.index);
      geometry.attributes = { ...shape.attributes };
      // Given, or three would work it out from the positions in order to sort.
      geometry.boundingSphere = new Sphere();
      for (const [name, [offset, size]] of Object.entries(INSTANCE_ATTRIBUTES)) {
        if (offset < this.stride) geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, size, offset));
      }
      if (points) geometry.setAttribute("position", new InterleavedBufferAttribute(buffer, 3, 0));
      object.geometry.dispose();
      object.geometry = geometry;
    });
    return buffer;
  }
}
