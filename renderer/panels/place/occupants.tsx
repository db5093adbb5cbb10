import { useMemo } from "preact/hooks";
import type { Side } from "../../../src/api/index.js";
import { nameOfKey, slotFinder } from "../../../src/frame/index.js";
import { Occupancy, type PlaceDetails } from "../../../src/road/index.js";
import { Button, useSession } from "../controls.js";
import { Some } from "./links.js";

/** Who is on a place at the time on screen. */
export function Occupants({ place, side }: { place: PlaceDetails; side?: Side }) {
  const session = useSession();
  const { scene } = session.toldScene.value;
  const occupancy = useMemo(() => new Occupancy(place), [place]);
  const all = occupancy.in(scene);
  const slotOf = all.length > 0 ? slotFinder(scene) : undefined;
  const keys = all
    .filter((key) => !side || side.controllers.includes(scene.descriptions[slotOf!(key)]!.controller))
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  return (
    <section class="occupants" aria-label="On it now">
      <h3>
        On it now <span class="quiet">{keys.length || "nobody"}</span>
      </h3>
      <Some items={keys} first={6}>
        {(key) => {
          const speed = Math.abs(scene.speed[slotOf!(key)]!);
          return (
            <div key={key}>
              {/* The list changes as the run plays, so a name may be gone by the time that the button comes up. */}
              <Button
                class="name"
                title="Select it"
                onPointerDown={() => session.select(key)}
                onClick={() => session.select(key)}
              >
                {nameOfKey(key)}
              </Button>
              {!Number.isNaN(speed) && <span class="quiet">{Math.round(speed * 3.6)} km/h</span>}
            </div>
          );
        }}
      </Some>
    </section>
  );
}
