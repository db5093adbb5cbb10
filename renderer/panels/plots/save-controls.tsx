import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../../src/frame/index.js";
import { PLOT_FORMATS } from "../../session/plots/plot-files.js";
import { Button, useSession, WithHost } from "../controls.js";
import { asSentence } from "../format.js";

/** Saves the plot as it is zoomed, or copies the command that does. */
export function SaveControls() {
  const { plots } = useSession();
  const request = plots.choices.request.value;
  const [outcome, setOutcome] = useState<{ request: unknown; line?: string; notes: string[] }>();
  const [isBusy, setBusy] = useState(false);
  const disabled = isBusy || !plots.feed.answer.value?.chart || plots.feed.answer.value.progress < 1;
  const attempt = async (work: () => Promise<unknown>) => {
    setBusy(true);
    setOutcome(undefined);
    await work().catch((error) => setOutcome({ request, notes: [asSentence(messageOf(error))] }));
    setBusy(false);
  };
  const copy = async () => {
    const { line, notes } = await plots.command(request!);
    const said = await navigator.clipboard.writeText(line).then(
      () => "Copied.",
      () => "The browser keeps the clipboard shut: copy it from here.",
    );
    setOutcome({ request, line, notes: [said, ...notes] });
  };
  const status = useRef<HTMLParagraphElement>(null);
  useEffect(() => void status.current?.scrollIntoView({ block: "nearest" }), [outcome]);
  const shown = outcome?.request === request ? outcome : undefined;
  return (
    <>
      <h3>Save</h3>
      <div class="choices">
        {PLOT_FORMATS.map((format) => (
          <Button
            key={format}
            disabled={disabled}
            title={`Save as ${format.toUpperCase()}`}
            onClick={() => attempt(() => plots.save(request!, format))}
          >
            {format.toUpperCase()}
          </Button>
        ))}
        <WithHost>
          <Button class="link" disabled={disabled} onClick={() => attempt(copy)}>
            Copy as command
          </Button>
        </WithHost>
      </div>
      {shown && (
        <p ref={status} class="quiet" role="status">
          {shown.notes.join(" ")}
        </p>
      )}
      {shown?.line && <code>{shown.line}</code>}
    </>
  );
}
