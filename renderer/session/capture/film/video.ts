import {
  canEncodeVideo,
  Mp4OutputFormat,
  Output,
  StreamTarget,
  VideoSample,
  VideoSampleSource,
  WebMOutputFormat,
} from "mediabunny";
import type { CaptureJob } from "../../../../src/api/index.js";
import type { WriteAt } from "./write-at.js";

/** For H.264, about 22 Mbit/s at 1080p and 30 fps: thin lane lines stay sharp while the camera moves. */
const CODECS = {
  mp4: { codec: "avc", name: "H.264", bitsPerPixel: 0.35 },
  webm: { codec: "vp9", name: "VP9", bitsPerPixel: 0.18 },
} as const;
const PART_BYTES = 2 ** 22;
const BT_709 = { primaries: "bt709", transfer: "bt709", matrix: "bt709", fullRange: false } as const;

/** BT.709's weights for a limited range, in 65536ths. Those of colour are for the sum of four pixels. */
const [Y_R, Y_G, Y_B] = [0.2126, 0.7152, 0.0722].map((weight) => Math.round((weight * 219 * 65536) / 255)) as [
  number,
  number,
  number,
];
const ofColor = (...weights: number[]) =>
  weights.map((weight) => Math.round((weight * 224 * 16384) / 255)) as [number, number, number];
const [U_R, U_G, U_B] = ofColor(-0.2126 / 1.8556, -0.7152 / 1.8556, 0.5);
const [V_R, V_G, V_B] = ofColor(0.5, -0.7152 / 1.5748, -0.0722 / 1.5748);

const lumaOf = (pixel: number) =>
  (Y_R * (pixel & 255) + Y_G * ((pixel >> 8) & 255) + Y_B * ((pixel >> 16) & 255) + 0x108000) >> 16;

/** Y, Cb and Cr in BT.709's limited range. Given a canvas, the encoder takes the full range, which some players clip. */
function planesOf(picture: HTMLCanvasElement): Uint8Array {
  const { width, height } = picture;
  // One number for each pixel, with red in the lowest byte.
  const data = new Int32Array(picture.getContext("2d")!.getImageData(0, 0, width, height).data.buffer);
  const pixels = width * height;
  const planes = new Uint8Array(1.5 * pixels);
  for (let top = 0, chroma = pixels; top < height; top += 2) {
    for (let a = top * width, b = a + width, end = b; a < end; a += 2, b += 2, chroma++) {
      const p = data[a]!;
      const q = data[a + 1]!;
      const r = data[b]!;
      const s = data[b + 1]!;
      planes[a] = lumaOf(p);
      planes[a + 1] = lumaOf(q);
      planes[b] = lumaOf(r);
      planes[b + 1] = lumaOf(s);
      const redAndBlue = (p & 0xff00ff) + (q & 0xff00ff) + (r & 0xff00ff) + (s & 0xff00ff);
      const red = redAndBlue & 0xffff;
      const green = ((p & 0xff00) + (q & 0xff00) + (r & 0xff00) + (s & 0xff00)) >> 8;
      const blue = redAndBlue >> 16;
      planes[chroma] = (U_R * red + U_G * green + U_B * blue + 0x808000) >> 16;
      planes[chroma + (pixels >> 2)] = (V_R * red + V_G * green + V_B * blue + 0x808000) >> 16;
    }
  }
  return planes;
}

/** An MP4 or a WebM with exactly one frame for each picture, from the browser's own encoder. */
export async function writeVideo(
  pictures: AsyncIterable<HTMLCanvasElement>,
  job: CaptureJob & { fps: number },
  write: WriteAt,
): Promise<void> {
  const { width, height, fps, times } = job;
  const { codec, name, bitsPerPixel } = CODECS[job.format === "webm" ? "webm" : "mp4"];
  const bitrate = Math.round(Math.max(1e6, bitsPerPixel * width * height * fps));
  if (!(await canEncodeVideo(codec, { width, height, bitrate }))) {
    throw new Error(
      `this browser cannot encode ${name} at ${width}x${height}. Try a smaller size, another format, or Chrome or Edge`,
    );
  }
  const parts = new WritableStream<{ data: Uint8Array<ArrayBuffer>; position: number }>({
    write: async ({ data, position }) => void (await write(data, position)),
  });
  const output = new Output({
    // With room kept for the index at its head, a film plays while it is still being downloaded.
    format: codec === "avc" ? new Mp4OutputFormat({ fastStart: "reserve" }) : new WebMOutputFormat(),
    target: new StreamTarget(parts, { chunked: true, chunkSize: PART_BYTES }),
  });
  let [drawn, encoded] = [0, 0];
  const source = new VideoSampleSource({ codec, bitrate, latencyMode: "quality", onEncodedPacket: () => encoded++ });
  output.addVideoTrack(source, { frameRate: fps, maximumPacketCount: times.length });
  await output.start();
  try {
    for await (const picture of pictures) {
      const layout = { format: "I420", codedWidth: width, codedHeight: height, colorSpace: BT_709 } as const;
      const sample = new VideoSample(planesOf(picture), { ...layout, timestamp: drawn++ / fps, duration: 1 / fps });
      await source.add(sample).finally(() => sample.close());
    }
    await output.finalize();
  } catch (error) {
    await output.cancel();
    throw error;
  }
  if (encoded !== drawn) throw new Error(`the browser's encoder gave ${encoded} of the ${drawn} frames`);
}
