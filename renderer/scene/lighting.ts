import {
  Color,
  CustomToneMapping,
  DataTexture,
  DirectionalLight,
  EquirectangularReflectionMapping,
  Fog,
  Group,
  HemisphereLight,
  type IUniform,
  MathUtils,
  Mesh,
  type PerspectiveCamera,
  PlaneGeometry,
  ShaderChunk,
  ShaderMaterial,
  SRGBColorSpace,
  type Texture,
  Vector3,
  WebGLRenderer,
} from "three";
import type { View } from "../cameras/index.js";
import { THEME, type Theme } from "./themes.js";

/** Toward the sun, which stands in the south-west: the default view is lit from the side. */
export const SUN = new Vector3(-0.52, -0.42, 0.76).normalize();
const HAZE = new Color(THEME.day.haze);
const ZENITH = new Color(THEME.day.zenith);
const SUNLIGHT = { color: "#fff2dc", strength: 2.9 };
const AMBIENT = { sky: "#dde9fb", ground: "#bdb8ab", strength: 1.55 };
/** From further off than this, shadows are too small to see. */
const MAX_SHADOW_DISTANCE_M = 1100;

/** A GLSL literal. */
export const vec3Of = (values: Iterable<number>) => `vec3(${[...values].map((value) => value.toFixed(4)).join()})`;

/** GLSL: the linear colour of the day's sky in a direction, which vehicles mirror in every theme. */
export const SKY_GLSL = /* glsl */ `
vec3 skyColor(vec3 direction) {
  return mix(${vec3Of(ZENITH)}, ${vec3Of(HAZE)}, exp(-6.0 * max(direction.z, 0.0)));
}`;

const lightOf = (color: string, strength: number) => vec3Of(new Color(color).multiplyScalar(strength / Math.PI));

/** GLSL: the linear light on a matt face with this normal in the world, where nothing shades it. */
export const DAYLIGHT_GLSL = /* glsl */ `
vec3 daylight(vec3 facing) {
  return mix(${lightOf(AMBIENT.ground, AMBIENT.strength)}, ${lightOf(AMBIENT.sky, AMBIENT.strength)}, 0.5 * facing.z + 0.5)
    + ${lightOf(SUNLIGHT.color, SUNLIGHT.strength)} * max(0.0, dot(facing, ${vec3Of(SUN)}));
}`;

/** GLSL: from linear light to the screen's values, which three gives only to fragment shaders. */
export const SRGB_GLSL = /* glsl */ `
vec3 toSrgb(vec3 color) {
  return mix(1.055 * pow(color, vec3(0.41666)) - 0.055, 12.92 * color, step(color, vec3(0.0031308)));
}`;

/** Leaves colours as chosen up to a knee, and rolls highlights off. The stock curves crush asphalt and shadows. */
export const TONE_MAPPING_GLSL = /* glsl */ `
vec3 CustomToneMapping(vec3 color) {
  vec3 over = max(color - 0.7, 0.0);
  return color - over + 0.3 * over / (over + 0.3);
}`;

export function createRenderer(canvas: HTMLCanvasElement, antialias: boolean, alpha = false): WebGLRenderer {
  // Nothing uses the stencil, but `StaticLayerCache` copies the depth faster with it.
  const renderer = new WebGLRenderer({
    canvas,
    antialias,
    alpha,
    stencil: !antialias,
    powerPreference: "high-performance",
  });
  ShaderChunk.tonemapping_pars_fragment = TONE_MAPPING_GLSL;
  renderer.toneMapping = CustomToneMapping;
  renderer.shadowMap.enabled = true;
  return renderer;
}

/** The sky and ground as a map for glTF materials, whose metals are black with nothing to reflect. */
export function createEnvironment(): Texture {
  const [width, height] = [64, 32];
  const pixels = new Uint8Array(width * height * 4);
  for (let index = 0; index < width * height; index++) {
    const longitude = (((index % width) + 0.5) / width - 0.5) * 2 * Math.PI;
    const latitude = ((Math.floor(index / width) + 0.5) / height - 0.5) * Math.PI;
    const z = Math.cos(latitude) * Math.sin(longitude);
    const hex = (z < 0 ? new Color("#77786f") : ZENITH.clone().lerp(HAZE, Math.exp(-z))).getHex();
    pixels.set([hex >> 16, (hex >> 8) & 255, hex & 255, 255], index * 4);
  }
  const texture = new DataTexture(pixels, width, height);
  texture.mapping = EquirectangularReflectionMapping;
  texture.colorSpace = SRGBColorSpace;
  texture.needsUpdate = true;
  return texture;
}

function createSky(colors: Record<"haze" | "zenith", IUniform<Color>>): Mesh {
  const material = new ShaderMaterial({
    uniforms: colors,
    depthWrite: false,
    // Coloured at its vertices, and only above the horizon: without a GPU, each pixel counts.
    vertexShader: /* glsl */ `
      uniform vec3 haze, zenith;
      varying vec3 color;
      ${SRGB_GLSL}
      void main() {
        float horizon = viewMatrix[2].z / viewMatrix[2].y * projectionMatrix[1].y - projectionMatrix[2].y;
        vec2 at = vec2(position.x, mix(clamp(horizon, -1.0, 1.0), 1.0, 0.5 + 0.5 * position.y));
        vec2 slope = (at + projectionMatrix[2].xy) / vec2(projectionMatrix[0].x, projectionMatrix[1].y);
        color = toSrgb(mix(zenith, haze, exp(-6.0 * max(normalize(vec3(slope, -1.0) * mat3(viewMatrix)).z, 0.0))));
        gl_Position = vec4(at, 1.0, 1.0);
      }`,
    fragmentShader: "varying vec3 color; void main() { gl_FragColor = vec4(color, 1.0); }",
  });
  const sky = new Mesh(new PlaneGeometry(2, 2, 12, 24), material);
  sky.frustumCulled = false;
  // First, since ground that is layered without writing depth must paint over it.
  sky.renderOrder = -1000;
  return sky;
}

/** Sun, sky and haze, fitted to the view. */
export class Lighting {
  readonly lights = new Group();
  readonly fog = new Fog(HAZE);
  private readonly colors = { haze: { value: HAZE.clone() }, zenith: { value: ZENITH.clone() } };
  readonly sky = createSky(this.colors);
  private readonly sun = new DirectionalLight(SUNLIGHT.color, SUNLIGHT.strength);

  constructor() {
    const ambient = new HemisphereLight(AMBIENT.sky, AMBIENT.ground, AMBIENT.strength);
    ambient.position.set(0, 0, 1);
    this.sun.position.copy(SUN);
    this.sun.shadow.camera.up.set(0, 0, 1);
    this.sun.shadow.radius = 2;
    this.lights.add(ambient, this.sun, this.sun.target);
  }

  setTheme({ haze, zenith }: Theme): void {
    this.fog.color.set(haze);
    this.colors.haze.value.set(haze);
    this.colors.zenith.value.set(zenith);
  }

  /**
   * `shadowMapPx` of zero turns shadows off. Haze draws back as `farShare` goes to 1, and a `clear` picture has neither
   * haze nor sky. Returns how many metres from the camera shadows reach.
   */
  update(camera: PerspectiveCamera, view: View, shadowMapPx: number, farShare: number, clear: boolean): number {
    this.fog.near = clear ? camera.far : view.distance * (0.55 + 0.5 * Math.sin(view.elevation) ** 4 + 0.6 * farShare);
    this.fog.far = clear ? 2 * camera.far : 1400 + view.distance * 4.5;
    this.sky.visible = !clear && view.elevation < MathUtils.degToRad(camera.fov / 2);
    this.sun.castShadow = shadowMapPx > 0 && view.distance < MAX_SHADOW_DISTANCE_M;
    return this.sun.castShadow ? this.aimShadows(camera, view, shadowMapPx) : Number.NEGATIVE_INFINITY;
  }

  private aimShadows(camera: PerspectiveCamera, view: View, mapPx: number): number {
    const { shadow, target, position } = this.sun;
    if (shadow.mapSize.x !== mapPx) {
      shadow.mapSize.set(mapPx, mapPx);
      shadow.dispose();
      shadow.map = null;
    }
    // Radius and centre move in steps, or the shadows' edges would crawl as the camera moves.
    const wantedM = view.distance * 0.95 + 60 * Math.cos(view.elevation) ** 8;
    const radiusM = 1.25 ** Math.ceil(Math.log(Math.max(wantedM, 12)) / Math.log(1.25));
    const texelM = (2 * radiusM) / mapPx;
    const centre = camera.getWorldDirection(target.position).multiplyScalar(view.distance).add(camera.position);
    const aheadM = radiusM * 0.6 * Math.cos(view.elevation) ** 4;
    centre.add(new Vector3(Math.cos(view.azimuth) * aheadM, Math.sin(view.azimuth) * aheadM, 0));
    const across = new Vector3(0, 0, 1).cross(SUN).normalize();
    for (const axis of [across, SUN.clone().cross(across)]) centre.addScaledVector(axis, -(centre.dot(axis) % texelM));
    const depthM = radiusM * 1.5 + 40;
    position.copy(centre).addScaledVector(SUN, depthM);
    Object.assign(shadow.camera, { left: -radiusM, right: radiusM, top: radiusM, bottom: -radiusM, far: 2 * depthM });
    shadow.camera.updateProjectionMatrix();
    shadow.normalBias = texelM * 1.5;
    shadow.bias = -texelM / (2 * depthM);
    return view.distance + aheadM + radiusM;
  }
}
