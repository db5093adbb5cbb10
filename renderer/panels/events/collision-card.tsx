import { clockAt } from "../../session/clock.js";
import { partiesText } from "../../session/events/event-text.js";
import { Button, CloseButton, useSession } from "../controls.js";

/** Tells of collisions until it is closed, and again when there are more. */
export function CollisionCard() {
  const { events, state } = useSession();
  const { collisions, pausing } = events.summary.value ?? {};
  if (!collisions || collisions.count <= events.acknowledged.value || events.isListOpen.value) return null;
  const { live, runs } = state.peek() ?? {};
  const { count } = collisions;
  const event = (live ? collisions.latest : collisions.first)!;
  const which =
    count > 1 ? `${count.toLocaleString("en")} collisions, the ${live ? "latest" : "first"}` : "A collision";
  return (
    <section class="panel notice collision-card" aria-label="Collisions" aria-live="polite">
      <p>
        <b>{which}</b> at {clockAt(event.time, runs)}
        {event.vehicles.length > 0 && `: ${partiesText(event)}`}
        {event.run && ` (${event.run})`}.{pausing?.at?.id === event.id && " The run was paused there."}
      </p>
      <Button class="link" title="Go to a little before it" onClick={() => events.goTo(event)}>
        Show
      </Button>
      <CloseButton onClick={() => (events.acknowledged.value = count)} />
    </section>
  );
}
