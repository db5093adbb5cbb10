import { lightsOf, nameOfKey, type Scene, wrapAngle } from "../../src/frame/index.js";
import { isGuessed, rowNameFor } from "../session/spawned.js";
import { rowNamed, withRowFor } from "../session/table/edits.js";
import { ACTIONS } from "./actions.js";
import { ActionButton, Button, useSession } from "./controls.js";
import { SpeedPlot } from "./display/plots.js";
import { BehaviorTraceView } from "./simulator/behavior-trace.js";

function factsOf(scene: Scene, slot: number): [string, string][] {
  const { controller, type, class: vehicleClass, boundingBox: box, wholeLength } = scene.descriptions[slot]!;
  const speed = scene.speed[slot]!;
  const size = [wholeLength ?? box.length, box.width, box.height].map((metres) => metres.toFixed(2)).join(" × ");
  return [
    ["Player", controller],
    ["Type", type ?? "not given"],
    ["Class", vehicleClass],
    ["Speed", Number.isNaN(speed) ? "not given" : `${(speed * 3.6).toFixed(1)} km/h · ${speed.toFixed(2)} m/s`],
    ["Position", [scene.x, scene.y, scene.z].map((column) => column[slot]!.toFixed(2)).join(", ")],
    ["Heading", `${((wrapAngle(scene.heading[slot]!) * 180) / Math.PI).toFixed(1)}° from east`],
    ["Size", `${size} m`],
    ["Lights", lightsOf(scene.flags[slot]!).join(", ") || "none"],
  ];
}

function Facts({ facts }: { facts: [string, string][] }) {
  return (
    <dl>
      {facts.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function VehicleFacts({ vehicle }: { vehicle: string }) {
  const session = useSession();
  // Read for its own sake: it has this drawn again after each frame.
  session.frames.value;
  const { scene } = session;
  const slot = scene.names.indexOf(vehicle);
  if (slot < 0 || slot >= scene.count) return <p class="quiet">It is not in the scene at this time.</p>;
  const appearance = scene.descriptions[slot]!;
  const { definition, asset, matchedBy, why } = appearance;
  const editRow = () => {
    const { table } = session;
    const name = isGuessed(appearance) ? rowNameFor(nameOfKey(vehicle), appearance) : definition;
    table.edit((sheet) => withRowFor(sheet, name, appearance));
    table.current.value = rowNamed(table.sheet.value, name);
    session.drawer.value = "definitions";
  };
  return (
    <>
      <Facts facts={factsOf(scene, slot)} />
      <Facts
        facts={[
          ["Definition", definition],
          ["Asset", asset],
          ["Matched by", matchedBy],
        ]}
      />
      <p class="quiet">{why}</p>
      <Button class="link" onClick={editRow}>
        {isGuessed(appearance) ? "Make a row for it" : "Edit its row"}
      </Button>
    </>
  );
}

/** The selected vehicle. */
export function Inspector() {
  const { selected, following } = useSession();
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
      <VehicleFacts vehicle={selected.value} />
      <BehaviorTraceView />
      <SpeedPlot vehicle={selected.value} />
    </section>
  );
}
