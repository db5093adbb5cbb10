import { type FieldChoice, pairsOfColumns, type TablePreview } from "../../../src/api/index.js";

/** Of units that mean the same, the dialog offers one. */
const SYNONYMS = ["sec", "seconds", "radians", "degrees", "°", "mps", "kmh", "kph", "m/s²", "m/s^2"];
const UNIT_NAMES: Record<string, string> = {
  dmy: "date, day first",
  mdy: "date, month first",
  kn: "knots",
  "-m": "m, mirrored",
};
const FIELD_NAMES: Record<string, string> = {
  lon: "longitude",
  lat: "latitude",
  angle: "compass angle",
  vx: "velocity x",
  vy: "velocity y",
};

const unitsOf = ({ units, unit }: FieldChoice) =>
  units.filter((one) => one === unit || !(SYNONYMS.includes(one) || (one === "ms" && units.includes("m/s"))));

interface Props {
  preview: TablePreview;
  /** As for `--columns`. */
  columns: string | undefined;
  onChange(columns: string): void;
}

/** The first rows, under a choice of what each column gives, and in which unit. */
export function ColumnChoices({ preview: { header, rows, fields }, columns, onChange }: Props) {
  /** By its number where its name would be misread. */
  const nameOf = (index: number) =>
    /^[^,=:]+$/.test(header[index]!) && header.indexOf(header[index]!) === index ? header[index]! : String(index + 1);
  const change = (...pairs: [field: string, column: string][]) => {
    const others = pairsOfColumns(columns).filter(
      (pair) => !pairs.some(([field]) => pair.split("=")[0]!.trim() === field),
    );
    onChange([...others, ...pairs.map((pair) => pair.join("="))].join());
  };
  const given = header.map((_, index) => fields.find(({ column }) => column === index));
  const choose = (index: number, field: string) =>
    change(
      ...(given[index] ? [[given[index].field, ""] as [string, string]] : []),
      ...(field ? [[field, nameOf(index)] as [string, string]] : []),
    );
  return (
    <div class="columns">
      <table>
        <thead>
          <tr>
            {header.map((title, index) => (
              <th key={index} class={given[index] && "taken"}>
                <div title={title}>{title}</div>
                <select
                  aria-label={`What ${title} gives`}
                  value={given[index]?.field ?? ""}
                  onChange={({ currentTarget }) => choose(index, currentTarget.value)}
                >
                  <option value="">an attribute</option>
                  {fields.map(({ field }) => (
                    <option key={field} value={field}>
                      {FIELD_NAMES[field] ?? field}
                    </option>
                  ))}
                </select>
                {given[index]?.units.length ? (
                  <select
                    aria-label={`The unit of ${title}`}
                    value={given[index].unit}
                    onChange={({ currentTarget: { value } }) =>
                      change([given[index]!.field, nameOf(index) + (value && `:${value}`)])
                    }
                  >
                    <option value="">
                      {given[index].guessedUnit ? `${given[index].guessedUnit}, guessed` : "unit guessed"}
                    </option>
                    {unitsOf(given[index]).map((unit) => (
                      <option key={unit} value={unit}>
                        {UNIT_NAMES[unit] ?? unit}
                      </option>
                    ))}
                  </select>
                ) : null}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, row) => (
            <tr key={row}>
              {header.map((_, index) => (
                <td key={index} class={given[index] && "taken"}>
                  {cells[index]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
