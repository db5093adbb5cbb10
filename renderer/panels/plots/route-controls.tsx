import { listItems } from "../../../src/text/index.js";
import { Button, useSession } from "../controls.js";
import { Choice } from "../fields.js";

const PERIODS_S = [10, 30, 60, 300, 900];

/** Chooses the route of the time–space and the fundamental diagram. */
export function RouteControls() {
  const { plots, selected, roadRevision } = useSession();
  const { choices, picker, feed } = plots;
  const edges = choices.course.value?.route ?? feed.answer.value?.route?.edges ?? [];
  const isPicking = Boolean(picker.points.value);
  const typeEdges = (text: string) => {
    const route = listItems(text);
    choices.setCourse(route.length > 0 ? { route } : undefined);
  };
  return (
    <>
      <h3>Route</h3>
      <div class="choices">
        <Button
          aria-pressed={isPicking}
          disabled={!roadRevision.value}
          title="Click its start and its end on the road"
          onClick={() => (isPicking ? picker.stop() : picker.start())}
        >
          Pick two points
        </Button>
        <Button
          disabled={!selected.value}
          title="The way that the selected vehicle takes"
          onClick={() => choices.setCourse({ follow: [choices.nameOf(selected.value!)] })}
        >
          Selected vehicle's
        </Button>
      </div>
      <div class="row">
        <input
          // Made anew for each route, so that a redraw leaves what is being typed.
          key={edges.join()}
          aria-label="Edges of the route"
          placeholder="Edges, joined by commas"
          defaultValue={edges.join()}
          spellcheck={false}
          onChange={(event) => typeEdges(event.currentTarget.value)}
        />
        <Button
          class="link"
          disabled={!feed.answer.value?.route}
          title="Bring the camera to the route"
          onClick={() => plots.showRoute()}
        >
          Show
        </Button>
      </div>
      {choices.kind.value === "fundamental" && (
        <Choice
          label="Period"
          value={choices.period.value}
          choices={PERIODS_S.map((seconds) => [seconds, seconds > 60 ? `${seconds / 60} min` : `${seconds} s`])}
          onChoose={(seconds) => (choices.period.value = seconds)}
        />
      )}
    </>
  );
}
