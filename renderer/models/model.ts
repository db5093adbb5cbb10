import type { BufferGeometry, Material, Vector3 } from "three";

/** Metres: x forward, y left, z up, from the centre of the underside. */
export type Vec3 = readonly [x: number, y: number, z: number];

/** How a vertex moves about its pivot: the `w` of the `pivot` attribute. */
export const MOTION = { rigid: 0, wheel: 1, steeredWheel: 2, leg: 3, arm: 4, pedal: 5, rotor: 6, head: 7 } as const;

/** How a vertex is shaded: the `w` of the `surface` attribute. */
export const FINISH = {
  matte: 0,
  gloss: 1,
  glass: 2,
  /** Takes the vehicle's colour, times its own. */
  paint: 3,
  /** The same, without the shine. */
  cloth: 4,
  /** Keeps its own colour, unless the fleet is coloured by a measure. */
  panel: 5,
  /** This plus a `FLAG` bit is a lamp, lit by that bit. */
  lamp: 8,
} as const;

/** The levels of detail: for a vehicle that fills much of the picture, a near one, and one of a few pixels. */
export type Detail = "close" | "near" | "middle";
/** A file has one level more: as it was made, for a vehicle right before the camera. */
export type FileDetail = "full" | Detail;

/** How a model is scaled to its box: along each axis, or evenly, as a person or as a rider on a machine. */
export type Fit = "box" | "person" | "rider";

export interface ModelPart {
  /**
   * Has `position`, `normal`, `pivot` and `unstretched`; without a material, also `surface`. `unstretched` is how many
   * metres of a vertex's x and z are scaled as the wheels are, and not as the box is.
   */
  readonly geometry: BufferGeometry;
  readonly material?: Material;
}

/** A vehicle's shape, standing on z = 0 with its bounds centred on the z axis. */
export interface Model {
  readonly parts: readonly ModelPart[];
  /** The bounds' length, width and height in metres. */
  readonly size: Vector3;
  /** The driver's eye, in fractions of the size. */
  readonly eye: Vec3;
  readonly fit: Fit;
  /** For a model that walks, the height of its hips in metres. */
  readonly legM?: number;
}

/** For a model without a seat: just ahead of the body, which would otherwise fill the view. */
export const EYE_AT_FRONT: Vec3 = [0.5, 0, 0.75];

/** A model or a box is plainly long when its length is so many times its width. */
const LONG = 1.3;

/** Degrees anticlockwise that lay a model's long side along a long box: none, unless the model lies across it. */
export function turnIntoBox(
  size: { x: number; y: number },
  { length = 0, width = 0 }: { length?: number; width?: number },
): number {
  return size.y > LONG * size.x && width > 0 && length > LONG * width ? -90 : 0;
}
