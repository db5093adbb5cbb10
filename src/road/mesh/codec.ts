import { InputError } from "../../frame/index.js";
import type { MeshTile, RoadMesh } from "./road-mesh.js";

// The form: "RSM1", a u32 length, that many bytes of JSON, then each tile's columns. All start at multiples of 4.
const MAGIC = 0x314d5352;
const COLUMNS = {
  positions: Float32Array,
  normals: Int8Array,
  colors: Uint16Array,
  layers: Uint8Array,
  uvs: Float32Array,
  indices: Uint32Array,
} as const;
const NAMES = Object.keys(COLUMNS) as (keyof typeof COLUMNS)[];

interface Header extends Omit<RoadMesh, "tiles"> {
  readonly tiles: (Pick<MeshTile, "kind" | "origin"> & { readonly lengths: number[] })[];
}

const padded = (length: number) => 4 * Math.ceil(length / 4);

export function encodeRoadMesh(mesh: RoadMesh): Uint8Array {
  const header: Header = {
    ...mesh,
    tiles: mesh.tiles.map((tile) => ({
      kind: tile.kind,
      origin: tile.origin,
      lengths: NAMES.map((n) => tile[n].length),
    })),
  };
  const json = new TextEncoder().encode(JSON.stringify(header));
  const parts = [Uint32Array.of(MAGIC, json.length), json, ...mesh.tiles.flatMap((tile) => NAMES.map((n) => tile[n]))];
  const bytes = new Uint8Array(parts.reduce((sum, part) => sum + padded(part.byteLength), 0));
  let at = 0;
  for (const part of parts) {
    bytes.set(new Uint8Array(part.buffer, part.byteOffset, part.byteLength), at);
    at += padded(part.byteLength);
  }
  return bytes;
}

/** The mesh's columns are views of `encoded`, where that is aligned. */
export function decodeRoadMesh(encoded: Uint8Array): RoadMesh {
  const bytes = encoded.byteOffset % 4 === 0 ? encoded : new Uint8Array(encoded);
  let at = 0;
  const take = <T>(
    type: { new (buffer: ArrayBuffer, offset: number, length: number): T; BYTES_PER_ELEMENT: number },
    length: number,
  ): T => {
    const start = at;
    at += padded(length * type.BYTES_PER_ELEMENT);
    if (at > bytes.length) throw new InputError(`the road mesh is cut off at byte ${bytes.length}`);
    return new type(bytes.buffer as ArrayBuffer, bytes.byteOffset + start, length);
  };
  const [magic, jsonLength] = take(Uint32Array, 2);
  if (magic !== MAGIC) throw new InputError("not a road mesh of this version");
  const header: Header = JSON.parse(new TextDecoder().decode(take(Uint8Array, jsonLength!)));
  const tiles = header.tiles.map(({ kind, origin, lengths }) => {
    const columns = NAMES.map((name, i) => [name, take<unknown>(COLUMNS[name], lengths[i]!)]);
    return { kind, origin, ...Object.fromEntries(columns) } as MeshTile;
  });
  return { ...header, tiles };
}
