/** In numbers. */
const CHUNK_LENGTH = { first: 256, most: 2 ** 14 };

/**
 * Gathers any column as float32, which holds whole numbers up to 16 million: one array type keeps `push` fast. It grows
 * by chunks, since an array that doubles would take four times the room on the way.
 */
export class Growing {
  private readonly full: Float32Array[] = [];
  private inFull = 0;
  private chunk = new Float32Array(CHUNK_LENGTH.first);
  private used = 0;

  get length(): number {
    return this.inFull + this.used;
  }

  push(value: number): void {
    if (this.used === this.chunk.length) this.grow();
    this.chunk[this.used++] = value;
  }

  push3(a: number, b: number, c: number): void {
    this.push(a);
    this.push(b);
    this.push(c);
  }

  private grow(): void {
    this.full.push(this.chunk);
    this.inFull += this.used;
    this.chunk = new Float32Array(Math.min(2 * this.used, CHUNK_LENGTH.most));
    this.used = 0;
  }

  as<Column extends { set(values: Float32Array, at: number): void }>(type: new (length: number) => Column): Column {
    const column = new type(this.length);
    let at = 0;
    for (const chunk of [...this.full, this.chunk.subarray(0, this.used)]) {
      column.set(chunk, at);
      at += chunk.length;
    }
    return column;
  }
}
