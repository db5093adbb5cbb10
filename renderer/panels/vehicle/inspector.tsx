import {
  copyState,
  createColumns,
  lightsOf,
  nameOfKey,
  type Scene,
  shiftAlongAxes,
  wrapAngle,
} from "../../../src/frame/index.js";
import { formatWithUnit } from "../../session/display/attribute-text.js";
import { findAndGoTo, isInScene } from "../../session/go-to-vehicle.js";
import { isGuessed, rowNameFor } from "../../session/spawned.js";
import { rowNamed, withRowFor } from "../../session/table/edits.js";
import { ACTIONS } from "../actions.js";
import { ActionButton, Button, useSession, WithHost } from "../controls.js";
import { BehaviorTraceView } from "../simulator/behavior-trace.js";
import { type Fact, situationOf } from "./situation.js";
import { VehiclePlot } from "./vehicle-plot.js";
import "./vehicle.css";

/** A train that bends has no one centre, so its position is its front, as in SUMO. */
function positionOf(scene: Scene, slot: number): string {
  const { wholeLength, boundingBox } = scene.descriptions[slot]!;
  const pose = createColumns<unknown>();
  copyState(scene, slot, pose, 0);
  if (wholeLength) shiftAlongAxes(pose, 0, boundingBox.length / 2, 0, 0);
  const numbers = [pose.x, pose.y, pose.z].map((column) => column[0]!.toFixed(2).replace(/^-(0\.00)$/, "$1"));
  return `${numbers.join(", ")} (${wholeLength ? "front" : "centre"})`;
}

function poseOf(scene: Scene, slot: number, withLights: readonly string[]): Fact[] {
  const speed = scene.speed[slot]!;
  return [
    ["Speed", Number.isNaN(speed) ? "not given" : `${(speed * 3.6).toFixed(1)} km/h · ${speed.toFixed(2)} m/s`],
    ["Position", positionOf(scene, slot)],
    ["Heading", `${((wrapAngle(scene.heading[slot]!) * 180) / Math.PI).toFixed(1)}° from east`],
    [
      "Lights",
      lightsOf(scene.flags[slot]!).join(", ") ||
        (withLights.includes(scene.descriptions[slot]!.controller) ? "none" : "not given"),
    ],
  ];
}

function Facts({ facts }: { facts: Fact[] }) {
  if (facts.length === 0) return null;
  return (
    <dl>
      {facts.map(([name, value]) => (
        <div key={name}>
          <dt title={name}>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The vehicle's slot in the scene, or -1. Whatever asks is drawn again after each frame. */
function useSlot(vehicle: string): number {
  const session = useSession();
  session.frames.value;
  return isInScene(session, vehicle) ? session.scene.names.indexOf(vehicle) : -1;
}

function State({ vehicle }: { vehicle: string }) {
  const [session, slot] = [useSession(), useSlot(vehicle)];
  const { scene, drawn } = session;
  if (slot < 0)
    return (
      <>
        <p class="quiet">It is not in the scene at this time.</p>
        <Button class="link" onClick={() => findAndGoTo(session, vehicle)}>
          Go to when it is
        </Button>
      </>
    );
  return (
    <>
      {drawn !== scene && !drawn.names.includes(vehicle) && <p class="quiet">The filter hides it now.</p>}
      <Facts facts={situationOf(session, scene.descriptions[slot]!.controller)} />
      <Facts facts={poseOf(scene, slot, session.state.value?.withLights ?? [])} />
    </>
  );
}

function Description({ vehicle }: { vehicle: string }) {
  const [session, slot] = [useSession(), useSlot(vehicle)];
  const appearance = session.scene.descriptions[slot];
  if (!appearance) return null;
  const { controller, type, boundingBox: box, wholeLength, definition, asset, matchedBy, why } = appearance;
  const attributes = Object.entries(session.vehicle.attributes);
  const size = [wholeLength ?? box.length, box.width, box.height].map((metres) => metres.toFixed(2)).join(" × ");
  const editRow = () => {
    const { table } = session;
    const name = isGuessed(appearance) ? rowNameFor(nameOfKey(vehicle), appearance) : definition;
    table.edit((sheet) => withRowFor(sheet, name, appearance));
    session.tableView.goTo(rowNamed(table.sheet.value, name));
    session.drawer.value = "definitions";
  };
  return (
    <>
      {attributes.length > 0 && (
        <details class="attributes">
          <summary>All attributes ({attributes.length})</summary>
          <Facts facts={attributes.map(([name, value]) => [name, formatWithUnit(name, value)])} />
        </details>
      )}
      <Facts
        facts={[
          ["Player", controller],
          ["Type", type ?? "not given"],
          ["Class", appearance.class],
          ["Size", `${size} m`],
        ]}
      />
      <Facts
        facts={[
          ["Definition", definition],
          ["Asset", asset],
          ["Matched by", matchedBy],
        ]}
      />
      <p class="quiet">{why}</p>
      <WithHost>
        <Button class="link" onClick={editRow}>
          {isGuessed(appearance) ? "Make a row for it" : "Edit its row"}
        </Button>
      </WithHost>
    </>
  );
}

/** The selected vehicle. */
export function Inspector() {
  const { selected, following, display } = useSession();
  if (!selected.value) return null;
  return (
    <section class="panel inspector" aria-label="Selected vehicle">
      <header>
        <h2>{nameOfKey(selected.value)}</h2>
        <ActionButton action={ACTIONS.follow} pressed={following.value === selected.value}>
          Follow
        </ActionButton>
        <ActionButton action={ACTIONS.deselect} icon="close" />
      </header>
      {display.comparison.mode.value && (
        <p class="quiet">In {display.comparison.labelOf(selected.value.split("\0")[0]!)}</p>
      )}
      <State vehicle={selected.value} />
      <BehaviorTraceView />
      <VehiclePlot vehicle={selected.value} />
      <Description vehicle={selected.value} />
    </section>
  );
}
