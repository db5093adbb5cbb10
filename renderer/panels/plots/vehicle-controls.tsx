import { OWN_VALUES } from "../../../src/analysis/index.js";
import { Button, useSession } from "../controls.js";
import { Choice } from "../fields.js";
import { Icon } from "../icon.js";

const SPACINGS = ["gap", "headway", "ttc"];

/** Chooses the vehicles of a plot, and their values. */
export function VehicleControls() {
  const { plots, selected, state } = useSession();
  const { choices } = plots;
  const [vehicles, values] = [choices.vehicles.value, choices.values.value];
  const name = selected.value && choices.nameOf(selected.value);
  const offered = [...new Set([...OWN_VALUES, ...values])];
  const attributes = (state.value?.attributes ?? []).map((one) => one.name).filter((one) => !offered.includes(one));
  const add = (input: HTMLInputElement) => {
    if (input.value.trim()) choices.setVehicles([...vehicles, input.value.trim()]);
    input.value = "";
  };
  const setAgainst = (other: string | undefined) => {
    choices.against.value = other;
    if (!values.some((value) => SPACINGS.includes(value))) choices.values.value = SPACINGS;
  };
  return (
    <>
      <div class="row">
        <input
          aria-label="Add a vehicle by name"
          placeholder="Add by name"
          spellcheck={false}
          onKeyDown={(event) => event.key === "Enter" && add(event.currentTarget)}
        />
        <Button
          class="link"
          disabled={!name || vehicles.includes(name)}
          onClick={() => choices.setVehicles([...vehicles, name!])}
        >
          Add selected
        </Button>
      </div>
      <div class="choices">
        {vehicles.map((one) => (
          <Button
            key={one}
            title={`Take ${one} out`}
            onClick={() => choices.setVehicles(vehicles.filter((other) => other !== one))}
          >
            <span>{one}</span>
            <Icon name="close" />
          </Button>
        ))}
      </div>
      <h3>Values</h3>
      <div class="choices">
        {offered.map((value) => (
          <Button key={value} aria-pressed={values.includes(value)} onClick={() => choices.toggleValue(value)}>
            <span>{value}</span>
          </Button>
        ))}
        {attributes.length > 0 && (
          <select
            aria-label="Add an attribute"
            value=""
            onChange={(event) => choices.toggleValue(event.currentTarget.value)}
          >
            <option value="">attribute…</option>
            {attributes.map((one) => (
              <option key={one} value={one}>
                {one}
              </option>
            ))}
          </select>
        )}
      </div>
      {vehicles.length > 0 && (
        <Choice
          label="Gap to"
          value={choices.against.value}
          choices={[[undefined, "each one's leader"], ...vehicles.map((one) => [one, one] as const)]}
          onChoose={setAgainst}
        />
      )}
      {vehicles.length === 1 && <p class="quiet">For the gap to another vehicle, add that one too.</p>}
    </>
  );
}
