import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { PlaceLink } from "../../../src/road/index.js";
import { Button, useSession } from "../controls.js";

/** Opens another place's panel. */
export function PlaceButton({ place }: { place: PlaceLink }) {
  const session = useSession();
  return (
    <Button class="name" title={`Show the ${place.kind} ${place.id}`} onClick={() => session.selectPlace(place)}>
      {place.label}
    </Button>
  );
}

/** The first few of a list that may be long, and a button for more. */
export function Some<Item>({
  items,
  first,
  children,
}: {
  items: readonly Item[];
  first: number;
  children(item: Item): ComponentChildren;
}) {
  const [most, setMost] = useState(first);
  // A button for one more would take as much room as that one.
  const shown = items.length > most + 1 ? most : items.length;
  return (
    <>
      {items.slice(0, shown).map(children)}
      {shown < items.length && (
        <Button class="name quiet" title="Show more" onClick={() => setMost(most + 100)}>
          {items.length - shown} more…
        </Button>
      )}
    </>
  );
}
