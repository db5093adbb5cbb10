/** A spring between an axle's two sides, which resists only the difference in their travel. */
export class AntiRollBar {
  /** N/m. */
  constructor(private readonly stiffness: number) {}

  /** The newtons that it adds to one side's load. Compressions are in metres. */
  force(compression: number, otherCompression: number): number {
    return (this.stiffness * (compression - otherCompression)) / 2;
  }
}
