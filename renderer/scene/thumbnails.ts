import { PerspectiveCamera, Vector3, Scene as World } from "three";
import { type Appearance, addSlot, type BoundingBox } from "../../src/frame/index.js";
import { fitView, type Point, placeCamera, type View } from "../cameras/index.js";
import { SUPERSAMPLING } from "./capture.js";
import { emptyScene } from "./empty-scene.js";
import { createRenderer, Lighting } from "./lighting.js";
import type { AssetLibrary } from "./vehicles/assets.js";
import { Fleet } from "./vehicles/fleet.js";

/** From ahead and to the left. */
const THREE_QUARTERS_RAD = -2.25;
/** The vehicle is turned so that the side in view faces the sun. */
const CAMERA_AZIMUTH_RAD = 1.2;

/** Pictures of single assets on a clear background. It has its own small canvas, so the scene's is not disturbed. */
export class Thumbnails {
  private readonly renderer = createRenderer(document.createElement("canvas"), true, true);
  private readonly world = new World();
  private readonly camera = new PerspectiveCamera();
  private readonly origin = new Vector3();
  private readonly fleet: Fleet;

  constructor(private readonly assets: AssetLibrary) {
    this.fleet = new Fleet(assets, this.origin);
    this.world.add(new Lighting().lights, this.fleet.object);
  }

  /** A PNG data URL. `azimuth` is the way the camera faces: 0 is from behind. */
  async render(
    look: { asset: string; boundingBox: Partial<BoundingBox>; color: string; turn?: number },
    sizePx: number,
    azimuth = THREE_QUARTERS_RAD,
  ): Promise<string> {
    await this.assets.request(look.asset)?.loaded;
    const { size } = this.assets.model(look.asset, this.assets.turnOf(look), "full");
    // A file may be in any unit, so only its proportions count.
    const scale = look.boundingBox.length ? look.boundingBox.length / size.x : 4.5 / size.x;
    const length = size.x * scale;
    const [width, height] = [look.boundingBox.width || size.y * scale, look.boundingBox.height || size.z * scale];
    const appearance: Appearance = {
      ...look,
      boundingBox: { length, width, height },
      controller: "",
      class: "other",
      definition: "",
      matchedBy: "asset",
      why: "",
    };
    const scene = emptyScene();
    const heading = CAMERA_AZIMUTH_RAD - azimuth;
    scene.heading[addSlot(scene, "", appearance)] = heading;
    const up = new Vector3(0, 0, 1);
    const corners = [-0.5, 0.5].flatMap((x) =>
      [-0.5, 0.5].flatMap((y) =>
        [0, height].map((z): Point => new Vector3(x * length, y * width, z).applyAxisAngle(up, heading).toArray()),
      ),
    );
    const from: View = {
      mode: "overview",
      target: [0, 0, 0],
      distance: 1,
      azimuth: CAMERA_AZIMUTH_RAD,
      elevation: 0.33,
    };
    const view = fitView(from, corners, 1);
    placeCamera(this.camera, { ...view, distance: view.distance * 1.04 }, this.origin, 1);
    this.fleet.setScene(scene);
    this.fleet.update(this.camera, sizePx, { nearPx: 0, farPx: 0, dotPx: 0, shadowMapPx: 0 }, Number.POSITIVE_INFINITY);
    this.renderer.setSize(sizePx * SUPERSAMPLING, sizePx * SUPERSAMPLING, false);
    this.renderer.render(this.world, this.camera);
    const picture = Object.assign(document.createElement("canvas"), { width: sizePx, height: sizePx });
    picture.getContext("2d")?.drawImage(this.renderer.domElement, 0, 0, sizePx, sizePx);
    return picture.toDataURL();
  }
}
