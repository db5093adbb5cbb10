import type { PageState } from "../session/page-state.js";
import { SessionContext } from "./controls.js";
import { Dialogs } from "./dialogs.js";
import { ExportProgress } from "./display/export-panel.js";
import { FilterBanner } from "./display/filter-field.js";
import { DrivingPanel } from "./driving/driving-panel.js";
import { EmptyView } from "./empty-view.js";
import { CollisionCard } from "./events/collision-card.js";
import { NoteDialog } from "./events/note-dialog.js";
import { FlowPanel } from "./flow/flow-panel.js";
import { FrameRate } from "./frame-rate.js";
import { ImportOnFailure } from "./import/import-settings.js";
import { Notices } from "./notices.js";
import { OtherRuns } from "./other-runs.js";
import { PlacePanel } from "./place/place-panel.js";
import { SidePanel } from "./side-panel.js";
import { SimulatorPanel } from "./simulator/simulator-panel.js";
import { FolderChoice } from "./start/folder-choice.js";
import { StartCard } from "./start/start.js";
import { CameraBar, FileBar, Legend, RunLabels, WorkbenchBar } from "./toolbar.js";
import { Transport } from "./transport.js";
import { Inspector } from "./vehicle/inspector.js";
import { Drawer, TableConflict } from "./workbench/drawer.js";

export function App({ session }: { session: PageState }) {
  const { showsFrameRate } = session;
  return (
    <SessionContext.Provider value={session}>
      <div class="side left">
        <FileBar />
        <RunLabels />
        <FilterBanner />
        <Legend />
        <StartCard />
        <OtherRuns />
        <SimulatorPanel />
        <FlowPanel />
        {showsFrameRate.value && <FrameRate />}
        <TableConflict />
        <CollisionCard />
        <Notices />
      </div>
      <div class="side right">
        <div class="bars">
          <WorkbenchBar />
          <CameraBar />
        </div>
        <div class="abreast">
          <Inspector />
          <PlacePanel />
          <SidePanel />
        </div>
      </div>
      <EmptyView />
      <DrivingPanel />
      <Transport />
      <Drawer />
      <Dialogs />
      <NoteDialog />
      <ImportOnFailure />
      <FolderChoice />
      <ExportProgress />
    </SessionContext.Provider>
  );
}
