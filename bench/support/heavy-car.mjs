import { Document } from "@gltf-transform/core";
import { SphereGeometry, TorusGeometry } from "three";

/** A ball drawn toward a box: a superellipsoid. */
function pillow(segments, [x, y, z]) {
  const geometry = new SphereGeometry(1, segments, segments / 2);
  const { array } = geometry.attributes.position;
  for (let at = 0; at < array.length; at++) array[at] = Math.sign(array[at]) * Math.abs(array[at]) ** 0.45;
  geometry.scale(x, y, z).computeVertexNormals();
  return geometry;
}

/** A glTF car of just over 100,000 triangles: 4.6 m long, in five materials, with four wheels and many small pieces. */
export function heavyCar() {
  const document = new Document();
  const [buffer, scene] = [document.createBuffer(), document.createScene()];
  const material = (name, color, metal, roughness) =>
    document.createMaterial(name).setBaseColorFactor(color).setMetallicFactor(metal).setRoughnessFactor(roughness);
  const paint = material("Paint", [0.6, 0.05, 0.05, 1], 0.3, 0.3);
  const glass = material("Glass", [0.02, 0.03, 0.05, 1], 0, 0.1);
  const rubber = material("Rubber", [0.02, 0.02, 0.02, 1], 0, 0.9);
  const chrome = material("Chrome", [0.8, 0.8, 0.8, 1], 1, 0.2);
  const lens = material("Lens", [0.9, 0.9, 0.8, 1], 0, 0.2);
  const accessor = (type, { array }) => document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
  const add = (name, { attributes, index }, own, place) => {
    const primitive = document
      .createPrimitive()
      .setAttribute("POSITION", accessor("VEC3", attributes.position))
      .setAttribute("NORMAL", accessor("VEC3", attributes.normal))
      .setIndices(accessor("SCALAR", index))
      .setMaterial(own);
    const mesh = document.createMesh().addPrimitive(primitive);
    scene.addChild(document.createNode(name).setMesh(mesh).setTranslation(place));
  };
  add("body", pillow(222, [0.88, 0.38, 2.3]), paint, [0, 0.58, 0]);
  add("cabin", pillow(140, [0.74, 0.4, 1.2]), glass, [0, 1.05, -0.25]);
  for (const side of [-1, 1]) {
    add("lamp", pillow(40, [0.18, 0.06, 0.1]), lens, [side * 0.5, 0.68, 2.17]);
    for (const z of [-1.4, 1.4]) {
      add("wheel", new TorusGeometry(0.23, 0.1, 32, 72).rotateY(Math.PI / 2), rubber, [side * 0.83, 0.33, z]);
      add("wheel rim", pillow(40, [0.07, 0.16, 0.16]), chrome, [side * 0.84, 0.33, z]);
    }
  }
  for (let bar = 0; bar < 21; bar++)
    add("grille", pillow(16, [0.008, 0.08, 0.02]), chrome, [bar * 0.028 - 0.28, 0.58, 2.29]);
  return document;
}
