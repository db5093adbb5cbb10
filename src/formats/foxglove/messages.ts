import { nameOfKey, type Scene } from "../../frame/index.js";
import { type Point, type RoadMesh, roadToGlb } from "../../road/index.js";

/** The frame that all is drawn in: the road's, moved to where the traffic begins, since a viewer opens at its origin. */
const SCENE = "scene";
/** Up to so many vehicles get a name above them, and a frame that the camera can follow. */
const MOST_NAMED = 50;
const LEVEL = { x: 0, y: 0, z: 0, w: 1 };
const SIGNAL_COLORS: readonly (readonly [states: string, color: string])[] = [
  ["rs", "#ff2d1f"],
  ["uyYo", "#ffb400"],
  ["g", "#0a9e52"],
  ["G", "#19f07a"],
];

export interface Time {
  sec: number;
  nsec: number;
}

const rounded = (value: number, steps = 1e3) => Math.round(value * steps) / steps;

function colorOf(hex: string, a = 1) {
  const [r, g, b] = [1, 3, 5].map((at) => rounded(Number.parseInt(hex.slice(at, at + 2), 16) / 255));
  return { r, g, b, a };
}

/** Heading about z, then pitch about y, then roll about x. */
function quaternionOf(heading: number, pitch = 0, roll = 0) {
  const [cz, sz, cy, sy, cx, sx] = [heading, pitch, roll].flatMap((angle) => [
    Math.cos(angle / 2),
    Math.sin(angle / 2),
  ]) as [number, number, number, number, number, number];
  return {
    x: rounded(cz * cy * sx - sz * sy * cx, 1e6),
    y: rounded(cz * sy * cx + sz * cy * sx, 1e6),
    z: rounded(sz * cy * cx - cz * sy * sx, 1e6),
    w: rounded(cz * cy * cx + sz * sy * sx, 1e6),
  };
}

/** One entity, which takes the place of the last of its id. So any one message is complete, as it must be after a seek. */
function updateOf(id: string, timestamp: Time, primitives: object) {
  const none = {
    metadata: [],
    arrows: [],
    cubes: [],
    spheres: [],
    cylinders: [],
    lines: [],
    triangles: [],
    texts: [],
    models: [],
  };
  const entity = {
    timestamp,
    frame_id: SCENE,
    id,
    lifetime: { sec: 0, nsec: 0 },
    frame_locked: true,
    ...none,
    ...primitives,
  };
  return { deletions: [], entities: [entity] };
}

/** Scenes as messages of Foxglove's own schemas. `origin` is that of the frame `scene`, in road coordinates. */
export class FoxgloveMessages {
  constructor(private readonly origin: Point) {}

  private placed(x: number, y: number, z: number) {
    const { origin } = this;
    return { x: rounded(x - origin.x), y: rounded(y - origin.y), z: rounded(z - origin.z) };
  }

  /** Of each box's centre, which lies up from its underside along the vehicle's own z. */
  private posesOf(scene: Scene) {
    return scene.descriptions.slice(0, scene.count).map(({ boundingBox }, slot) => {
      const orientation = quaternionOf(scene.heading[slot]!, scene.pitch[slot], scene.roll[slot]);
      const [{ x, y, z, w }, { height }] = [orientation, boundingBox];
      const up = [height * (x * z + w * y), height * (y * z - w * x), height * (0.5 - x * x - y * y)] as const;
      return {
        position: this.placed(scene.x[slot]! + up[0], scene.y[slot]! + up[1], scene.z[slot]! + up[2]),
        orientation,
      };
    });
  }

  /** A `foxglove.SceneUpdate`, and the `foxglove.FrameTransforms` that go with it. */
  vehicles(scene: Scene, timestamp: Time) {
    const poses = this.posesOf(scene);
    const cubes = poses.map((pose, slot) => {
      const { boundingBox, color, ghost } = scene.descriptions[slot]!;
      const size = { x: rounded(boundingBox.length), y: rounded(boundingBox.width), z: rounded(boundingBox.height) };
      return { pose, size, color: colorOf(color, ghost ? 0.4 : 1) };
    });
    const named = scene.count > MOST_NAMED ? [] : poses;
    const texts = named.map(({ position }, slot) => ({
      pose: { position: { ...position, z: rounded(position.z + cubes[slot]!.size.z / 2 + 0.8) }, orientation: LEVEL },
      ...{
        billboard: true,
        font_size: 12,
        scale_invariant: true,
        color: colorOf("#ffffff"),
        text: nameOfKey(scene.names[slot]!),
      },
    }));
    const frame = (child_frame_id: string, translation: object, rotation: object) => ({
      timestamp,
      parent_frame_id: SCENE,
      child_frame_id,
      translation,
      rotation,
    });
    const transforms = [
      frame("road", this.placed(0, 0, 0), LEVEL),
      ...named.map(({ position, orientation }, slot) =>
        frame(`${scene.descriptions[slot]!.controller}/${nameOfKey(scene.names[slot]!)}`, position, orientation),
      ),
    ];
    return { update: updateOf("vehicles", timestamp, { cubes, texts }), frames: { transforms } };
  }

  /** Each movement's share of its stop line, in its state's colour. */
  signals({ signalJunctions }: RoadMesh, states: Scene["signals"], timestamp: Time) {
    const cubes = signalJunctions.flatMap(({ movements }) =>
      movements.flatMap(({ x, y, z, heading, width, signal, linkIndex }) => {
        const [, color] = SIGNAL_COLORS.find(([letters]) => letters.includes(states[signal]?.[linkIndex] ?? "?")) ?? [];
        const pose = { position: this.placed(x, y, z + 0.1), orientation: quaternionOf(heading) };
        return color ? { pose, size: { x: 0.6, y: rounded(width), z: 0.2 }, color: colorOf(color) } : [];
      }),
    );
    return updateOf("signals", timestamp, { cubes });
  }

  /** As one glTF model. The ground is left out, since it would hide the viewer's own grid. */
  async road(mesh: RoadMesh | undefined, timestamp: Time) {
    if (!mesh) return updateOf("road", timestamp, {});
    const glb = await roadToGlb({ ...mesh, tiles: mesh.tiles.filter(({ kind }) => kind !== "ground") });
    const model = {
      ...{ pose: { position: this.placed(0, 0, 0), orientation: LEVEL }, scale: { x: 1, y: 1, z: 1 } },
      ...{ color: colorOf("#ffffff"), override_color: false },
      ...{ url: "", media_type: "model/gltf-binary", data: Buffer.from(glb).toString("base64") },
    };
    return updateOf("road", timestamp, { models: [model] });
  }
}
