import { useState } from "preact/hooks";
import { DEFAULT_GIF_FPS, FILM_FORMATS, type FilmFormat } from "../../../src/api/index.js";
import { messageOf } from "../../../src/frame/index.js";
import type { FilmChoice } from "../../session/capture/exporter.js";
import { flip } from "../action.js";
import { Button, Dialog, useSession, WithHost } from "../controls.js";
import { Check, Choice, NumberField } from "../fields.js";

const SIZES = [
  ["800x450", "800 × 450, for a GIF"],
  ["1280x720", "1280 × 720"],
  ["1920x1080", "1920 × 1080"],
  ["3840x2160", "4K, 3840 × 2160"],
  ["7680x4320", "8K, 7680 × 4320"],
] as const;
const FILM_S = 10;
const STALE = "The command that you copied is for the moment and the view that you had then.";

const FORMAT_NAMES: Record<FilmFormat, string> = { mp4: "MP4", webm: "WebM", gif: "GIF" };
const ORBITS = [
  [0, "None"],
  [45, "An eighth"],
  [90, "A quarter"],
  [180, "Half a turn"],
  [360, "A whole turn"],
] as const;

interface Copied {
  line?: string;
  /** The options that the line was made from. */
  words?: string;
  outcome: string;
  /** What must be done before the line works, such as saving a live run. */
  notes: string[];
}

/** It is shown only while it makes what is on screen. */
function CopiedCommand({ copied: { line, words, outcome, notes }, film }: { copied: Copied; film?: FilmChoice }) {
  const { exporter, frames } = useSession();
  frames.value;
  const isStale =
    words !== undefined && (exporter.faultOf(film) !== undefined || exporter.wordsOf(film).join() !== words);
  return (
    <>
      <p class={notes.length > 0 ? undefined : "quiet"} role="status">
        {[isStale ? STALE : outcome, ...notes].join(" ")}
      </p>
      {line && !isStale && <code>{line}</code>}
    </>
  );
}

/** Saves a picture or a film, or copies the command that does. */
function Make({ film }: { film?: FilmChoice }) {
  const { exporter, camera } = useSession();
  const [copied, setCopied] = useState<Copied>();
  const fault = exporter.faultOf(film);
  const copy = async () => {
    try {
      const words = exporter.wordsOf(film).join();
      const { line, notes } = await exporter.command(film);
      const outcome = await navigator.clipboard.writeText(line).then(
        () => "Copied.",
        () => "The browser keeps the clipboard shut: copy it from here.",
      );
      setCopied({ line, words, outcome, notes });
    } catch (error) {
      setCopied({ outcome: messageOf(error), notes: [] });
    }
  };
  return (
    <>
      <div class="row">
        <Button
          class="primary"
          disabled={Boolean(fault)}
          title={film ? undefined : "P"}
          onClick={() => exporter.save(film)}
        >
          {film
            ? `Save ${FORMAT_NAMES[film.format]}`
            : exporter.asVector.value && camera.value === "top"
              ? "Save SVG"
              : "Save PNG"}
        </Button>
        <WithHost>
          <Button class="link" disabled={Boolean(fault)} onClick={copy}>
            Copy as command
          </Button>
        </WithHost>
      </div>
      {fault && <p class="fault">{fault}</p>}
      {copied && <CopiedCommand copied={copied} film={film} />}
    </>
  );
}

function Film({ range }: { range: { start: number; end: number } }) {
  const session = useSession();
  const { settings, exporter } = session;
  const [chosen, tour] = [exporter.film.value, exporter.tour.value];
  const setChosen = (now: typeof chosen) => (exporter.film.value = now);
  const setTour = (now: typeof tour) => (exporter.tour.value = now);
  // Until it is typed, the start follows the playback, though not with each frame.
  const { playback } = session;
  const now = playback.isRunning.value ? playback.time.peek() : playback.time.value;
  const tenth = (seconds: number) => Math.floor(seconds * 10 + 1e-6) / 10;
  const {
    from = Math.max(range.start, tenth(now > range.end - 2 ? range.end - FILM_S : now)),
    speed = 1,
    draft = false,
    format = "mp4",
    fps = format === "gif" ? DEFAULT_GIF_FPS : 30,
    orbit = 0,
  } = chosen;
  const { to = tenth(Math.min(range.end, from + FILM_S)) } = chosen;
  const saved = settings.views.value;
  const views = tour.flatMap((name) => saved.filter((view) => view.name === name));
  const field = (label: string, name: "from" | "to" | "fps" | "speed", value: number) => (
    <NumberField label={label} value={value} onInput={(typed) => setChosen({ ...chosen, from, [name]: typed })} />
  );
  return (
    <>
      <h3>Film</h3>
      <div class="row">
        {field("From, s", "from", from)}
        {field("To, s", "to", to)}
      </div>
      <div class="row">
        {field("Frames/s", "fps", fps)}
        {field("Speed", "speed", speed)}
      </div>
      <p class="quiet">
        {views.length > 0 ? `Camera: ${views.map(({ name }) => name).join(" → ")}` : "The camera is the one on screen."}
        {views.length === 0 &&
          (saved.length > 0 ? " Tick views to fly through them." : " To fly, save views under Display.")}
      </p>
      <div class="checks">
        {saved.map(({ name }) => (
          <Check
            key={name}
            label={name}
            checked={tour.includes(name)}
            onToggle={() => setTour(tour.includes(name) ? tour.filter((other) => other !== name) : [...tour, name])}
          />
        ))}
      </div>
      <Choice<number>
        label="Orbit"
        value={orbit}
        choices={ORBITS}
        onChoose={(degrees) => setChosen({ ...chosen, orbit: degrees })}
      />
      <Choice
        label="Format"
        value={format}
        choices={FILM_FORMATS.map((one) => [one, FORMAT_NAMES[one]] as const)}
        onChoose={(one) => setChosen({ ...chosen, format: one })}
      />
      <Check
        label="Draft: quick, with no shadows"
        checked={draft}
        onToggle={() => setChosen({ ...chosen, draft: !draft })}
      />
      <Make film={{ from, to, fps, speed, draft, format, orbit, views }} />
    </>
  );
}

export function ExportPanel() {
  const session = useSession();
  const { size, withOverlays, isTransparent, asVector, withPlot } = session.exporter;
  const { width, height } = size.value;
  const named = `${width}x${height}`;
  const range = session.state.value?.range;
  const choose = (text: string) => {
    const [across = 0, down = 0] = text.split("x").map(Number);
    size.value = { width: across, height: down };
  };
  const choices = SIZES.some(([one]) => one === named) ? SIZES : [...SIZES, [named, "Your own"] as const];
  return (
    <>
      <Choice<string> label="Size" value={named} choices={choices} onChoose={choose} />
      <div class="row">
        <NumberField label="Width" value={width} onInput={(typed) => (size.value = { width: typed, height })} />
        <NumberField label="Height" value={height} onInput={(typed) => (size.value = { width, height: typed })} />
        <Check label="Overlays" checked={withOverlays.value} onToggle={() => flip(withOverlays)} />
      </div>
      <div class="checks">
        <Check
          label="Transparent"
          title="No sky and no bare ground"
          checked={isTransparent.value}
          onToggle={() => flip(isTransparent)}
        />
        <Check
          label="SVG, from above"
          title="Shapes and text that a drawing program can edit"
          checked={asVector.value && session.camera.value === "top"}
          onToggle={() => {
            asVector.value = !(asVector.value && session.camera.value === "top");
            if (asVector.value) session.setCamera("top", session.following.value);
          }}
        />
        {session.plots.choices.subject.value && (
          <Check label="With the plot" checked={withPlot.value} onToggle={() => flip(withPlot)} />
        )}
      </div>
      <Make />
      {range && <Film range={range} />}
    </>
  );
}

export function ExportProgress() {
  const { exporter } = useSession();
  const progress = exporter.progress.value;
  if (!progress) return null;
  const { done, frames, startedMs } = progress;
  const leftS = Math.ceil((((performance.now() - startedMs) / 1000) * (frames - done)) / done);
  const left = leftS > 90 ? `${Math.round(leftS / 60)} min` : `${leftS} s`;
  return (
    <Dialog title={frames > 1 ? "Making the film" : "Making the picture"} onClose={() => exporter.cancel()} narrow>
      <div class="row">
        <progress max={frames} {...(done > 0 && { value: done })} />
        <Button onClick={() => exporter.cancel()}>Cancel</Button>
      </div>
      {frames > 1 && <p class="quiet">{`Frame ${done} of ${frames}${done > 2 ? `, about ${left} left` : ""}`}</p>}
    </Dialog>
  );
}
