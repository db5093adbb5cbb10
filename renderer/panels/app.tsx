import type { Session } from "../session/session.js";
import { SessionContext } from "./controls.js";
import { EmptyView } from "./empty-view.js";
import { Inspector } from "./inspector.js";
import { KeyList } from "./key-list.js";
import { Notices } from "./notices.js";
import { SimulatorPanel } from "./simulator/simulator-panel.js";
import { CameraBar, FileBar, Legend } from "./toolbar.js";
import { Transport } from "./transport.js";

export function App({ session }: { session: Session }) {
  return (
    <SessionContext.Provider value={session}>
      <div class="side left">
        <FileBar />
        <SimulatorPanel />
        <Legend />
        <Notices />
      </div>
      <div class="side right">
        <CameraBar />
        <Inspector />
      </div>
      <EmptyView />
      <Transport />
      <KeyList />
    </SessionContext.Provider>
  );
}
