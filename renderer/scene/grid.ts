import { Color, LinearSRGBColorSpace, Mesh, MeshLambertMaterial, type PerspectiveCamera, PlaneGeometry } from "three";
import { addBackground, BACKGROUND } from "./background/shader.js";
import type { Theme } from "./themes.js";
import { FRAME_UNIFORMS } from "./vehicles/shaders.js";

/** The ground when there is no road: lines every 1, 10 and 100 m, each fading out before it would crowd. */
export class Grid {
  readonly object: Mesh;
  private readonly map = { mapShare: { value: 0 }, mapGround: { value: new Color() }, mapLine: { value: new Color() } };

  constructor() {
    const material = new MeshLambertMaterial({ color: "#b3b9bd", depthWrite: false });
    material.onBeforeCompile = (shader) => {
      Object.assign(shader.uniforms, this.map, { cssPixel: FRAME_UNIFORMS.cssPixel });
      shader.vertexShader = `varying vec2 ground;\n${shader.vertexShader}`.replace(
        "#include <begin_vertex>",
        "$&\nground = (modelMatrix * vec4(position, 1.0)).xy;",
      );
      shader.fragmentShader = /* glsl */ `
        varying vec2 ground;
        uniform float cssPixel, mapShare;
        uniform vec3 mapGround, mapLine;
        float gridLines(float spacing) {
          vec2 perPixel = fwidth(ground) * max(1.0, cssPixel * 0.7) / spacing;
          vec2 line = 1.0 - min(abs(fract(ground / spacing - 0.5) - 0.5) / perPixel / 1.2, 1.0);
          return max(line.x, line.y) * (1.0 - smoothstep(0.02, 0.2, max(perPixel.x, perPixel.y)));
        }
        ${shader.fragmentShader}`
        .replace(
          "#include <color_fragment>",
          "float lines = 0.14 * gridLines(1.0) + 0.2 * gridLines(10.0) + 0.2 * gridLines(100.0); diffuseColor.rgb *= 1.0 - lines;",
        )
        .replace(
          "#include <fog_fragment>",
          "gl_FragColor.rgb = mix(gl_FragColor.rgb, mix(mapGround, mapLine, 1.5 * lines), mapShare);\n$&",
        );
      addBackground(shader, "true");
    };
    material.customProgramCacheKey = () => `grid ${BACKGROUND.isOn}`;
    // Finer toward the middle: one huge triangle interpolates too coarsely for metre lines.
    const geometry = new PlaneGeometry(2, 2, 12, 12);
    const { array } = geometry.getAttribute("position");
    for (let index = 0; index < array.length; index++) array[index] = array[index]! ** 3;
    this.object = new Mesh(geometry, material);
    this.object.receiveShadow = true;
    this.object.renderOrder = -1;
  }

  setTheme({ isAlwaysMap, map }: Theme): void {
    this.map.mapShare.value = Number(isAlwaysMap);
    this.map.mapGround.value.setStyle(map.urbanGround, LinearSRGBColorSpace);
    this.map.mapLine.value.setStyle(map.roads[1], LinearSRGBColorSpace);
  }

  update(camera: PerspectiveCamera): void {
    this.object.position.set(camera.position.x, camera.position.y, 0);
    this.object.scale.set(camera.far, camera.far, 1);
  }
}
