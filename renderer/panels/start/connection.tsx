import { useState } from "preact/hooks";
import { messageOf } from "../../../src/frame/index.js";
import { hostControl } from "../../session/host-link.js";
import { Button, useSession } from "../controls.js";
import { asSentence, stateOf } from "../format.js";

const EMPTY = { url: "", username: "", password: "" };

export function BrokerForm() {
  const { broker } = useSession().state.value ?? {};
  const [typed, setTyped] = useState(EMPTY);
  const [outcome, setOutcome] = useState<{ text: string; failed?: boolean }>();
  const connect = async (to: Partial<typeof EMPTY>) => {
    // One at a time, or the slower answer would win.
    if (outcome && !outcome.failed) return;
    setOutcome({ text: "Connecting…" });
    try {
      await hostControl("POST connect", { body: to });
      setTyped(EMPTY);
      setOutcome(undefined);
    } catch (error) {
      setOutcome({ text: asSentence(messageOf(error)), failed: true });
    }
  };
  const onSubmit = (event: Event) => {
    event.preventDefault();
    void connect({ ...typed, url: typed.url.trim() });
  };
  const field = (name: keyof typeof EMPTY, label: string, placeholder: string) => (
    <label>
      <span class="quiet">{label}</span>
      <input
        {...(name === "password" ? { type: "password" } : { type: "text" })}
        placeholder={placeholder}
        required={name === "url"}
        spellcheck={false}
        autocomplete="off"
        value={typed[name]}
        onInput={({ currentTarget: { value } }) => setTyped((before) => ({ ...before, [name]: value }))}
      />
    </label>
  );
  return (
    <>
      <form class="broker" aria-label="Broker" onSubmit={onSubmit}>
        {field("url", "Address", "mqtt://host:1883")}
        {field("username", "User name", "optional")}
        {field("password", "Password", "optional")}
        <button type="submit" class="link">
          Connect
        </button>
      </form>
      <div class="broker-status">
        <p class={outcome?.failed ? "fault" : "quiet"} role="status">
          {outcome?.text ??
            (broker &&
              `${broker.connected ? "Listening on" : "No answer from"} ${broker.url}${broker.embedded ? ", the embedded broker" : ""}.`)}
        </p>
        {broker && !broker.embedded && (
          <Button class="link" onClick={() => connect({})}>
            Use the embedded one
          </Button>
        )}
      </div>
    </>
  );
}

function Players() {
  const { players = [] } = useSession().state.value ?? {};
  if (players.length === 0) return <p class="quiet">The run on screen has no player.</p>;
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

export function Connection() {
  return (
    <div class="start">
      <BrokerForm />
      <Players />
    </div>
  );
}
