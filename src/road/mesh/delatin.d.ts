declare module "delatin" {
  export default class Delatin {
    constructor(heights: ArrayLike<number>, width: number, height: number);
    /** Column and row of each vertex. */
    readonly coords: number[];
    readonly triangles: number[];
    refine(): void;
    getMaxError(): number;
  }
}
