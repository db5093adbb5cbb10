// First, so that each panel's own styles come after the common ones.
import "./panels/panels.css";
import { render } from "preact";
import { messageOf } from "../src/frame/index.js";
import { PANELS } from "./panels/panels.js";
import { showViewer } from "./panels/show-viewer.js";
import { doCaptureJob } from "./session/capture/host-job.js";
import { acceptDroppedFiles, openPaths } from "./session/files.js";
import { Session } from "./session/session.js";

const canvas = document.querySelector("canvas")!;
const panels = document.getElementById("panels")!;

function runViewer(): void {
  const session = showViewer(PANELS);
  acceptDroppedFiles(session, (files) => session.models.add(files));
  window.roadstageWindow?.onOpen((paths) => openPaths(session, paths));
  // Closing the window ends the host, and with it unsaved edits. A browser's tab can be opened again.
  addEventListener("beforeunload", (event) => {
    const { live, opened } = session.state.value ?? {};
    if (
      window.roadstageWindow &&
      session.link.connected.value &&
      (live?.unsaved || opened?.hasUnsavedNotes || session.table.unsaved.value)
    )
      event.preventDefault();
  });
}

try {
  if (new URLSearchParams(location.search).has("capture")) {
    // Or the browser would also copy each frame to a screen that nobody sees.
    canvas.style.visibility = "hidden";
    void doCaptureJob(() => new Session(canvas));
  } else runViewer();
} catch (error) {
  render(<p class="panel welcome">Roadstage needs WebGL 2, and cannot draw here: {messageOf(error)}</p>, panels);
}
