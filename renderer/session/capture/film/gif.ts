import { applyPalette, GIFEncoder, quantize } from "gifenc";
import type { WriteAt } from "./write-at.js";

/** The palette's last place says that a pixel stays as it was. */
const UNCHANGED = 255;
/** New colours come into a moving picture, so the palette is chosen anew after so many seconds. */
const PALETTE_EVERY_S = 2;
/** How a frame is left for the next: in place. */
const KEEP = 1;

/** A GIF that repeats. Each frame holds only the pixels that have changed, which under a still camera are few. */
export async function writeGif(pictures: AsyncIterable<HTMLCanvasElement>, fps: number, write: WriteAt): Promise<void> {
  const gif = GIFEncoder({ auto: false });
  let [position, index] = [0, 0];
  const flush = async () => {
    const bytes = gif.bytes();
    await write(bytes, position);
    position += bytes.length;
    gif.reset();
  };
  gif.writeHeader();
  let [palette, before] = [[] as number[][], undefined as Uint32Array | undefined];
  for await (const picture of pictures) {
    const { width, height } = picture;
    const { data } = picture.getContext("2d")!.getImageData(0, 0, width, height);
    if (index % Math.ceil(PALETTE_EVERY_S * fps) === 0) palette = quantize(data, UNCHANGED);
    const [colors, pixels] = [applyPalette(data, palette), new Uint32Array(data.buffer)];
    for (let at = 0; before && at < pixels.length; at++) if (pixels[at] === before[at]) colors[at] = UNCHANGED;
    // In whole hundredths of a second, whose errors do not add up.
    const delay = 10 * (Math.round((100 * (index + 1)) / fps) - Math.round((100 * index) / fps));
    const full = Array.from({ length: UNCHANGED + 1 }, (_, place) => palette[place] ?? [0, 0, 0]);
    gif.writeFrame(colors, width, height, {
      first: index === 0,
      palette: full,
      delay,
      dispose: KEEP,
      transparent: index > 0,
      transparentIndex: UNCHANGED,
    });
    await flush();
    before = pixels;
    index++;
  }
  gif.finish();
  await flush();
}
