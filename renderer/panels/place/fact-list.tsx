import type { PlaceFact } from "../../../src/road/index.js";
import { PlaceButton, Some } from "./links.js";

export function FactList({ facts }: { facts: readonly PlaceFact[] }) {
  if (facts.length === 0) return null;
  return (
    <dl>
      {facts.map(({ name, values }) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <Some items={values} first={4}>
              {(value) => (typeof value === "string" ? <span>{value}</span> : <PlaceButton place={value} />)}
            </Some>
          </dd>
        </div>
      ))}
    </dl>
  );
}
