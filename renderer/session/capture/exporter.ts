import { computed, type ReadonlySignal, signal } from "@preact/signals";
import {
  type CaptureJob,
  EVENT_KINDS,
  type FilmFormat,
  filmTimes,
  MOST_GIF_FPS,
  type PlotRequest,
  type View,
} from "../../../src/api/index.js";
import { LIMITS, messageOf, nameOfKey, rounded } from "../../../src/frame/index.js";
import { rides } from "../../scene/index.js";
import { downloadBlob, stemOf } from "../downloads.js";
import { hostControl } from "../host-link.js";
import type { Session } from "../session.js";
import { openFilmFile } from "./film/film-file.js";
import { filesOf, writeFilm } from "./job.js";
import { wordsOf } from "./job-words.js";

export interface FilmChoice {
  from: number;
  to: number;
  fps: number;
  speed: number;
  draft: boolean;
  format: FilmFormat;
  /** Degrees. */
  orbit: number;
  /** With none, the camera is the one on screen. */
  views: readonly View[];
}

/** As short as a command line wants it. The app draws from the same numbers, so the two agree. */
function shortened({ target: [x, y, z], distance, azimuth, elevation }: View): CaptureJob["views"][number] {
  const target: View["target"] = [rounded(x, 3), rounded(y, 3), rounded(z, 3)];
  return { target, distance: rounded(distance, 3), azimuth: rounded(azimuth, 5), elevation: rounded(elevation, 5) };
}

/** Pictures and films of what is on screen, and the commands that make the same. */
export class Exporter {
  readonly size = signal({ width: 1920, height: 1080 });
  readonly withOverlays = signal(true);
  readonly isTransparent = signal(false);
  /** It holds for a picture from above. */
  readonly asVector = signal(false);
  readonly withPlot = signal(false);
  /** What the user has typed of a film, and the names of the views that it passes through. They outlast the panel. */
  readonly film = signal<Partial<Omit<FilmChoice, "views">>>({});
  readonly tour = signal<readonly string[]>([]);
  /** Set while it draws. */
  readonly progress = signal<{ done: number; frames: number; startedMs: number } | undefined>(undefined);
  private stop = new AbortController();

  /** `plot` is what the Plots panel shows. */
  constructor(
    private readonly session: Session,
    private readonly plot: ReadonlySignal<PlotRequest | undefined>,
  ) {
    computed(() => session.state.value?.opening).subscribe(() => {
      this.film.value = { ...this.film.peek(), from: undefined, to: undefined };
    });
  }

  /** Why this cannot be made, if it cannot. */
  faultOf(film?: FilmChoice): string | undefined {
    const sides = Object.values(this.size.value);
    const most = film ? LIMITS.filmSide : LIMITS.pictureSide;
    if (!sides.every((side) => Number.isInteger(side) && side >= 16 && side <= most))
      return `A ${film ? "film" : "picture"}'s width and height go from 16 to ${most}.`;
    if (!film) return undefined;
    const { from, to, fps, speed } = film;
    const { range } = this.session.state.value ?? {};
    if (film.format === "gif" && fps > MOST_GIF_FPS) return `A GIF has at most ${MOST_GIF_FPS} frames a second.`;
    if (film.format !== "gif" && sides.some((side) => side % 2)) return "A film needs an even width and height.";
    if (!range) return "There is no run to film.";
    if (!(to > from)) return "The film must end after it begins.";
    if (from < range.start || to > range.end) return `The run goes from ${range.start} s to ${range.end} s.`;
    if (!(fps >= 1 && fps <= 240 && speed > 0)) return "Frames a second go from 1 to 240, and the speed is above 0.";
    return ((to - from) / speed) * fps > LIMITS.filmFrames ? "That is too many frames for one film." : undefined;
  }

  private jobOf(film?: FilmChoice): CaptureJob {
    const { stage, scene, display, state } = this.session;
    const fault = this.faultOf(film);
    if (fault) throw new Error(fault);
    const { start = 0, end = 0 } = state.value?.range ?? {};
    const plot = this.withPlot.value ? this.plot.value : undefined;
    const isTour = Boolean(film?.views.length);
    const slot = isTour ? -1 : scene.names.indexOf(stage.following() ?? "");
    const follow = slot < 0 ? undefined : `${scene.descriptions[slot]!.controller}/${nameOfKey(scene.names[slot]!)}`;
    const view = stage.getView();
    // The angle of a camera that rides is its vehicle's, which is another at the film's start.
    const isElsewhere = film && follow !== undefined && rides(view.mode) && Math.abs(film.from - scene.time) > 0.5;
    const [{ scale }, overlays] = [display.scheme.value, this.withOverlays.value ? display.options.value.overlays : []];
    const [colorRoads, compare, { period, roadRange, sides }] = [
      display.roads.measure.value,
      display.comparison.mode.value,
      display.options.value,
    ];
    return {
      ...this.size.value,
      times: film
        ? filmTimes(film.from, film.to, film.fps, film.speed)
        : [Math.min(end, Math.max(start, rounded(scene.time, 4)))],
      fps: film?.fps,
      draft: film?.draft,
      format: film?.format,
      orbit: view.mode === "top" && !isTour ? undefined : film?.orbit || undefined,
      plot: plot && {
        kind: plot.kind,
        route: plot.route,
        follow: plot.follow,
        values: plot.values,
        against: plot.against,
      },
      camera: isTour || (rides(view.mode) && follow === undefined) ? "overview" : view.mode,
      follow,
      views: (isTour ? film!.views : isElsewhere ? [] : [view]).map(shortened),
      colorBy: display.colorBy.value,
      colorRange: scale && [scale.from, scale.to],
      labelBy: overlays.includes("labels") && display.labelBy.value !== "name" ? display.labelBy.value : undefined,
      filter: display.filter.value.parsed && display.options.value.filter,
      ...(colorRoads && { colorRoads, period, roadRange }),
      ...(compare && { compare, sides }),
      theme: display.options.value.theme,
      title: this.withOverlays.value ? display.options.value.title?.trim() : undefined,
      vehicleScale: display.options.value.vehicleScale,
      transparent: !film && this.isTransparent.value,
      vector: !film && this.asVector.value && view.mode === "top",
      speedScale: display.options.value.speedScale,
      overlays,
      hide: display.options.value.hide,
      thresholds: overlays.includes("events") ? display.options.value.thresholds : undefined,
      hideEvents: overlays.includes("events")
        ? EVENT_KINDS.filter((kind) => display.options.value.hideEvents?.includes(kind))
        : undefined,
    };
  }

  private fileNameOf({ fps, times, vector, format }: CaptureJob): string {
    return fps
      ? `${stemOf(this.session)}.${format}`
      : `${stemOf(this.session)}-${rounded(times[0]!, 2)}s.${vector ? "svg" : "png"}`;
  }

  /** Saves a picture, or a film. */
  async save(film?: FilmChoice): Promise<void> {
    const { session, progress } = this;
    if (progress.value) return;
    this.stop = new AbortController();
    const { signal: stopped } = this.stop;
    try {
      const job = this.jobOf(film);
      const started = { done: 0, frames: job.times.length, startedMs: performance.now() };
      progress.value = started;
      const onFrame = (done: number) => {
        stopped.throwIfAborted();
        progress.value = { ...started, done };
      };
      await session.withStage(async () => {
        if (job.fps) {
          const file = await openFilmFile();
          await writeFilm(session, { ...job, fps: job.fps }, file.write, onFrame);
          downloadBlob(await file.close(), this.fileNameOf(job));
          return;
        }
        for await (const file of filesOf(session, job)) {
          stopped.throwIfAborted();
          downloadBlob(file, this.fileNameOf(job));
        }
      });
      session.notify("info", `${this.fileNameOf(job)} is ready, ${job.width} × ${job.height}.`);
    } catch (error) {
      const cause = messageOf(error).replace(/^--(follow|plot): /, "");
      if (!stopped.aborted) session.notify("error", `The ${film ? "film" : "picture"} was not made: ${cause}`);
    }
    progress.value = undefined;
  }

  cancel(): void {
    this.stop.abort();
  }

  /** The options of the command that makes the same. */
  wordsOf(film?: FilmChoice): string[] {
    const job = this.jobOf(film);
    const when = film
      ? [
          "--from",
          film.from,
          "--to",
          film.to,
          "--fps",
          film.fps,
          "--speed",
          film.speed,
          ...(film.draft ? ["--draft"] : []),
        ]
      : ["--at", job.times[0]];
    return [...when.map(String), ...wordsOf(job), "--out", this.fileNameOf(job)];
  }

  /** `notes` say what must be done before it can be run. */
  command(film?: FilmChoice): Promise<{ line: string; notes: string[] }> {
    const words = this.wordsOf(film);
    return hostControl("POST command", { body: { command: film ? "video" : "screenshot", words } });
  }
}
