import {
  BoxGeometry,
  BufferGeometry,
  Color,
  DoubleSide,
  EdgesGeometry,
  Float32BufferAttribute,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
  Vector3,
} from "three";
import { SUN, vec3Of } from "../lighting.js";
import { FRAME_UNIFORMS, INSTANCE_GLSL } from "./shaders.js";

const ACCENT = vec3Of(new Color("#2f8fff").convertLinearToSRGB());
const BOX_COLOR = vec3Of(new Color("#ffd60a").convertLinearToSRGB());

/** Metres from a rounded rectangle's edge, negative inside. */
const EDGE_GLSL = /* glsl */ `
float fromEdge(vec2 point, vec2 halves, float radius) {
  vec2 beyond = abs(point) - halves + radius;
  return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
}`;

/** These marks draw a unit shape, so an instance's scale is the vehicle's box. */
function markerMaterial(varyings: string, vertex: string, fragment: string): ShaderMaterial {
  return new ShaderMaterial({
    uniforms: FRAME_UNIFORMS,
    transparent: true,
    depthWrite: false,
    vertexShader: `${INSTANCE_GLSL}\n${varyings}\nvoid main() {${vertex}}`,
    fragmentShader: `${EDGE_GLSL}\n${varyings}\nvoid main() {${fragment}}`,
  });
}

function onGround(material: ShaderMaterial, renderOrder: number): Mesh {
  return Object.assign(new Mesh(new PlaneGeometry(2, 2), material), { renderOrder });
}

/** The contact shadow under each vehicle. Where `state.x` is 1, it also replaces the sun's shadow. */
export function createContactShadows(): Mesh {
  const material = markerMaterial(
    "varying vec2 point; flat varying vec2 halves, sweep; flat varying float blur;",
    /* glsl */ `
      halves = shape.xy * 0.47;
      blur = 0.08 + 0.13 * min(shape.x, shape.y);
      sweep = rotated(-${vec3Of(SUN)}.xy / ${SUN.z.toFixed(4)}, -place.w) * shape.z * 0.75 * state.x;
      point = position.xy * (halves + blur + abs(sweep) * 0.5) + sweep * 0.5;
      gl_Position = projectOnRoad(place.xyz + orientation() * vec3(point, 0.02));`,
    /* glsl */ `
      float under = 1.0 - smoothstep(-blur * 1.5, blur, fromEdge(point, halves, blur));
      vec2 stretched = sweep / (halves * halves);
      float along = clamp(dot(point, stretched) / (dot(sweep, stretched) + 1e-6), 0.0, 1.0);
      float edge = fromEdge(point - sweep * along, halves, blur);
      float beside = (1.0 - smoothstep(-blur, blur, edge)) * step(1e-4, dot(sweep, sweep));
      // People and two-wheelers fill little of their box.
      float solid = mix(0.2, 0.55, smoothstep(0.4, 0.7, halves.y));
      gl_FragColor = vec4(0.02, 0.03, 0.06, max(under * solid, beside * 0.3));`,
  );
  return onGround(material, 10);
}

/** A ring on the ground around the selected vehicle, large enough to find from any distance. */
export function createSelectionRing(): Mesh {
  const material = markerMaterial(
    "varying vec2 point; flat varying vec2 halves; flat varying float line;",
    /* glsl */ `
      float pixel = metresPerCssPixel(place.xyz);
      line = max(0.05, 1.3 * pixel);
      halves = max(shape.xy * 0.5 + max(0.45, 4.0 * pixel), 10.0 * pixel);
      point = position.xy * (halves + line * 2.0);
      gl_Position = projectOnRoad(place.xyz + orientation() * vec3(point, 0.05));`,
    /* glsl */ `
      float edge = fromEdge(point, halves, min(min(halves.x, halves.y), line * 14.0));
      float ring = clamp((line - abs(edge)) / fwidth(edge) + 0.5, 0.0, 1.0);
      gl_FragColor = vec4(${ACCENT}, max(ring, 0.2 * step(edge, 0.0)));`,
  );
  return onGround(material, 12);
}

/** Each edge of the box is a ribbon that faces the camera: WebGL's lines are too thin to see in a large picture. */
export function createBoxOutlines(): Mesh {
  const material = markerMaterial(
    "",
    /* glsl */ `
      mat3 toWorld = orientation();
      vec3 corner = place.xyz + toWorld * (position * shape.xyz);
      vec3 across = normalize(cross(toWorld * normal, -towardEye(corner)) + 1e-6);
      gl_Position = projectOnRoad(corner + across * 0.7 * metresPerCssPixel(corner));`,
    `gl_FragColor = vec4(${BOX_COLOR}, 1.0);`,
  );
  const ends = new EdgesGeometry(new BoxGeometry().translate(0, 0, 0.5)).getAttribute("position");
  const corners: Vector3[] = [];
  const directions: number[] = [];
  for (let edge = 0; edge < ends.count; edge += 2) {
    const from = new Vector3().fromBufferAttribute(ends, edge);
    const to = new Vector3().fromBufferAttribute(ends, edge + 1);
    corners.push(from, to, to, from, to, from);
    // The normal runs along the edge, one way for each side of the ribbon.
    for (const side of [1, 1, -1, 1, -1, -1]) directions.push(...to.clone().sub(from).multiplyScalar(side));
  }
  const geometry = new BufferGeometry()
    .setFromPoints(corners)
    .setAttribute("normal", new Float32BufferAttribute(directions, 3));
  Object.assign(material, { side: DoubleSide, forceSinglePass: true });
  return Object.assign(new Mesh(geometry, material), { renderOrder: 14 });
}
