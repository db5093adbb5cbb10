import {
  Box3,
  BufferGeometry,
  Float32BufferAttribute,
  InstancedMesh,
  LoadingManager,
  type Material,
  Matrix4,
  Mesh,
  type Object3D,
  Vector3,
} from "three";
import { MeshoptDecoder } from "three/addons/libs/meshopt_decoder.module.js";
import { DRACOLoader } from "three/addons/loaders/DRACOLoader.js";
import { GLTFLoader, type GLTFParser } from "three/addons/loaders/GLTFLoader.js";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { RADIANS_PER_DEGREE } from "../../src/frame/index.js";
import { ktx2Loader } from "./ktx2.js";
import { EYE_AT_FRONT, type FileDetail, MOTION, type Model } from "./model.js";
import { simplified, simplifierReady } from "./simplify.js";

export interface AssetFile {
  readonly bytes: ArrayBuffer;
  /** The bytes of a buffer or image that the file names. */
  resolve(uri: string): Promise<ArrayBuffer>;
}

const WHEEL_NAME = /wheel|tyre|tire/i;
const NOT_A_ROAD_WHEEL = /steering|spare|arch|well|house/i;
const KEPT_ATTRIBUTES = ["normal", "uv", "uv1", "color"];
/** glTF's up is +y and its front +z. */
const FROM_GLTF_AXES = new Matrix4().makeBasis(new Vector3(0, 1, 0), new Vector3(0, 0, 1), new Vector3(1, 0, 0));

let draco: DRACOLoader | undefined;

/** Gives a file's model, turned by so many degrees anticlockwise about z. Each is made when first asked for. */
export type GltfModels = (turnDegrees: number, detail: FileDetail) => Model;

/** Under twice as many as a built-in car has at these levels. */
const MOST_TRIANGLES = { close: 20_000, near: 4000, middle: 650 };
/** The level that each is made from. */
const FINER = { close: "full", near: "close", middle: "near" } as const;

function modelsOf(scene: Object3D): GltfModels {
  const made = new Map([["0 full", modelOf(scene, 0)]]);
  const models: GltfModels = (turn, detail) => {
    const key = `${turn} ${detail}`;
    const model =
      made.get(key) ??
      (detail === "full" ? modelOf(scene, turn) : simplified(models(turn, FINER[detail]), MOST_TRIANGLES[detail]));
    made.set(key, model);
    return model;
  };
  return models;
}

/** Reads a .glb or .gltf. */
export async function loadGltf(file: AssetFile): Promise<GltfModels> {
  const urls: string[] = [];
  // Whatever slips past `embedResources` must still not reach the network.
  const manager = new LoadingManager().setURLModifier((url) => (url.startsWith("blob:") ? url : "blob:refused"));
  draco ??= new DRACOLoader().setDecoderPath("./draco/");
  const loader = new GLTFLoader(manager).setDRACOLoader(draco).setMeshoptDecoder(MeshoptDecoder);
  loader.setKTX2Loader(ktx2Loader());
  loader.register((parser) => ({
    name: "resources",
    beforeRoot: () => {
      convertSpecularGlossiness(parser);
      return embedResources(parser, file, urls);
    },
    afterRoot: () => demandPictures(parser),
  }));
  try {
    const { scene } = await loader.parseAsync(file.bytes, "").catch((error: unknown) => {
      throw error instanceof SyntaxError || error instanceof RangeError
        ? new Error(`it is not a glTF file, or is cut short (${error.message})`)
        : error;
    });
    if (!scene) throw new Error("it has no scene");
    await simplifierReady();
    return modelsOf(scene);
  } finally {
    for (const url of urls) URL.revokeObjectURL(url);
  }
}

interface Resource {
  uri?: string;
  name?: string;
}

interface MaterialDefinition {
  pbrMetallicRoughness?: object;
  extensions?: Record<string, { diffuseFactor?: number[]; diffuseTexture?: object; glossinessFactor?: number }>;
}

/** Many older models give their colours only by this extension, which three's loader would draw as white metal. */
function convertSpecularGlossiness(parser: GLTFParser): void {
  for (const material of (parser.json as { materials?: MaterialDefinition[] }).materials ?? []) {
    const old = material.extensions?.KHR_materials_pbrSpecularGlossiness;
    if (!old) continue;
    material.pbrMetallicRoughness = {
      baseColorFactor: old.diffuseFactor,
      baseColorTexture: old.diffuseTexture,
      metallicFactor: 0,
      roughnessFactor: Math.max(0.2, 1 - (old.glossinessFactor ?? 1)),
    };
  }
}

/** three's loader leaves out a picture that it cannot decode, and tells only the console. */
async function demandPictures(parser: GLTFParser): Promise<void> {
  const { images = [] } = parser.json as { images?: Resource[] };
  const { sourceCache } = parser as GLTFParser & { sourceCache: Record<number, Promise<unknown>> };
  for (const [index, loading] of Object.entries(sourceCache)) {
    await loading.catch(() => {
      throw new Error(`its picture ${images[Number(index)]?.name ?? index} cannot be decoded`);
    });
  }
}

/** Fetches every buffer and image through the file's own `resolve`, and points the parser at the bytes. */
async function embedResources(parser: GLTFParser, file: AssetFile, urls: string[]): Promise<void> {
  const { buffers = [], images = [] } = parser.json as Record<string, Resource[] | undefined>;
  for (const resource of [...buffers, ...images]) {
    const { uri } = resource;
    if (uri === undefined) continue;
    const bytes = uri.startsWith("data:")
      ? Uint8Array.from(atob(uri.slice(uri.indexOf(",") + 1)), (character) => character.charCodeAt(0))
      : await file.resolve(uri);
    if (!uri.startsWith("data:")) resource.name = uri;
    resource.uri = URL.createObjectURL(new Blob([bytes]));
    urls.push(resource.uri);
  }
}

interface Piece {
  readonly geometry: BufferGeometry;
  readonly material: Material;
  /** The node and its ancestors that are named as wheels, outermost first. */
  readonly wheels: readonly Object3D[];
}

function modelOf(scene: Object3D, turnDegrees: number): Model {
  const pieces = piecesOf(
    scene,
    new Matrix4().makeRotationZ(turnDegrees * RADIANS_PER_DEGREE).multiply(FROM_GLTF_AXES),
  );
  const bounds = boundsOf(pieces);
  const size = bounds.getSize(new Vector3());
  if (!(Math.min(size.x, size.y, size.z) > 0 && Number.isFinite(size.length()))) {
    throw new Error("it holds no solid shape");
  }
  const centre = bounds.getCenter(new Vector3());
  const alike = new Map<string, Piece[]>();
  for (const { geometry } of pieces) geometry.translate(-centre.x, -centre.y, -bounds.min.z);
  for (const piece of pieces) {
    const pivot = pivotOf(piece, pieces, size);
    const values = Float32Array.from(
      { length: piece.geometry.getAttribute("position").count * 4 },
      (_, i) => pivot[i % 4]!,
    );
    piece.geometry.setAttribute("pivot", new Float32BufferAttribute(values, 4));
    piece.geometry.setAttribute("unstretched", new Float32BufferAttribute(values.length / 2, 2));
    const layout = Object.entries(piece.geometry.attributes).map(([name, { itemSize }]) => name + itemSize);
    const key = `${piece.material.uuid} ${layout.join()}`;
    alike.set(key, [...(alike.get(key) ?? []), piece]);
  }
  const parts = [...alike.values()].map((group) => ({
    geometry: mergeGeometries(group.map(({ geometry }) => geometry)),
    material: group[0]!.material,
  }));
  return { parts, size, eye: EYE_AT_FRONT, fit: "box" };
}

function boundsOf(pieces: readonly Piece[]): Box3 {
  const bounds = new Box3();
  for (const { geometry } of pieces) {
    if (!geometry.boundingBox) geometry.computeBoundingBox();
    bounds.union(geometry.boundingBox!);
  }
  return bounds;
}

/** A node counts as a wheel only if it is round from the side: a group named "wheels" must not spin as one. */
function pivotOf(piece: Piece, pieces: readonly Piece[], modelSize: Vector3): number[] {
  for (const node of piece.wheels) {
    const bounds = boundsOf(pieces.filter(({ wheels }) => wheels.includes(node)));
    const size = bounds.getSize(new Vector3());
    if (Math.abs(size.x - size.z) > size.z * 0.2 || bounds.min.z > size.z * 0.25) continue;
    const centre = bounds.getCenter(new Vector3());
    const wholeAxle = size.y > Math.max(size.z, modelSize.y * 0.6);
    return [...centre.toArray(), centre.x > modelSize.x * 0.1 && !wholeAxle ? MOTION.steeredWheel : MOTION.wheel];
  }
  return [0, 0, 0, MOTION.rigid];
}

function piecesOf(scene: Object3D, toModel: Matrix4): Piece[] {
  const pieces: Piece[] = [];
  scene.updateMatrixWorld(true);
  scene.traverse((node) => {
    if (!(node instanceof Mesh)) return;
    const wheels: Object3D[] = [];
    for (let at: Object3D | null = node; at; at = at.parent) {
      if (WHEEL_NAME.test(at.name) && !NOT_A_ROAD_WHEEL.test(at.name)) wheels.unshift(at);
    }
    const copies = node instanceof InstancedMesh ? node.count : 1;
    for (let copy = 0; copy < copies; copy++) {
      const matrix = new Matrix4();
      if (node instanceof InstancedMesh) node.getMatrixAt(copy, matrix);
      matrix.premultiply(node.matrixWorld).premultiply(toModel);
      pieces.push({ geometry: bake(node, matrix), material: node.material, wheels });
    }
  });
  return pieces;
}

/** Plain indexed floats in the model's frame, whatever quantisation, skinning or mirroring the file used. */
function bake(mesh: Mesh, matrix: Matrix4): BufferGeometry {
  const source = mesh.geometry;
  const { count } = source.getAttribute("position");
  const point = new Vector3();
  const positions = new Float32Array(count * 3);
  for (let index = 0; index < count; index++) mesh.getVertexPosition(index, point).toArray(positions, index * 3);
  const geometry = new BufferGeometry().setAttribute("position", new Float32BufferAttribute(positions, 3));
  const indices = source.index ? [...source.index.array] : Array.from({ length: count }, (_, index) => index);
  geometry.setIndex(indices);
  for (const name of KEPT_ATTRIBUTES) {
    if (!source.hasAttribute(name)) continue;
    const attribute = source.getAttribute(name);
    const { itemSize } = attribute;
    const values = Float32Array.from({ length: count * itemSize }, (_, index) =>
      attribute.getComponent(Math.floor(index / itemSize), index % itemSize),
    );
    geometry.setAttribute(name, new Float32BufferAttribute(values, itemSize));
  }
  if (!geometry.hasAttribute("normal")) geometry.computeVertexNormals();
  if (matrix.determinant() < 0) geometry.setIndex(indices.reverse());
  return geometry.applyMatrix4(matrix);
}
