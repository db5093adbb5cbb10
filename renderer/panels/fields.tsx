import { useState } from "preact/hooks";

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  choices: readonly (readonly [value: Value, name: string])[];
  onChoose(value: Value): void;
}

export function Choice<Value>({ label, value, choices, onChoose }: ChoiceProps<Value>) {
  return (
    <label class="field">
      <span>{label}</span>
      <select
        value={choices.findIndex(([one]) => one === value)}
        onChange={(event) => onChoose(choices[event.currentTarget.selectedIndex]![0])}
      >
        {choices.map(([, name], index) => (
          <option key={name} value={index}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Check({
  label,
  checked,
  title,
  onToggle,
}: {
  label: string;
  checked: boolean;
  title?: string;
  onToggle(): void;
}) {
  return (
    <label class="check" title={title}>
      <input type="checkbox" checked={checked} onChange={onToggle} />
      {label}
    </label>
  );
}

/** An empty field gives NaN, and shows `hint`. */
export function NumberField({
  label,
  value,
  hint,
  onInput,
}: {
  label: string;
  value: number;
  hint?: number;
  onInput(value: number): void;
}) {
  return (
    <label class="number">
      <span>{label}</span>
      <input
        type="number"
        step="any"
        placeholder={hint === undefined ? undefined : String(Number(hint.toFixed(2)))}
        // Writing back what is being typed would drop a decimal point, or a zero after it.
        ref={(input) => {
          if (input && !Object.is(input.valueAsNumber, value)) input.valueAsNumber = value;
        }}
        onInput={(event) => onInput(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}

interface SearchFieldProps {
  label: string;
  text: string;
  title?: string;
  onInput(text: string): void;
  onKeyDown?(event: KeyboardEvent): void;
}

export function SearchField({ label, text, onInput, ...rest }: SearchFieldProps) {
  return (
    <input
      type="search"
      placeholder={label}
      aria-label={label}
      value={text}
      onInput={(event) => onInput(event.currentTarget.value)}
      {...rest}
    />
  );
}

type Range = readonly [from: number, to: number];

/** The two ends of a scale. While one is typed, they may be no range yet, and are then not passed on. */
export function RangeFields({ range, unit, onRange }: { range: Range; unit?: string; onRange(range: Range): void }) {
  const [typed, setTyped] = useState<Range>();
  const [from, to] = typed ?? range;
  const inUnit = unit ? `, ${unit}` : "";
  const set = (now: Range) => {
    setTyped(now);
    if (now[0] < now[1]) onRange(now);
  };
  return (
    <div class="row">
      <NumberField label={`Colours from${inUnit}`} value={from} onInput={(value) => set([value, to])} />
      <NumberField label={`Colours to${inUnit}`} value={to} onInput={(value) => set([from, value])} />
    </div>
  );
}
