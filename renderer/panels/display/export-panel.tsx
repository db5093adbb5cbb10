import { useState } from "preact/hooks";
import { messageOf } from "../../../src/frame/index.js";
import type { FilmChoice } from "../../session/capture/exporter.js";
import { flip } from "../action.js";
import { Button, Dialog, useSession, WithHost } from "../controls.js";
import { Check, Choice, NumberField } from "../fields.js";

const SIZES = [
  ["1280x720", "1280 × 720"],
  ["1920x1080", "1920 × 1080"],
  ["3840x2160", "4K, 3840 × 2160"],
  ["7680x4320", "8K, 7680 × 4320"],
] as const;
const FILM_S = 10;

/** Saves a picture or a film, or copies the command that does. */
function Make({ film }: { film?: FilmChoice }) {
  const { exporter, camera } = useSession();
  const [copied, setCopied] = useState<{ line?: string; notes: string[] }>();
  const fault = exporter.faultOf(film);
  const copy = async () => {
    try {
      const { line, notes } = await exporter.command(film);
      const outcome = await navigator.clipboard.writeText(line).then(
        () => "Copied.",
        () => "The browser keeps the clipboard shut: copy it from here.",
      );
      setCopied({ line, notes: [outcome, ...notes] });
    } catch (error) {
      setCopied({ notes: [messageOf(error)] });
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
          {film ? "Save MP4" : exporter.asVector.value && camera.value === "top" ? "Save SVG" : "Save PNG"}
        </Button>
        <WithHost>
          <Button class="link" disabled={Boolean(fault)} onClick={copy}>
            Copy as command
          </Button>
        </WithHost>
      </div>
      {fault && <p class="fault">{fault}</p>}
      {copied?.line && <code>{copied.line}</code>}
      {copied && (
        <p class="quiet" role="status">
          {copied.notes.join(" ")}
        </p>
      )}
    </>
  );
}

function Film({ range }: { range: { start: number; end: number } }) {
  const session = useSession();
  const { settings } = session;
  const [chosen, setChosen] = useState<Partial<FilmChoice>>({});
  const [tour, setTour] = useState<string[]>([]);
  // Until it is typed, the start follows the playback, though not with each frame.
  const { playback } = session;
  const now = playback.isRunning.value ? playback.time.peek() : playback.time.value;
  const tenth = (seconds: number) => Math.floor(seconds * 10 + 1e-6) / 10;
  const {
    from = Math.max(range.start, tenth(now > range.end - 2 ? range.end - FILM_S : now)),
    fps = 30,
    speed = 1,
    draft = false,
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
      <Check
        label="Draft: quick, with no shadows"
        checked={draft}
        onToggle={() => setChosen({ ...chosen, draft: !draft })}
      />
      <Make film={{ from, to, fps, speed, draft, views }} />
    </>
  );
}

export function ExportPanel() {
  const session = useSession();
  const { size, withOverlays, isTransparent, asVector } = session.exporter;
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
