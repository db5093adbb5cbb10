import { imageSize } from "image-size";
import { readWhole } from "../../files/index.js";
import { InputError } from "../../frame/index.js";

/** The first bytes of PNG, JPEG, GIF, BMP, TIFF in both byte orders, and WebP, as Latin-1. */
const SIGNATURE = /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|BM.{4}\0{4}|II\*\0|MM\0\*|RIFF.{4}WEBP)/s;

export const isPicture = (head: Uint8Array): boolean => SIGNATURE.test(String.fromCharCode(...head.subarray(0, 12)));

export interface PictureFile {
  path: string;
  /** In pixels. */
  width: number;
  height: number;
}

/** Only its header is checked. The page decodes it. */
export async function readPicture(path: string): Promise<PictureFile & { bytes: Uint8Array }> {
  const bytes = await readWhole(path);
  if (!isPicture(bytes)) throw new InputError(`${path}: this is no PNG, JPEG, GIF, BMP, WebP or classic TIFF`);
  try {
    const { width, height } = imageSize(bytes);
    if (width > 0 && height > 0) return { path, width, height, bytes };
  } catch {
    // It is told below.
  }
  throw new InputError(`${path}: the picture's header is damaged`);
}
