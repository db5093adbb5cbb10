import { useState } from "preact/hooks";
import { messageOf } from "../../../src/protocol/index.js";
import { askHost } from "../../session/host-link.js";
import { Button, useSession } from "../controls.js";
import { asSentence, stateOf } from "../format.js";

export function BrokerForm() {
  const { broker } = useSession().state.value ?? {};
  const [url, setUrl] = useState("");
  const [outcome, setOutcome] = useState<{ text: string; failed?: boolean }>();
  const connect = async (to: string | undefined) => {
    // One at a time, or the slower answer would win.
    if (outcome && !outcome.failed) return;
    setOutcome({ text: "Connecting…" });
    try {
      await askHost("POST", "connect", { url: to });
      // The address may hold a password.
      setUrl("");
      setOutcome(undefined);
    } catch (error) {
      setOutcome({ text: asSentence(messageOf(error)), failed: true });
    }
  };
  const onSubmit = (event: Event) => {
    event.preventDefault();
    void connect(url.trim());
  };
  return (
    <>
      <form class="row" onSubmit={onSubmit}>
        <input
          aria-label="The broker's address"
          placeholder="mqtt://user:password@host:1883"
          required
          spellcheck={false}
          autocomplete="off"
          value={url}
          onInput={(event) => setUrl(event.currentTarget.value)}
        />
        <button type="submit" class="link">
          Connect
        </button>
        {broker && !broker.embedded && (
          <Button class="link" onClick={() => connect(undefined)}>
            Use the embedded one
          </Button>
        )}
      </form>
      <p class={outcome?.failed ? "fault" : "quiet"} role="status">
        {outcome?.text ??
          (broker &&
            `${broker.connected ? "Listening on" : "No answer from"} ${broker.url}${broker.embedded ? ", the embedded broker" : ""}.`)}
      </p>
    </>
  );
}

export function Players() {
  const { players = [] } = useSession().state.value ?? {};
  if (players.length === 0) return <p class="quiet">No player has spoken yet.</p>;
  return (
    <table class="players" aria-label="Players">
      <thead>
        <tr>
          {["Player", "State", "Updates a second", "Dropped messages"].map((title) => (
            <th key={title}>{title}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {players.map((player) => (
          <tr key={player.controller}>
            <td>{player.controller}</td>
            <td>{stateOf(player)}</td>
            <td>{player.updatesPerSecond.toLocaleString("en")}</td>
            <td class={player.dropped > 0 ? "fault" : undefined}>{player.dropped.toLocaleString("en")}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
