import { BufferAttribute, BufferGeometry } from "three";

/** The attributes of a built-in model's vertex, and their sizes, in order. */
const LAYOUT = { position: 3, normal: 3, surface: 4, pivot: 4, unstretched: 2 };
export const VERTEX_FLOATS = Object.values(LAYOUT).reduce((sum, size) => sum + size);
/** Values count as equal when they agree in so many steps to the unit. */
const STEPS = 1e4;

/**
 * A geometry in which equal vertices are one. three's `mergeVertices` makes a text of each vertex, which takes longer
 * than building the model, and the picture stands still meanwhile.
 */
export function welded(values: readonly number[], indices: readonly number[]): BufferGeometry {
  const steps = new Int32Array(values.length);
  for (let at = 0; at < values.length; at++) steps[at] = Math.round(values[at]! * STEPS);
  const isSame = (one: number, other: number) => {
    for (let at = 0; at < VERTEX_FLOATS; at++) if (steps[one + at] !== steps[other + at]) return false;
    return true;
  };
  /** Where each vertex that stays begins in `values`. */
  const kept: number[] = [];
  const byHash = new Map<number, number>();
  const places: number[] = [];
  for (let start = 0; start < values.length; start += VERTEX_FLOATS) {
    let hash = 0;
    for (let at = 0; at < VERTEX_FLOATS; at++) hash = Math.imul(hash + steps[start + at]!, 0x9e3779b1);
    let place = byHash.get(hash);
    if (place === undefined || !isSame(kept[place]!, start)) {
      place = kept.push(start) - 1;
      byHash.set(hash, place);
    }
    places.push(place);
  }
  const geometry = new BufferGeometry().setIndex(indices.map((index) => places[index]!));
  let offset = 0;
  for (const [name, size] of Object.entries(LAYOUT)) {
    const array = new Float32Array(kept.length * size);
    for (let at = 0; at < array.length; at++) array[at] = values[kept[Math.floor(at / size)]! + offset + (at % size)]!;
    geometry.setAttribute(name, new BufferAttribute(array, size));
    offset += size;
  }
  return geometry;
}
