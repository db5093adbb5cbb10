/** No two cubes that touch share a bucket, in any table of 1,024 or more. */
enum Stride {
  Y = 229,
  Z = 7919,
}

/** Finds the points within `radius` of one another, by a hash of cubes that are `radius` wide. */
export class Neighbors {
  count = 0;
  /** x, y and z of each point. One may be moved a little without being added again. */
  places = new Float64Array(0);
  /** What `find` last found. */
  readonly found: number[] = [];
  private heads = new Int32Array(0);
  private chain = new Int32Array(0);

  constructor(
    private readonly radius: number,
    private readonly isFlat: boolean,
  ) {}

  get isFull(): boolean {
    return this.count === this.chain.length;
  }

  /** Forgets all points, and makes room for more than `capacity`. */
  clear(capacity: number): void {
    if (capacity >= this.chain.length) {
      const size = 2 ** Math.ceil(Math.log2(2 * capacity + 1024));
      [this.places, this.chain, this.heads] = [new Float64Array(3 * size), new Int32Array(size), new Int32Array(size)];
    }
    this.heads.fill(-1);
    this.count = 0;
  }

  add(x: number, y: number, z: number): void {
    const bucket = this.hashOf(x, y, z) & (this.heads.length - 1);
    this.move(this.count, x, y, z);
    this.chain[this.count] = this.heads[bucket]!;
    this.heads[bucket] = this.count++;
  }

  move(point: number, x: number, y: number, z: number): void {
    this.places[3 * point] = x;
    this.places[3 * point + 1] = y;
    this.places[3 * point + 2] = z;
  }

  squaredGap(point: number, x: number, y: number, z: number): number {
    const dx = this.places[3 * point]! - x;
    const dy = this.places[3 * point + 1]! - y;
    const dz = this.places[3 * point + 2]! - z;
    return dx * dx + dy * dy + dz * dz;
  }

  /** Fills `found`, and returns their number. */
  find(x: number, y: number, z: number, except: number): number {
    const { heads, chain, found, radius } = this;
    const hash = this.hashOf(x, y, z);
    const layers = this.isFlat ? 0 : 1;
    let count = 0;
    for (let k = -layers; k <= layers; k++) {
      for (let j = -1; j <= 1; j++) {
        for (let i = -1; i <= 1; i++) {
          const bucket = (hash + i + Stride.Y * j + Stride.Z * k) & (heads.length - 1);
          for (let point = heads[bucket]!; point >= 0; point = chain[point]!)
            if (this.squaredGap(point, x, y, z) < radius * radius && point !== except) found[count++] = point;
        }
      }
    }
    return count;
  }

  private hashOf(x: number, y: number, z: number): number {
    const { radius } = this;
    return ((x / radius) | 0) + Stride.Y * ((y / radius) | 0) + Stride.Z * ((z / radius) | 0);
  }
}
