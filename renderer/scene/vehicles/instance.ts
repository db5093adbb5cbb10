import { Euler, Matrix4, Vector3 } from "three";

/**
 * One vehicle as the GPU gets it: each attribute's offset and size, in floats.
 * - `place`: x, y and z from the scene origin, and heading.
 * - `shape`: the scale along the model's three axes, and the colour as 0xrrggbb.
 * - `attitude`: pitch, roll, steering, and metres travelled or, for a walker, the gait's phase in cycles.
 * - `state`: the `FLAG` bits of the lamps that are lit, and how far a walker's legs swing, in radians.
 */
export const INSTANCE_ATTRIBUTES = { place: [0, 4], shape: [4, 4], attitude: [8, 4], state: [12, 2] } as const;
export const INSTANCE_FLOATS = 14;
/** A far vehicle has only `place` and `shape`. */
export const POINT_FLOATS = 8;

/** From the model's frame to the scene's, as the vertex shader does it for a rigid part. */
export function matrixOfInstance(data: Float32Array, at: number): Matrix4 {
  return new Matrix4()
    .makeRotationFromEuler(new Euler(data[at + 9], data[at + 8], data[at + 3], "ZYX"))
    .scale(new Vector3().fromArray(data, at + 4))
    .setPosition(new Vector3().fromArray(data, at));
}
