import { effect } from "@preact/signals";
import { render } from "preact";
import { listenForClicks } from "../session/clicks.js";
import { PageState, type Panel } from "../session/page-state.js";
import { App } from "./app.js";
import { listenForKeys } from "./keys.js";

/** Puts the scene and these panels on the page, and starts to play. */
export function showViewer(panels: readonly Panel[]): PageState {
  const [canvas, place] = [document.querySelector("canvas")!, document.getElementById("panels")!];
  const session = new PageState(canvas, panels);
  window.roadstage = session;
  place.replaceChildren();
  render(<App session={session} />, place);
  listenForKeys(session);
  listenForClicks(session);
  effect(() => {
    document.title = [session.state.value?.title, "Roadstage"].filter(Boolean).join(" – ");
  });
  session.start();
  // In a frame, the page around it would scroll here.
  if (window.top === window) canvas.focus();
  return session;
}
