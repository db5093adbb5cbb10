import type { RoadMesh } from "./road-mesh.js";
import { signalHousings } from "./signal-housings.js";

/** Other viewers know nothing of layers, so each really lies this many metres below the last. */
const LAYER_STEP = 0.002;
/** Named by a variable so that the page's bundler leaves it out: it imports Node's modules. */
const GLTF_LIBRARY = "@gltf-transform/core";

/** A binary glTF. Its root node turns our z-up into glTF's y-up, and below that all is in road coordinates. */
export async function roadToGlb(mesh: RoadMesh): Promise<Uint8Array> {
  const { Document, WebIO } = (await import(GLTF_LIBRARY)) as typeof import("@gltf-transform/core");
  const document = new Document();
  const buffer = document.createBuffer();
  const material = document.createMaterial("road").setMetallicFactor(0).setRoughnessFactor(1);
  const root = document.createNode("road").setRotation([-Math.SQRT1_2, 0, 0, Math.SQRT1_2]);
  document.getRoot().setDefaultScene(document.createScene().addChild(root));
  const accessor = (type: "VEC3" | "SCALAR", values: Float32Array<ArrayBuffer> | Uint32Array<ArrayBuffer>) =>
    document.createAccessor().setType(type).setArray(values).setBuffer(buffer);
  for (const { kind, origin, positions, normals, colors, layers, indices } of [
    ...mesh.tiles,
    ...signalHousings(mesh.signalHeads, mesh.bounds),
  ]) {
    if (kind === "far" || kind === "shade") continue;
    const layered = positions.map((value, i) => (i % 3 === 2 ? value - LAYER_STEP * layers[(i - 2) / 3]! : value));
    const unitNormals = Float32Array.from(normals, (value, i) => {
      const first = i - (i % 3);
      return value / Math.hypot(normals[first]!, normals[first + 1]!, normals[first + 2]!);
    });
    const primitive = document
      .createPrimitive()
      .setMaterial(material)
      .setIndices(accessor("SCALAR", indices.slice()))
      .setAttribute("POSITION", accessor("VEC3", layered))
      .setAttribute("NORMAL", accessor("VEC3", unitNormals))
      .setAttribute(
        "COLOR_0",
        accessor(
          "VEC3",
          Float32Array.from(colors, (value) => value / 65535),
        ),
      );
    const node = document.createNode(kind).setTranslation([origin.x, origin.y, origin.z]);
    root.addChild(node.setMesh(document.createMesh(kind).addPrimitive(primitive)));
  }
  return new WebIO().writeBinary(document);
}
