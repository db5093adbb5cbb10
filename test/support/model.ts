import { Document } from "@gltf-transform/core";
import { BoxGeometry } from "three";

/** In glTF's axes (+y up, +z forward): 4 m long, 2 m wide and 1.5 m high, away from its origin. */
export function car() {
  const document = new Document();
  const buffer = document.createBuffer();
  const material = document.createMaterial("red").setBaseColorFactor([1, 0, 0, 1]);
  const box = (name, size, centre) => {
    const array = new BoxGeometry(...size).toNonIndexed().attributes.position.array;
    const positions = document.createAccessor().setType("VEC3").setArray(array).setBuffer(buffer);
    const primitive = document.createPrimitive().setAttribute("POSITION", positions).setMaterial(material);
    return document.createNode(name).setMesh(document.createMesh().addPrimitive(primitive)).setTranslation(centre);
  };
  const wheels = document.createNode("Wheels");
  for (const x of [-0.9, 0.9]) for (const z of [-1.2, 1.3]) wheels.addChild(box("wheel", [0.2, 0.6, 0.6], [x, 0.3, z]));
  const root = document.createNode("car").setTranslation([7, 8, 9]).addChild(wheels);
  root.addChild(box("body", [2, 1.2, 4], [0, 0.9, 0])).addChild(box("SteeringWheel", [0.1, 0.3, 0.3], [0.4, 1, 0.5]));
  document.createScene().addChild(root);
  return document;
}
