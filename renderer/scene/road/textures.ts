import * as THREE from "three";

/** A repeating texture of linear multipliers, from a function of u and v in [0, 1). */
function tiling(size: number, shade: (u: number, v: number) => readonly [number, number, number]): THREE.DataTexture {
  const pixels = new Uint8ClampedArray(4 * size * size).fill(255);
  for (let i = 0; i < size * size; i++) {
    const rgb = shade(((i % size) + 0.5) / size, (Math.floor(i / size) + 0.5) / size);
    for (let channel = 0; channel < 3; channel++) pixels[4 * i + channel] = 255 * rgb[channel]!;
  }
  const texture = new THREE.DataTexture(new Uint8Array(pixels.buffer), size, size);
  texture.wrapS = texture.wrapT = THREE.RepeatWrapping;
  texture.magFilter = THREE.LinearFilter;
  texture.minFilter = THREE.LinearMipmapLinearFilter;
  texture.generateMipmaps = true;
  texture.needsUpdate = true;
  return texture;
}

/** One window bay of one storey. */
export function facadeTexture(): THREE.DataTexture {
  return tiling(128, (u, v) => {
    const [across, up] = [Math.abs(u - 0.5), Math.abs(v - 0.54)];
    if (across < 0.2 && up < 0.23) {
      const sky = 0.5 + 2 * (v - 0.54);
      return across < 0.012 ? [1, 1, 1] : [0.07 + 0.08 * sky, 0.12 + 0.14 * sky, 0.2 + 0.22 * sky];
    }
    if (across < 0.23 && up < 0.26) return [1, 1, 1];
    return across < 0.25 && v > 0.25 && v < 0.28 ? [0.55, 0.55, 0.55] : [0.92, 0.92, 0.92];
  });
}

/** Smooth noise in [0, 1] that repeats after `cells` cells. */
function noise(u: number, v: number, cells: number): number {
  const corner = (x: number, y: number) =>
    THREE.MathUtils.euclideanModulo(Math.sin((x % cells) * 127.1 + (y % cells) * 311.7 + cells) * 43758.5, 1);
  const [x, y] = [Math.floor(u * cells), Math.floor(v * cells)];
  const { lerp, smoothstep } = THREE.MathUtils;
  const row = (at: number) => lerp(corner(x, at), corner(x + 1, at), smoothstep(u * cells - x, 0, 1));
  return lerp(row(y), row(y + 1), smoothstep(v * cells - y, 0, 1));
}

/** Patches of lusher and drier grass. */
export function meadowTexture(): THREE.DataTexture {
  const texture = tiling(256, (u, v) => {
    const dry = 0.4 * noise(u, v, 7) + 0.35 * noise(u, v, 17) + 0.25 * noise(u, v, 41);
    const light = 0.93 + 0.07 * noise(u, v, 101);
    return [light * (0.7 + 0.3 * dry), light * (0.86 + 0.14 * dry), light * (0.82 + 0.14 * dry)];
  });
  // The ground fills the screen, and blending two mipmaps doubles the cost of sampling it.
  texture.minFilter = THREE.LinearMipmapNearestFilter;
  return texture;
}
