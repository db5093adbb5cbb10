import { BufferTarget, canEncodeVideo, Mp4OutputFormat, Output, VideoSample, VideoSampleSource } from "mediabunny";

/** About 12 Mbit/s for 1080p at 30 fps: thin lane lines stay sharp while the camera moves. */
const BITS_PER_PIXEL = 0.2;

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
      const sample = new VideoSample(picture, { timestamp: drawn / fps, duration: 1 / fps });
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
