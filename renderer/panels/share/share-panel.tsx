import { useEffect, useState } from "preact/hooks";
import { type Cut, type PageSize, STEPS_S } from "../../../src/api/index.js";
import { messageOf } from "../../../src/frame/index.js";
import { downloadBlob, stemOf } from "../../session/downloads.js";
import { hostControl } from "../../session/host-link.js";
import type { PageState } from "../../session/page-state.js";
import { pathOfKey } from "../../shared/fragment.js";
import { Button, useSession } from "../controls.js";
import { Check, Choice, NumberField } from "../fields.js";
import { formatBytes } from "../format.js";

/** The size is asked for once the typing has rested so long. */
const REST_MS = 250;
/** Toward the horizon, the area on screen ends at so many times the view's distance. */
const FURTHEST = 3;

/** The ground that the picture shows, as a box. */
function areaOnScreen({ stage }: PageState): NonNullable<Cut["area"]> {
  const [{ width, height }, { target, distance }] = [stage.size, stage.getView()];
  const corners = [0, width].flatMap((x) => [0, height].map((y) => stage.groundAt(x, y)));
  const [[west, east], [south, north]] = [0, 1].map((axis) => {
    const [least, most] = [target[axis]! - FURTHEST * distance, target[axis]! + FURTHEST * distance];
    const values = corners.flatMap((corner) =>
      corner ? Math.min(most, Math.max(least, corner[axis]!)) : [least, most],
    );
    return [Math.floor(Math.min(...values)), Math.ceil(Math.max(...values))];
  }) as [[number, number], [number, number]];
  return [west, south, east, north];
}

async function save(session: PageState, cut: Cut): Promise<void> {
  const { stage, display, playback, scene, selected } = session;
  const [{ mode: camera, ...view }, followed] = [stage.getView(), stage.following()];
  const isWithin = scene.time >= (cut.from ?? -Infinity) && scene.time <= (cut.to ?? Infinity);
  const first = {
    ...display.options.value,
    ...{
      camera,
      views: [view],
      follow: followed && pathOfKey(followed),
      selected: selected.value && pathOfKey(selected.value),
    },
    // A vehicle is followed from where it is now, so that moment is part of the view.
    at: isWithin && (followed || !playback.isRunning.value) ? scene.time : undefined,
  };
  const name = `${stemOf(session)}.html`;
  try {
    const html = await hostControl("POST share", { body: { cut, first } });
    downloadBlob(new Blob([html as Uint8Array<ArrayBuffer>], { type: "text/html" }), name);
    session.notify("info", `${name} is ready, ${formatBytes(html.length)}.`);
  } catch (error) {
    session.notify("error", `The page was not made: ${messageOf(error)}`);
  }
}

export function SharePanel() {
  const session = useSession();
  const { range, opening, busy } = session.state.value ?? {};
  const cut = session.sharedCut.value;
  const change = (some: Cut) => {
    session.sharedCut.value = { ...cut, ...some };
  };
  const [size, setSize] = useState<PageSize | string>();
  const [isSaving, setSaving] = useState(false);
  // A live run is measured anew each time that it has grown by a tenth.
  const growth = range && Math.round(10 * Math.log(1 + range.end - range.start));
  useEffect(() => {
    let isWanted = true;
    const timer = setTimeout(async () => {
      const answer = await hostControl("POST share/size", { body: cut }).catch(messageOf);
      if (isWanted) setSize(answer);
    }, REST_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [cut, opening, growth, Boolean(busy)]);
  if (!range) return <p class="quiet">There is no run to share yet.</p>;
  const tooLarge = typeof size === "object" ? size.tooLarge : undefined;
  const typed = (value: number) => (Number.isNaN(value) ? undefined : value);
  const onSave = async () => {
    setSaving(true);
    await save(session, cut);
    setSaving(false);
  };
  return (
    <>
      <p class="quiet">
        One file that plays in any browser, with nothing installed and no network. It opens on this view.
      </p>
      <div class="row">
        <NumberField
          label="From, s"
          value={cut.from ?? Number.NaN}
          hint={range.start}
          onInput={(from) => change({ from: typed(from) })}
        />
        <NumberField
          label="To, s"
          value={cut.to ?? Number.NaN}
          hint={range.end}
          onInput={(to) => change({ to: typed(to) })}
        />
      </div>
      <Choice<number | undefined>
        label="Step"
        value={cut.step}
        choices={[[undefined, "As recorded"], ...STEPS_S.map((step) => [step, `${step} s`] as const)]}
        onChoose={(step) => change({ step })}
      />
      <Check
        label={
          cut.area
            ? `Only ${cut.area[2] - cut.area[0]} × ${cut.area[3] - cut.area[1]} m, as were on screen`
            : "Only the area on screen"
        }
        checked={Boolean(cut.area)}
        onToggle={() => change({ area: cut.area ? undefined : areaOnScreen(session) })}
      />
      <div class="row">
        <Button class="primary" disabled={isSaving || typeof size !== "object" || Boolean(tooLarge)} onClick={onSave}>
          {isSaving ? "Making the page…" : "Save HTML"}
        </Button>
        <span class="quiet" role="status">
          {typeof size === "object" ? `about ${formatBytes(size.bytes)}` : size === undefined && "measuring…"}
        </span>
      </div>
      {typeof size === "string" && <p class="fault">{size}</p>}
      {tooLarge && <p class="fault">Too large for one page: {tooLarge.why}.</p>}
      {tooLarge?.step && (
        <Button class="link" onClick={() => change({ step: tooLarge.step })}>
          Take a step of {tooLarge.step} s
        </Button>
      )}
      {tooLarge?.to !== undefined && (
        <Button class="link" onClick={() => change({ to: tooLarge.to })}>
          End at {tooLarge.to} s
        </Button>
      )}
    </>
  );
}
