import { CONFLICT_KINDS } from "../../../src/api/index.js";
import { clockAt } from "../../session/clock.js";
import { headlineOf, partiesText, styleOf } from "../../session/events/event-text.js";
import { useSession } from "../controls.js";

/** The events along the time bar. The keys and the list reach them too, so they take no focus. */
export function EventTicks() {
  const { events, state } = useSession();
  // A live run's range grows with each frame. The ticks follow it only as often as they are fetched.
  const { range, runs } = state.peek() ?? {};
  const ticks = events.summary.value?.ticks ?? [];
  if (!range || ticks.length === 0) return null;
  return (
    <div class="event-ticks">
      {ticks.map(({ event, count }) => (
        <button
          key={event.id}
          type="button"
          tabIndex={-1}
          class={
            event.kind === "collision" ? "collision" : CONFLICT_KINDS.includes(event.kind) ? "conflict" : undefined
          }
          style={{
            left: `${Math.min(100, (100 * (event.time - range.start)) / (range.end - range.start || 1))}%`,
            color: styleOf(event.kind).color,
          }}
          title={[
            `${clockAt(event.time, runs)}: ${headlineOf(event)}`,
            partiesText(event),
            count > 1 && `and ${count - 1} more`,
          ]
            .filter(Boolean)
            .join("\n")}
          onMouseDown={(press) => press.preventDefault()}
          onClick={() => events.goTo(event)}
        />
      ))}
    </div>
  );
}
