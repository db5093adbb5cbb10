import { Vector3 } from "three";

/** Every vertex of a model, with how it moves and is shaded. */
export function verticesOf(model) {
  return model.parts.flatMap(({ geometry: { attributes } }) =>
    Array.from({ length: attributes.position.count }, (_, index) => ({
      position: new Vector3().fromBufferAttribute(attributes.position, index),
      pivot: new Vector3().fromBufferAttribute(attributes.pivot, index),
      motion: attributes.pivot.getW(index),
      finish: attributes.surface?.getW(index),
    })),
  );
}
