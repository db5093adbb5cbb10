import fc from "fast-check";
import { expect, test } from "vitest";
import { NameCache, TextCache } from "../../src/text/index.js";

const names = fc.array(fc.oneof(fc.constantFrom("", "v1", "v2", "v10", "é", "Ã©", "车"), fc.string()), {
  maxLength: 200,
});

test.each([TextCache, NameCache])("$name gives the text that was encoded, in whatever order texts recur", (Cache) => {
  const cache = new Cache();
  const throughCache = (name) => {
    const bytes = Buffer.from(`<${name}>`);
    return cache.text(bytes, 1, bytes.length - 1);
  };
  fc.assert(
    fc.property(names, (step) => {
      const steps = [...step, ...step, ...step.toReversed()];
      expect(steps.map(throughCache)).toEqual(steps);
    }),
    { seed: 1 },
  );
});

test("a name cache stays right when a long run's names make it forget", () => {
  const cache = new NameCache();
  const wrong = Array.from({ length: 600_000 }, (_, at) => (at % 10 ? `v${at}` : "bus")).filter(
    (name) => cache.text(Buffer.from(name), 0, name.length) !== name,
  );
  expect(wrong).toEqual([]);
});
