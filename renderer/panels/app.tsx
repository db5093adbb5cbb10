import type { Session } from "../session/session.js";
import { SessionContext } from "./controls.js";
import { Dialogs } from "./dialogs.js";
import { DrivingPanel } from "./driving/driving-panel.js";
import { EmptyView } from "./empty-view.js";
import { FlowPanel } from "./flow/flow-panel.js";
import { FrameRate } from "./frame-rate.js";
import { Inspector } from "./inspector.js";
import { ExportPanel, ExportProgress } from "./look/export-panel.js";
import { LookPanel } from "./look/look-panel.js";
import { Notices } from "./notices.js";
import { SimulatorPanel } from "./simulator/simulator-panel.js";
import { StartCard } from "./start/start.js";
import { CameraBar, FileBar, Legend, RunLabels, WorkbenchBar } from "./toolbar.js";
import { Transport } from "./transport.js";
import { Drawer, TableConflict } from "./workbench/drawer.js";
import { workbenchOf } from "./workbench/workbench.js";

export function App({ session }: { session: Session }) {
  const { side, showsFrameRate } = workbenchOf(session);
  return (
    <SessionContext.Provider value={session}>
      <div class="side left">
        <FileBar />
        <RunLabels />
        <Legend />
        <StartCard />
        <SimulatorPanel />
        <FlowPanel />
        {showsFrameRate.value && <FrameRate />}
        <TableConflict />
        <Notices />
      </div>
      <div class="side right">
        <div class="bars">
          <WorkbenchBar />
          <CameraBar />
        </div>
        <div class="abreast">
          <Inspector />
          {side.value === "look" && <LookPanel />}
          {side.value === "export" && <ExportPanel />}
        </div>
      </div>
      <EmptyView />
      <DrivingPanel />
      <Transport />
      <Drawer />
      <Dialogs />
      <ExportProgress />
    </SessionContext.Provider>
  );
}
