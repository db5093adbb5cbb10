import { action, needingHost } from "../action.js";

export const EVENT_ACTIONS = {
  nextEvent: action("Go to the next event", "E", ({ events }) => events.step(1)),
  previousEvent: action("Go to the previous event", "Shift+E", ({ events }) => events.step(-1)),
  ...needingHost({
    addNote: action("Add a note at this time", "Shift+A", ({ events }) => events.beginNote()),
    pauseOnCollision: action("Pause on collision, or do not", "Shift+Z", async (session) => {
      const { events } = session;
      await events.setPausing(!events.pausesOnCollision.value);
      if (events.isListOpen.value) return;
      session.notify("info", `Pause on collision is ${events.pausesOnCollision.value ? "on" : "off"}.`, "events");
    }),
  }),
};
