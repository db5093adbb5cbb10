import { useEffect, useRef, useState } from "preact/hooks";
import { type Dashboard, DRIVER, type DrivingSettings, INTERNAL } from "../../../src/api/index.js";
import { vehicleKey } from "../../../src/frame/index.js";
import type { PageState } from "../../session/page-state.js";
import { ActionButton, useSession } from "../controls.js";
import { tellSimulator } from "../simulator/actions.js";
import { DRIVING_ACTIONS, dashboardOf, isManual } from "./actions.js";
import { Dials, WheelTable } from "./dials.js";
import { listenForDrivingInput } from "./input.js";
import { VehicleSound } from "./vehicle-sound.js";
import "./driving.css";

const CAMERA_EVERY_MS = 400;
const CHOICES = {
  gearbox: ["automatic", "sequential", "manual"],
  differential: ["as-built", "open", "limited-slip", "locked"],
} as const;
const LABELS = { gearbox: "Gearbox", differential: "Differentials", abs: "ABS", tractionControl: "Traction control" };

/** The levels of detail are measured from the camera. */
function reportCamera(session: PageState): () => void {
  const timer = setInterval(() => {
    const { target, distance, azimuth, elevation } = session.stage.getView();
    const back = distance * Math.cos(elevation);
    const [x, y] = [target[0] - back * Math.cos(azimuth), target[1] - back * Math.sin(azimuth)];
    tellSimulator(session, { command: "camera", x, y, z: target[2] + distance * Math.sin(elevation) });
  }, CAMERA_EVERY_MS);
  return () => clearInterval(timer);
}

/** Keeps playback live and at real time, and attaches the camera to the vehicle as soon as it is drawn. */
function startDriving(session: PageState, key: string): () => void {
  session.playback.setDriving(true);
  let isRiding = false;
  const stopLooking = session.frames.subscribe(() => {
    if (isRiding || !session.scene.names.includes(key)) return;
    isRiding = true;
    session.select(undefined);
    session.setCamera(session.camera.peek() === "driver" ? "driver" : "chase", key);
  });
  const stopListening = listenForDrivingInput(session, key);
  return () => {
    session.playback.setDriving(false);
    stopLooking();
    stopListening();
    session.setCamera("overview");
  };
}

function Setup({ dashboard: { settings, axles } }: { dashboard: Dashboard }) {
  const session = useSession();
  const change = (some: Partial<DrivingSettings>) => tellSimulator(session, { command: "settings", settings: some });
  return (
    <div class="setup">
      {(["gearbox", "differential"] as const).map((key) => (
        <div key={key} class="choices">
          <span class="quiet">{LABELS[key]}</span>
          {CHOICES[key].map((choice) => (
            <button
              key={choice}
              type="button"
              aria-pressed={settings[key] === choice}
              onClick={() => change({ [key]: choice })}
            >
              {choice.replace("as-", "as ")}
            </button>
          ))}
        </div>
      ))}
      <div class="choices">
        <span class="quiet">Aids</span>
        {(["abs", "tractionControl"] as const).map((key) => (
          <button
            key={key}
            type="button"
            aria-pressed={settings[key]}
            onClick={() => change({ [key]: !settings[key] })}
          >
            {LABELS[key]}
          </button>
        ))}
      </div>
      <WheelTable axles={axles} />
    </div>
  );
}

function Cockpit({ dashboard, vehicle }: { dashboard: Dashboard; vehicle: string }) {
  const session = useSession();
  const [showsSetup, setShowsSetup] = useState(false);
  const sound = useRef<VehicleSound>(undefined);
  const isHeard = !session.isMuted.value && session.playback.isRunning.value;
  useEffect(() => startDriving(session, vehicle), [vehicle]);
  useEffect(() => {
    const made = isHeard ? new VehicleSound() : undefined;
    sound.current = made;
    return () => made?.stop();
  }, [isHeard]);
  useEffect(() => sound.current?.play(dashboard));
  return (
    <section class="panel cockpit" aria-label="Driving">
      {showsSetup && <Setup dashboard={dashboard} />}
      <div class="dials">
        <Dials dashboard={dashboard} />
        <div class="buttons">
          <button type="button" aria-pressed={showsSetup} onClick={() => setShowsSetup(!showsSetup)}>
            Setup
          </button>
          <ActionButton action={DRIVING_ACTIONS.mute} pressed={session.isMuted.value}>
            Mute
          </ActionButton>
          <ActionButton
            action={{ ...DRIVING_ACTIONS.drive, label: "Get out", key: isManual(dashboard) ? "Escape" : "Shift+D" }}
          >
            Get out
          </ActionButton>
        </div>
      </div>
      <p class="quiet">
        {dashboard.isStalled
          ? "Stalled. Press Shift, the clutch."
          : "W A S D drive · Space handbrake · E Q shift · C camera"}
      </p>
    </section>
  );
}

/** The dials while the user drives. */
export function DrivingPanel() {
  const session = useSession();
  const isInternal = Boolean(session.state.value?.internal.running);
  useEffect(() => (isInternal ? reportCamera(session) : undefined), [isInternal]);
  const dashboard = dashboardOf(session);
  if (!dashboard) return null;
  return <Cockpit dashboard={dashboard} vehicle={vehicleKey(isInternal ? INTERNAL : DRIVER, dashboard.name)} />;
}
