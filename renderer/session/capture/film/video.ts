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

/** Y, Cb and Cr in BT.709's limited range. Given a canvas, the encoder takes the full range, which some players clip. */
function planesOf(picture: HTMLCanvasElement): Uint8Array {
  const { width, height } = picture;
  const { data } = picture.getContext("2d")!.getImageData(0, 0, width, height);
  const pixels = width * height;
  const planes = new Uint8Array(1.5 * pixels);
  for (let at = 0; at < pixels; at++)
    planes[at] = (Y_R * data[4 * at]! + Y_G * data[4 * at + 1]! + Y_B * data[4 * at + 2]! + 16.5 * 65536) >> 16;
  for (let top = 0, chroma = pixels; top < height; top += 2) {
    for (let a = 4 * top * width, b = a + 4 * width, end = b; a < end; a += 8, b += 8, chroma++) {
      const red = data[a]! + data[a + 4]! + data[b]! + data[b + 4]!;
      const green = data[a + 1]! + data[a + 5]! + data[b + 1]! + data[b + 5]!;
      const blue = data[a + 2]! + data[a + 6]! + data[b + 2]! + data[b + 6]!;
      planes[chroma] = (U_R * red + U_G * green + U_B * blue + 128.5 * 65536) >> 16;
      planes[chroma + (pixels >> 2)] = (V_R * red + V_G * green + V_B * blue + 128.5 * 65536) >> 16;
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
