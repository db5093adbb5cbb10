import UTIF from "utif2";
import type { BackgroundPicture } from "../../../src/api/index.js";

/** A larger picture is scaled down to so many pixels a side, which every GPU of the last decade takes. */
const MOST_PX = 8192;

function pixelsOfTiff(bytes: Uint8Array): ImageData {
  const { buffer } = bytes.slice();
  const page = UTIF.decode(buffer)[0]!;
  UTIF.decodeImage(buffer, page);
  return new ImageData(new Uint8ClampedArray(UTIF.toRGBA8(page)), page.width, page.height);
}

/** Clears what is black, and the pixels beside it, which are partly black. A lone black pixel is part of the picture. */
function withoutMask(image: ImageBitmap): Promise<ImageBitmap> {
  const { width, height } = image;
  const pen = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true })!;
  pen.drawImage(image, 0, 0);
  const pixels = pen.getImageData(0, 0, width, height);
  const { data } = pixels;
  const isBlack = (at: number) => !(data[4 * at]! + data[4 * at + 1]! + data[4 * at + 2]! > 0);
  for (let at = 0; at < width * height; at++) {
    if (!isBlack(at) || !(isBlack(at - 1) || isBlack(at + 1))) continue;
    for (let down = -1; down <= 1; down++)
      for (let right = -1; right <= 1; right++) data[4 * (at + down * width + right) + 3] = 0;
  }
  return createImageBitmap(pixels);
}

/** The browser decodes all but TIFF. A map tile has no `picture`. */
export async function decodePicture(bytes: Uint8Array, picture?: BackgroundPicture): Promise<ImageBitmap> {
  const isTiff = bytes[0] === bytes[1];
  const source = isTiff ? pixelsOfTiff(bytes) : new Blob([bytes as Uint8Array<ArrayBuffer>]);
  const { width = 0, height = 0, isMasked } = picture ?? {};
  const smaller = { resizeWidth: Math.min(width, MOST_PX), resizeHeight: Math.min(height, MOST_PX) };
  const isLarge = Math.max(width, height) > MOST_PX;
  const image = await createImageBitmap(source, isLarge ? { ...smaller, resizeQuality: "medium" } : {});
  return isMasked ? withoutMask(image) : image;
}
