import { useEffect, useState } from "preact/hooks";
import { chooseFiles, chooseFolder, openPaths } from "../../session/files.js";
import { hostControl } from "../../session/host-link.js";
import { ACTIONS } from "../actions.js";
import { Button, CloseButton, PanelButton, useSession } from "../controls.js";
import { BrokerForm } from "./connection.js";
import { TASKS, type Task } from "./tasks.js";
import "./start.css";

const ABOUT: Record<string, string> = {
  town: "A town, by the internal simulator",
  motorway: "Lane changes and merging",
  ring: "A jam out of nothing",
  "stop-signs": "Taking turns at a crossing",
  "drone-city": "Drones in a flow field",
  crowd: "A crowd on its way to the market",
  "proving-ground": "A track to drive on: Shift+D",
  "sumo-town": "The town, run by your SUMO",
  corridor: "Two signal plans, by your SUMO",
  "near-miss": "An esmini recording of a cut-in",
  "esmini-hill-bend": "An esmini recording on a hill",
};

const nameOf = (path: string) => path.split(/[\\/]/).at(-1);

/** The tasks to try, the bundled scenarios, the recent files and the broker. */
export function StartChoices() {
  const session = useSession();
  const { settings, dialog } = session;
  const [scenarios, setScenarios] = useState<string[]>([]);
  useEffect(() => {
    // A host that has stopped is told of elsewhere.
    hostControl("GET scenarios").then(setScenarios, () => {});
  }, []);
  const open = (paths?: string[]) => {
    dialog.value = undefined;
    void (paths ? openPaths(session, paths, { recent: true }) : chooseFiles(session));
  };
  const begin = ({ scenario, drawer, side, display = {} }: Task) => {
    open([scenario]);
    session.drawer.value = drawer;
    session.side.value = side;
    session.display.change(display);
  };
  const card = (paths: string[], name: string, about: string | undefined, onClick = () => open(paths)) => (
    <li key={`${name} ${paths}`}>
      <Button title={paths.join("\n")} onClick={onClick}>
        <b>{name}</b>
        <small class="quiet">{about}</small>
      </Button>
    </li>
  );
  return (
    <div class="start">
      <div class="row">
        <Button class="primary" title={ACTIONS.open.key} onClick={() => open()}>
          Open files
        </Button>
        {!window.roadstageWindow && (
          <Button
            onClick={() => {
              dialog.value = undefined;
              chooseFolder(session);
            }}
          >
            Open a folder
          </Button>
        )}
        <span class="quiet">or drop files, a folder or a zip</span>
      </div>
      {settings.recent.value.length > 0 && <h3>Recent</h3>}
      <ul>{settings.recent.value.map((paths) => card(paths, paths.map(nameOf).join(", "), paths[0]))}</ul>
      <h3>Try a task</h3>
      <ul>{TASKS.map((task) => card([task.scenario], task.name, task.about, () => begin(task)))}</ul>
      <p class="quiet">
        To watch a Python script on traci or libsumo, add <code>import roadstage; roadstage.watch(traci)</code>
      </p>
      <h3>Scenarios</h3>
      <ul>{scenarios.map((name) => card([name], name, ABOUT[name]))}</ul>
      <h3>Broker</h3>
      <BrokerForm />
    </div>
  );
}

/** Over a scene that runs though nothing was opened, it says where to go next. */
export function StartCard() {
  const { opened, range } = useSession().state.value ?? {};
  const [isClosed, setClosed] = useState(false);
  if (isClosed || opened?.canClose || !range) return null;
  return (
    <section class="panel bar" aria-label="Start">
      <PanelButton id="home" class="link">
        Open a run, a scenario or a broker…
      </PanelButton>
      <CloseButton onClick={() => setClosed(true)} />
    </section>
  );
}
