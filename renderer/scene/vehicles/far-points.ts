import { BufferGeometry, Points, ShaderMaterial, UniformsLib, UniformsUtils } from "three";
import { FRAME_GLSL, FRAME_UNIFORMS } from "./shaders.js";

/** Points with soft edges. The vertex shader is given `place`, `shape`, and `hazeAt` a depth in metres. */
export function hazyPoints(vertexShader: string, fragmentShader: string, uniforms = {}): Points {
  const material = new ShaderMaterial({
    uniforms: { ...UniformsUtils.clone(UniformsLib.fog), ...FRAME_UNIFORMS, ...uniforms },
    fog: true,
    transparent: true,
    depthWrite: false,
    vertexShader: /* glsl */ `
      ${FRAME_GLSL}
      attribute vec4 place;
      attribute vec4 shape;
      uniform vec3 fogColor;
      uniform float fogNear;
      uniform float fogFar;
      float hazeAt(float depth) {
        return 0.8 * smoothstep(fogNear, fogFar, depth);
      }
      ${vertexShader}`,
    fragmentShader,
  });
  return Object.assign(new Points(new BufferGeometry(), material), { renderOrder: 13 });
}

/**
 * Far vehicles, at one vertex each. A box seen from afar is a hexagon, the meet of three strips that run along its
 * axes on screen, and each point cuts that outline from its square. It is never smaller than a few pixels.
 */
export function createFarPoints(): Points {
  return hazyPoints(
    /* glsl */ `
      flat varying vec3 stripA, stripB, stripC, color, rim;
      flat varying vec2 sizes;

      // The strip along the first half axis: its unit normal, and its half width in pixels.
      vec3 strip(vec2 axis, vec2 second, vec2 third) {
        vec2 across = normalize(vec2(-axis.y, axis.x) + 1e-5);
        return vec3(across, max(abs(dot(across, second)) + abs(dot(across, third)), 0.8 * cssPixel));
      }

      void main() {
        vec3 centre = place.xyz + vec3(0.0, 0.0, shape.z * 0.45);
        vec3 seen = (viewMatrix * vec4(centre, 1.0)).xyz;
        float metres = metresPerCssPixel(centre);
        vec3 least = (shape.x > 2.5 ? vec3(2.0, 1.1, 0.5) : vec3(1.0, 1.0, 0.5)) * metres;
        vec3 halves = max(shape.xyz * vec3(0.5, 0.5, 0.42), least) * cssPixel / metres;
        // A value's colour may be as dark as the road. A pale outline sets it off, once there is room for one.
        float outline = recoloured * smoothstep(1.0, 1.8, shape.y / metres);
        halves.xy += outline * cssPixel;
        vec2 ahead = vec2(cos(place.w), sin(place.w));
        mat3 axes = mat3(viewMatrix) * mat3(ahead, 0.0, -ahead.y, ahead.x, 0.0, 0.0, 0.0, 1.0);
        vec2 slope = parallelDistance > 0.0 ? vec2(0.0) : seen.xy / seen.z;
        vec2 a = (axes[0].xy - slope * axes[0].z) * halves.x;
        vec2 b = (axes[1].xy - slope * axes[1].z) * halves.y;
        vec2 c = (axes[2].xy - slope * axes[2].z) * halves.z;
        stripA = strip(a, b, c);
        stripB = strip(b, c, a);
        stripC = strip(c, a, b);
        vec2 reach = abs(a) + abs(b) + abs(c);
        gl_PointSize = 2.0 * max(reach.x, reach.y) + 1.0;
        sizes = vec2(gl_PointSize, cssPixel);

        float haze = hazeAt(-seen.z);
        vec3 paint = unpackColor(shape.w);
        color = mix(paint, fogColor, haze);
        rim = mix(mix(paint * 0.6, vec3(1.0), outline), fogColor, haze);
        // A point has one depth, so it moves toward the camera until the road cannot cut it.
        float clearance = length(halves) * metres / cssPixel * 1.5;
        gl_Position = projectNearer(seen, max(0.5, 1.0 - clearance / length(seen)));
      }`,
    /* glsl */ `
      flat varying vec3 stripA, stripB, stripC, color, rim;
      flat varying vec2 sizes;
      void main() {
        vec2 at = (gl_PointCoord - 0.5) * vec2(sizes.x, -sizes.x);
        float inside = min(stripA.z - abs(dot(at, stripA.xy)),
          min(stripB.z - abs(dot(at, stripB.xy)), stripC.z - abs(dot(at, stripC.xy))));
        gl_FragColor = vec4(mix(rim, color, clamp(inside / sizes.y * 1.3, 0.0, 1.0)), clamp(inside + 0.5, 0.0, 1.0));
      }`,
  );
}

/** Plain squares, for vehicles too small to show a shape. Without a GPU they cost a fifth of the others. */
export function createFarDots(): Points {
  const material = new ShaderMaterial({
    uniforms: FRAME_UNIFORMS,
    depthWrite: false,
    vertexShader: /* glsl */ `
      ${FRAME_GLSL}
      attribute vec4 place;
      attribute vec4 shape;
      flat varying vec3 color;
      void main() {
        color = unpackColor(shape.w) * 0.9;
        gl_PointSize = (shape.x > 2.5 ? 3.0 : 2.0) * cssPixel;
        // Nearer than it is, so that the road cannot cut it.
        gl_Position = projectNearer((viewMatrix * vec4(place.xyz, 1.0)).xyz, 0.99);
      }`,
    fragmentShader: /* glsl */ `
      flat varying vec3 color;
      void main() {
        gl_FragColor = vec4(color, 1.0);
      }`,
  });
  const dots = new Points(new BufferGeometry(), material);
  dots.renderOrder = 13;
  return dots;
}
