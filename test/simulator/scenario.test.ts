import { expect, test } from "vitest";
import { InputError } from "../../src/frame/index.js";
import { GOLF, simulationOf, straight } from "./support.js";

const waypoints = straight(200);

test.each([
  [{ roadstageScenario: 2 }, "roadstageScenario: this version of Roadstage reads version 1"],
  [{ vehicle: 3 }, 'Unrecognized key: "vehicle"'],
  [{ road: "a.net.xml" }, "road: give either a road file, or waypoints"],
  [{ vehicles: 2, density: 3 }, "density: give either vehicles or density"],
  [{ vehicles: 500 }, /^500 vehicles do not fit on this road, which has room for about \d\d$/],
  [{ pedestrians: 4 }, "pedestrians: this road has no pavements"],
  [{ driver: { timeGap: "1" } }, "driver.timeGap: expected number"],
  [{ fleet: [GOLF, { definition: "Trabant" }] }, 'fleet[1].definition: the definition table has no row "Trabant"'],
  [{ fleet: [{ definition: "Tram" }] }, "fleet[0].definition: Tram is 30 m long"],
  [{ fleet: [{ ...GOLF, tree: "shy" }] }, 'fleet[0].tree: no tree is named "shy"'],
  [{ trees: { shy: { root: { selector: [] } } } }, "trees.shy.root.selector: expected a list of one node or more"],
  [{ trees: { shy: { root: { invert: { loop: 1 } } } } }, "trees.shy.root.invert: expected a behaviour's name"],
  [{ trees: { shy: { root: "constructor" } } }, 'trees.shy.root: "constructor" is not a behaviour'],
  [
    { routes: [{ ...GOLF, name: "a", from: "road", to: "moon" }] },
    'routes[0].to: the road has no driving lane or road "moon"',
  ],
  [{ events: [{ at: 1, close: [0, 900] }] }, "events[0].close: no lane that will do is within 30 m"],
  [{ events: [{ at: 1 }] }, "events[0]: expected exactly one of"],
  [
    { waypoints: { ...waypoints, connections: [{ from: "road", to: "moon" }] } },
    'waypoints.connections[0].to: no spline is named "moon"',
  ],
  [{ waypoints: straight(0) }, "waypoints.splines[0].points[1]: it is within half a metre"],
])("%j is refused with its key and cause", (fields, message) => {
  const attempt = () => simulationOf({ waypoints, ...fields });
  expect(attempt).toThrow(InputError);
  expect(attempt).toThrow(message);
});

test("a road with no driving lanes gets a plain message", () => {
  const net = '<net><edge id="path"><lane id="path_0" index="0" allow="pedestrian" shape="0,0 50,0"/></edge></net>';
  expect(() => simulationOf({}, { net })).toThrow("this road has no driving lanes");
});

test("an event changes the fleet's size", () => {
  const simulation = simulationOf({
    waypoints: {
      splines: [
        {
          id: "loop",
          closed: true,
          points: [
            [0, 0],
            [900, 0],
            [0, 900],
          ],
        },
      ],
    },
    fleet: [GOLF],
    vehicles: 3,
    events: [{ at: 1, vehicles: 20 }],
  });
  const counts = [1, 2].map((time) => {
    while (simulation.timeS < time) simulation.step();
    return simulation.frame().count;
  });
  expect(counts).toEqual([3, 20]);
});

test("the fleet's numbering skips the name of a route, and of a vehicle that was taken over", () => {
  const road = { waypoints: straight(600), fleet: [GOLF], vehicles: 3 };
  const routed = simulationOf({ ...road, routes: [{ ...GOLF, name: "car-2", from: "road", to: "road" }] });
  const inheritance = { vehicles: simulationOf(road).frame(), signals: {} };
  const adopted = simulationOf({ ...road, events: [{ at: 0, vehicles: 6 }] }, { inheritance });
  for (const [simulation, count] of [
    [routed, 4],
    [adopted, 6],
  ]) {
    while (simulation.timeS < 3) simulation.step();
    expect(new Set(simulation.frame().names).size).toBe(count);
  }
});
