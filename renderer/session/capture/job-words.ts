import type { CaptureJob, PlotRequest } from "../../../src/api/index.js";

function plotWords({ kind, route, follow = [], values, against }: PlotRequest): string[] {
  return [
    ...["--plot", kind, ...follow.map((name) => `--plot-follow=${name}`)],
    ...(route ? [`--plot-route=${route}`] : []),
    ...(values ? [`--plot-values=${values}`] : []),
    ...(against ? [`--plot-against=${against}`] : []),
  ];
}

/** The flags that `screenshot` and `video` share, as they give this job. */
export function wordsOf(job: CaptureJob): string[] {
  const { width, height, camera, follow, views, colorBy, colorRange, labelBy, filter, speedScale, overlays, hide } =
    job;
  return [
    ...["--size", `${width}x${height}`, "--camera", camera],
    ...(follow === undefined ? [] : ["--follow", follow]),
    ...views.flatMap((view) => ["--view", [...view.target, view.distance, view.azimuth, view.elevation].join()]),
    ...(job.theme && job.theme !== "day" ? ["--theme", job.theme] : []),
    ...(job.title ? [`--title=${job.title}`] : []),
    ...(job.vehicleScale && job.vehicleScale !== 1 ? ["--vehicle-scale", String(job.vehicleScale)] : []),
    ...(job.transparent ? ["--transparent"] : []),
    ...(job.orbit ? [`--orbit=${job.orbit}`] : []),
    ...(job.plot ? plotWords(job.plot) : []),
    ...["--color-by", colorBy ?? "player"],
    ...(colorBy === "speed" && speedScale ? ["--speed-scale", String(speedScale)] : []),
    ...(colorRange ? ["--color-range", colorRange.join()] : []),
    ...(job.colorRoads ? ["--color-roads", job.colorRoads] : []),
    ...(job.period === undefined ? [] : ["--period", String(job.period || "all")]),
    ...(job.roadRange ? ["--road-range", job.roadRange.join()] : []),
    ...(job.compare ? ["--compare", job.compare] : []),
    ...(job.sides ? ["--sides", job.sides.map((index) => index + 1).join()] : []),
    ...(labelBy ? ["--label-by", labelBy] : []),
    ...(filter ? ["--filter", filter] : []),
    ...["--overlays", overlays.join() || "none"],
    ...(hide && (hide.length > 0 || job.compare === "difference") ? ["--hide", hide.join() || "none"] : []),
    ...(job.hideEvents?.length ? ["--hide-events", job.hideEvents.join()] : []),
    ...Object.entries(job.thresholds ?? {}).flatMap(([kind, seconds]) =>
      job.hideEvents?.includes(kind) ? [] : [`--${kind}`, String(seconds)],
    ),
  ];
}
