const GENERATION_SIZE = 500_000;

/** A map by vehicle name. Of a long run's names, it keeps at least the newest half million. */
export class RecentMap<Value> {
  protected recent = new Map<string, Value>();
  protected older = new Map<string, Value>();

  get size(): number {
    return this.recent.size + this.older.size;
  }

  get(name: string): Value | undefined {
    return this.recent.get(name) ?? this.older.get(name);
  }

  set(name: string, value: Value): void {
    if (this.recent.size >= GENERATION_SIZE) [this.older, this.recent] = [this.recent, new Map()];
    this.recent.set(name, value);
  }

  forget(name: string): void {
    this.recent.delete(name);
    this.older.delete(name);
  }
}
