import { messageOf } from "../../../src/frame/index.js";
import { hasHost, hostControl } from "../../session/host-link.js";
import { useSession } from "../controls.js";

/** The template is not shown again once it is taken, since it may hold a key. */
export function BackgroundFields() {
  const session = useSession();
  const { tileHost, credit = "" } = session.state.value?.background ?? {};
  if (!hasHost()) return null;
  const change = (body: { template?: string; credit?: string }) =>
    hostControl("POST background", { body }).then(
      () => session.notices.dismiss("tiles"),
      (error) => session.notify("error", messageOf(error), "tiles"),
    );
  return (
    <>
      <h3>Background</h3>
      <label class="field" title="A tile server's address. Its tiles are fetched once you press Enter">
        <span>Map tiles</span>
        <input
          key={session.state.value?.background?.revision}
          placeholder={tileHost ?? "https://…/{z}/{x}/{y}.png"}
          spellcheck={false}
          autocomplete="off"
          onKeyDown={({ key, currentTarget: { value } }) => key === "Enter" && value && change({ template: value })}
        />
      </label>
      <label class="field" title="Written on every picture that shows the background">
        <span>Credit</span>
        <input
          key={credit}
          defaultValue={credit}
          maxLength={300}
          placeholder={session.stage.background.credit}
          onChange={({ currentTarget }) => change({ credit: currentTarget.value })}
        />
      </label>
      {tileHost && (
        <button type="button" onClick={() => change({ template: "" })}>
          Remove the map tiles
        </button>
      )}
    </>
  );
}
