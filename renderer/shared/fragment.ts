import { CAMERA_MODES, type FirstView } from "../../src/api/index.js";
import { nameOfKey } from "../../src/frame/index.js";
import { parseTime } from "../../src/text/index.js";
import type { PageState } from "../session/page-state.js";

/** What a link says of a moment. Vehicles are `controller/name`. */
export type Moment = Partial<Pick<FirstView, "at" | "camera" | "follow" | "selected" | "views">>;

const short = (value: number, digits: number) => Number(value.toFixed(digits));

/** `#t=12.5&camera=top&view=X,Y,Z,DISTANCE,AZIMUTH,ELEVATION&follow=…&select=…`. What cannot be read is left out. */
export function momentOf(fragment: string): Moment {
  const given = new URLSearchParams(fragment.replace(/^#/, ""));
  const moment: Moment = {};
  const at = parseTime(given.get("t") ?? "");
  if (Number.isFinite(at)) moment.at = at;
  const numbers = (given.get("view") ?? "").split(",").map(Number);
  const [x = 0, y = 0, z = 0, distance = 0, azimuth = 0, elevation = 0] = numbers;
  const hasView = numbers.length === 6 && numbers.every(Number.isFinite) && distance > 0;
  const [camera, follow] = [
    CAMERA_MODES.find((mode) => mode === given.get("camera")),
    given.get("follow") ?? undefined,
  ];
  if (hasView || camera || follow) {
    moment.camera = camera ?? (follow && !hasView ? "chase" : "overview");
    moment.follow = follow;
    moment.views = hasView ? [{ target: [x, y, z], distance, azimuth, elevation }] : [];
  }
  if (hasView || given.has("select")) moment.selected = given.get("select") ?? undefined;
  return moment;
}

/** A vehicle's key as `--follow` takes it. */
export const pathOfKey = (key: string): string =>
  `${key.slice(0, key.length - nameOfKey(key).length - 1)}/${nameOfKey(key)}`;

export function fragmentOf({ stage, scene, selected }: PageState): string {
  const { mode, target, distance, azimuth, elevation } = stage.getView();
  const view = [...[...target, distance].map((metres) => short(metres, 2)), short(azimuth, 4), short(elevation, 4)];
  const vehicles = Object.entries({ follow: stage.following(), select: selected.peek() }).flatMap(([name, key]) =>
    key ? `${name}=${encodeURIComponent(pathOfKey(key))}` : [],
  );
  return `#${[`t=${short(scene.time, 3)}`, `camera=${mode}`, `view=${view}`, ...vehicles].join("&")}`;
}
