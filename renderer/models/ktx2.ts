import { KTX2Loader } from "three/addons/loaders/KTX2Loader.js";

let loader: KTX2Loader | undefined;

/**
 * Unpacks KTX2 textures to plain RGBA. The stage and the thumbnails share a texture between their contexts, and a
 * software renderer would unpack a compressed format again for each pixel.
 */
export function ktx2Loader(): KTX2Loader {
  loader ??= Object.assign(new KTX2Loader().setTranscoderPath("./basis/"), { workerConfig: {} });
  return loader;
}
