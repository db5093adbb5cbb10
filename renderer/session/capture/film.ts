import { BufferTarget, canEncodeVideo, Mp4OutputFormat, Output, VideoSample, VideoSampleSource } from "mediabunny";

/** About 22 Mbit/s for 1080p at 30 fps: thin lane lines stay sharp while the camera moves. */
const BITS_PER_PIXEL = 0.35;

const BT_709 = { primaries: "bt709", transfer: "bt709", matrix: "bt709", fullRange: false } as const;

/** Y, Cb and Cr in BT.709's limited range. Given a canvas, the encoder takes the full range, which some players clip. */
function planesOf(picture: HTMLCanvasElement): Uint8ClampedArray {
  const { width, height } = picture;
  const { data } = picture.getContext("2d")!.getImageData(0, 0, width, height);
  const pixels = width * height;
  const planes = new Uint8ClampedArray(1.5 * pixels);
  for (let top = 0, chroma = pixels; top < height; top += 2) {
    for (let left = 0; left < width; left += 2, chroma++) {
      let blue = 0;
      let red = 0;
      for (let corner = 0; corner < 4; corner++) {
        const at = (top + (corner >> 1)) * width + left + (corner & 1);
        const luma = 0.2126 * data[4 * at]! + 0.7152 * data[4 * at + 1]! + 0.0722 * data[4 * at + 2]!;
        planes[at] = 16 + (219 / 255) * luma;
        red += data[4 * at]! - luma;
        blue += data[4 * at + 2]! - luma;
      }
      planes[chroma] = 128 + ((224 / 255) * blue) / 4 / 1.8556;
      planes[chroma + pixels / 4] = 128 + ((224 / 255) * red) / 4 / 1.5748;
    }
  }
  return planes;
}

/** An H.264 MP4 with exactly one frame for each picture, from the browser's own encoder. */
export async function filmOf(
  pictures: AsyncIterable<HTMLCanvasElement>,
  { width, height, fps }: { width: number; height: number; fps: number },
  onFrame: (done: number) => unknown,
): Promise<Blob> {
  const bitrate = Math.round(Math.max(1e6, BITS_PER_PIXEL * width * height * fps));
  if (!(await canEncodeVideo("avc", { width, height, bitrate }))) {
    throw new Error(`this browser cannot encode H.264 at ${width}x${height}. Try a smaller size, or Chrome or Edge`);
  }
  const output = new Output({ format: new Mp4OutputFormat({ fastStart: "in-memory" }), target: new BufferTarget() });
  let [drawn, encoded] = [0, 0];
  const source = new VideoSampleSource({
    codec: "avc",
    bitrate,
    latencyMode: "quality",
    onEncodedPacket: () => encoded++,
  });
  output.addVideoTrack(source, { frameRate: fps });
  await output.start();
  try {
    for await (const picture of pictures) {
      const sample = new VideoSample(planesOf(picture), {
        format: "I420",
        codedWidth: width,
        codedHeight: height,
        colorSpace: BT_709,
        timestamp: drawn / fps,
        duration: 1 / fps,
      });
      await source.add(sample).finally(() => sample.close());
      await onFrame(++drawn);
    }
    await output.finalize();
  } catch (error) {
    await output.cancel();
    throw error;
  }
  if (encoded !== drawn) throw new Error(`the browser's encoder gave ${encoded} of the ${drawn} frames`);
  return new Blob([output.target.buffer!], { type: "video/mp4" });
}
