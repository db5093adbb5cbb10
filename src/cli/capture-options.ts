import { type Command, InvalidArgumentError, Option } from "commander";
import type { ViewerOptions } from "../host/index.js";
import { CAMERA_MODES, type CameraMode, type CaptureJob, LIMITS } from "../protocol/index.js";
import { anyNumber, withSceneOptions, withTopics } from "./options.js";

export interface CaptureFlags extends ViewerOptions, Pick<CaptureJob, "follow" | "view"> {
  out: string;
  size: { width: number; height: number };
  camera?: CameraMode;
  browserPath?: string;
}

function size(text: string): CaptureFlags["size"] {
  const [width = 0, height = 0] = /^(\d+)[x×](\d+)$/i.exec(text)?.slice(1).map(Number) ?? [];
  if (Math.min(width, height) >= 16 && Math.max(width, height) <= LIMITS.pictureSide) return { width, height };
  throw new InvalidArgumentError(`Expected WIDTHxHEIGHT, each from 16 to ${LIMITS.pictureSide}.`);
}

function view(text: string): CaptureJob["view"] {
  const [x = 0, y = 0, z = 0, distance = 0, azimuth = 0, elevation, ...stray] = text.split(",").map(anyNumber);
  if (elevation === undefined || stray.length > 0 || distance <= 0) {
    throw new InvalidArgumentError("Expected X,Y,Z,DISTANCE,AZIMUTH,ELEVATION, in metres and radians.");
  }
  return { target: [x, y, z], distance, azimuth, elevation };
}

/** What `screenshot` and `video` share. */
export function withCaptureOptions(command: Command): Command {
  return withTopics(withSceneOptions(command))
    .argument("[files...]", "recordings, roads or a configuration; or give --mqtt")
    .addOption(
      new Option("--size <WxH>", "in pixels").argParser(size).default({ width: 1920, height: 1080 }, "1920x1080"),
    )
    .addOption(new Option("--camera <camera>", "(default: chase with --follow, else overview)").choices(CAMERA_MODES))
    .option("--follow <name>", "a vehicle's name, or CONTROLLER/NAME")
    .option("--view <x,y,z,distance,azimuth,elevation>", "a free camera: its target, and where it stands", view)
    .option("--browser-path <file>", "the Chrome, Chromium or Edge that draws");
}

export function jobOf({ size, camera, follow, view }: CaptureFlags, times: number[]): CaptureJob {
  return { times, ...size, camera: camera ?? (follow === undefined ? "overview" : "chase"), follow, view };
}
