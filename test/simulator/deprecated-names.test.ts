import { expect, test } from "vitest";
import { Audit, onOverlaidWays, RedLightCamera, Volume } from "../../src/index.js";
import { GOLF, signalledNet, simulationOf } from "./support.js";

test("a program written with the first release's names still runs", () => {
  const fields = { vehicles: 3, fleet: [GOLF], trees: { default: { root: { sequence: ["follow-lane", "go-on"] } } } };
  const simulation = simulationOf(fields, {
    net: signalledNet([
      ["G", 1],
      ["r", 999],
    ]),
  });
  const { street, population } = simulation.traffic;
  const audit = new Audit((a, b) => onOverlaidWays(street, a, b));
  const camera = new RedLightCamera(street);
  expect([population.wanted, street.vehicles.span, street.vehicles.kinds.length]).toEqual([3, 3, 3]);
  expect(street.passages).toBe(street.reservations);
  population.wanted = 5;
  while (simulation.timeS < 120) {
    simulation.step();
    audit.see(simulation.frame());
    camera.see();
  }
  expect(population.size).toBe(5);
  expect(audit.meanSpeed).toBeGreaterThan(5);
  // The tree has no `obey-signal`.
  expect(camera.caught).not.toEqual([]);
  expect(Volume.between([0, 0, 0], [1, 1, 1], 1).holding(Uint8Array.of(7)).at(0, 0, 0)).toBe(7);
});
