import type { ComponentChildren } from "preact";
import { type Outlook, WAIT_NAMES } from "../../../src/api/index.js";
import { type Attributes, vehicleKey } from "../../../src/frame/index.js";
import { clockAt } from "../../session/clock.js";
import { formatValue } from "../../session/display/attribute-text.js";
import type { PageState } from "../../session/page-state.js";
import { Button } from "../controls.js";

export type Fact = [name: string, value: ComponentChildren];

const SIGNAL_WORDS: Record<string, string> = {
  r: "red",
  u: "red and amber",
  y: "amber",
  Y: "amber",
  g: "green, giving way",
  G: "green",
  s: "stop, then go",
  o: "off, blinking",
  O: "off",
};

const metres = (value: unknown) => `${Number(value).toFixed(1)} m`;

/** A name, which may lead somewhere, and below it what is said of it. */
function named(
  name: string,
  link: { title: string; onClick(): void } | undefined,
  ...more: (string | false | undefined)[]
) {
  return (
    <>
      {link ? (
        <Button class="name" title={`${link.title}: ${name}`} onClick={link.onClick}>
          {name}
        </Button>
      ) : (
        name
      )}
      <small>{more.filter(Boolean).join(" · ")}</small>
    </>
  );
}

function laneFact(
  session: PageState,
  { lane, edge, road, pos, s }: Attributes,
  outlook: Outlook | undefined,
): Fact | undefined {
  const id = lane ?? edge ?? outlook?.lane;
  if (id === undefined) return undefined;
  const along = pos ?? s;
  const name = road === undefined ? String(id) : `${id} of road ${road}`;
  const rest = [outlook?.street, typeof along === "number" && `at ${metres(along)}`];
  const onRoad = outlook?.lane;
  const title = lane === undefined && edge !== undefined ? "Edge" : "Lane";
  const select = () => session.selectPlace({ kind: "lane", id: onRoad! }, { fly: false });
  return [title, named(name, onRoad === undefined ? undefined : { title: "Show this lane", onClick: select }, ...rest)];
}

function waitFact(attributes: Attributes): Fact | undefined {
  const name = WAIT_NAMES.find((one) => attributes[one] !== undefined);
  if (!name) return undefined;
  const { accumulatedWaitingTime: lately, stopState } = attributes;
  const parts = [
    `${formatValue(attributes[name])} s`,
    Number(lately) > Number(attributes[name]) && `${formatValue(lately)} s lately`,
    stopState,
  ];
  return [name === "standingTime" ? "Standing" : "Waiting", parts.filter(Boolean).join(", ")];
}

function leaderFact(
  session: PageState,
  { leaderID, leaderGap, leaderSpeed }: Attributes,
  controller: string,
): Fact | undefined {
  if (leaderID === undefined) return undefined;
  const select = () => session.select(vehicleKey(controller, String(leaderID)));
  const speed = typeof leaderSpeed === "number" && `${Math.round(leaderSpeed * 3.6)} km/h`;
  return [
    "Leader",
    named(
      String(leaderID),
      { title: "Select the leader", onClick: select },
      leaderGap !== undefined && `gap ${metres(leaderGap)}`,
      speed,
    ),
  ];
}

function signalFact(
  session: PageState,
  attributes: Attributes,
  outlook: Outlook | undefined,
  controller: string,
): Fact | undefined {
  const { nextSignal, nextSignalLink, nextSignalDistance, nextSignalState } = attributes;
  const given =
    nextSignal === undefined
      ? undefined
      : { id: String(nextSignal), links: [Number(nextSignalLink)], distance: nextSignalDistance };
  const { id, links = [], distance } = given ?? outlook?.signal ?? {};
  if (id === undefined) return undefined;
  const signals = session.display.comparison.signalsFor(session.scene, controller);
  const letters = links.map((link) => signals[id]?.[link] ?? nextSignalState);
  const words = [...new Set(letters.flatMap((letter) => SIGNAL_WORDS[String(letter)] ?? []))].join(" or ");
  const select = () => session.selectPlace({ kind: "signal", id }, { fly: false });
  const which = `link${links.length > 1 ? "s" : ""} ${links.join(" and ")}`;
  return [
    "Next signal",
    named(
      id,
      { title: "Show this signal", onClick: select },
      words || "state not recorded",
      distance !== undefined && `in ${metres(distance)}`,
      which,
    ),
  ];
}

function destinationFact(
  session: PageState,
  { destination: given }: Attributes,
  outlook: Outlook | undefined,
): Fact | undefined {
  const { edge, street, time, isRunEnd } = outlook?.destination ?? {};
  const toEdge = (id: string, ...more: (string | false | undefined)[]): Fact => [
    "Destination",
    named(
      id,
      { title: "Go to this edge", onClick: () => session.selectPlace({ kind: "edge", id }, { fly: true }) },
      ...more,
    ),
  ];
  if (given === undefined && isRunEnd) {
    if (outlook?.planned) return toEdge(outlook.planned.edge, outlook.planned.street, "as planned in the route file");
    const why = session.state.value?.live ? "it has not arrived so far" : "the run ends before it arrives";
    return ["Destination", named("not known", undefined, why)];
  }
  const id = given === undefined ? edge : String(given);
  const when = time !== undefined && `at ${clockAt(time, session.state.value?.runs)}`;
  if (id === undefined) return when ? ["Leaves", when] : undefined;
  return toEdge(id, id === edge && street, when);
}

/** What tells why a vehicle stands where it does, as far as its source, its path and the road know. */
export function situationOf(session: PageState, controller: string): Fact[] {
  const {
    attributes,
    outlook: { value: outlook },
  } = session.vehicle;
  const { nextStop, nextStopUntil, line, passengers = attributes.personNumber } = attributes;
  const until = typeof nextStopUntil === "number" ? `, until ${formatValue(nextStopUntil)} s` : "";
  const facts: (Fact | undefined)[] = [
    laneFact(session, attributes, outlook),
    waitFact(attributes),
    leaderFact(session, attributes, controller),
    signalFact(session, attributes, outlook, controller),
    nextStop === undefined ? undefined : ["Next stop", nextStop + until],
    line === undefined ? undefined : ["Line", String(line)],
    passengers === undefined || (passengers === 0 && line === undefined)
      ? undefined
      : ["Passengers", String(passengers)],
    destinationFact(session, attributes, outlook),
  ];
  return facts.filter((fact) => fact !== undefined);
}
