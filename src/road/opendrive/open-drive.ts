import { InputError } from "../../frame/index.js";
import { parseXml, type XmlElement } from "../../text/index.js";
import { groupBy } from "../group-by.js";
import type { Junction, Marking, Projection, RoadNetwork, RoadObject, Signal } from "../network.js";
import { boundsOf } from "../polyline.js";
import { Warnings } from "../warnings.js";
import { isMidRoadLink, LaneGraph } from "./lane-graph.js";
import { linkLanes } from "./links.js";
import { readObject } from "./objects.js";
import { Road } from "./road.js";
import { readRoadMarks } from "./road-marks.js";
import { type Control, isTrafficLight, readControl, readSignal } from "./signals.js";
import { readTunnel } from "./tunnels.js";

function readProjection(root: XmlElement): Projection {
  const offset = root.first("header", "offset");
  const read = (key: string) => offset?.number(key, 0) ?? 0;
  const proj = root.first("header", "geoReference")?.content || undefined;
  return { proj, offset: { x: read("x"), y: read("y"), z: read("z") }, heading: read("hdg") };
}

function readRoads(root: XmlElement, warnings: Warnings): Map<string, Road> {
  const roads = new Map<string, Road>();
  const branches = root.all("road", "link").flatMap(({ children }) => children.filter(isMidRoadLink));
  const jointsOf = groupBy(branches, ({ attributes }) => attributes.elementId);
  for (const element of root.all("road")) {
    const context = `road ${element.attributes.id ?? "without an id"}, `;
    warnings.attempt(() => {
      if (roads.has(element.text("id"))) throw element.fault("has the id of an earlier road");
      const joints = (jointsOf.get(element.text("id")) ?? []).map(({ attributes }) => Number(attributes.elementS));
      roads.set(element.text("id"), new Road(element, joints.filter(Number.isFinite)));
    }, context);
    const temporary = element.all("lanes").filter((layer) => layer.attributes.layer === "temporary");
    for (const { name, line } of [...temporary, ...element.all("lateralProfile", "crossSectionSurface")]) {
      const what = name === "lanes" ? "a temporary layer of lanes" : `<${name}>`;
      warnings.add(`${context}line ${line}: ${what} is not supported; the road is drawn without it`);
    }
  }
  if (roads.size === 0) throw warnings.refusal("it has no <road>");
  return roads;
}

/** The traffic lights. OpenDRIVE holds no programs for them. */
function readSignals(root: XmlElement, elements: ReadonlyMap<string | undefined, XmlElement>): Signal[] {
  const controllers = new Map(
    root
      .all("controller")
      .flatMap((owner) => owner.all("control").map((c) => [c.attributes.signalId, owner.attributes.id])),
  );
  return [...elements].flatMap(([id, element]) =>
    id !== undefined && isTrafficLight(element) ? [{ id, programs: [], controller: controllers.get(id) }] : [],
  );
}

export function readOpenDrive(bytes: Uint8Array): RoadNetwork {
  const root = parseXml(bytes);
  const warnings = new Warnings();
  const roads = readRoads(root, warnings);
  const signalElements = new Map(root.all("road", "signals", "signal").map((signal) => [signal.attributes.id, signal]));
  const seen: (Marking | RoadObject | undefined)[][] = [];
  const controls: (Control | undefined)[] = [];
  for (const road of roads.values()) {
    const attempt = <T>(read: () => T) => warnings.attempt(read, `road ${road.id}, `);
    for (const section of road.sections) seen.push(attempt(() => readRoadMarks(section)) ?? []);
    for (const object of road.element.all("objects", "object"))
      seen.push(attempt(() => readObject(road, object)) ?? []);
    for (const tunnel of road.element.all("objects", "tunnel")) seen.push([attempt(() => readTunnel(road, tunnel))]);
    for (const signal of road.element.all("signals", "signal")) {
      seen.push([attempt(() => readSignal(road, signal, roads))]);
      controls.push(attempt(() => readControl(road, signal, signal)));
    }
    for (const reference of road.element.all("signals", "signalReference")) {
      attempt(() => {
        const signal = signalElements.get(reference.text("id"));
        if (!signal) throw reference.fault("refers to a signal that is missing");
        controls.push(readControl(road, reference, signal));
      });
    }
  }
  const features = seen.flat().filter((feature) => feature !== undefined);
  const pieces = [...roads.values()].flatMap((road) => road.pieces.flatMap((section) => [...section.values()]));
  if (pieces.length === 0) throw new InputError("its roads have no lanes");
  const graph = new LaneGraph(roads, root.all("junction"), warnings);
  const lanes = pieces.map((piece) => piece.lane);
  const junctions = root.all("junction").map(({ attributes }): Junction => {
    return {
      id: attributes.id ?? "",
      type: attributes.type ?? "default",
      outline: new Float64Array(),
      material: "asphalt",
    };
  });
  const roundabouts = root
    .all("junctionGroup")
    .filter((group) => group.attributes.type === "roundabout")
    .map((group) => {
      const members = new Set(group.all("junctionReference").map((member) => member.attributes.junction));
      const isMember = (road: Road, side: string) => {
        const link = road.element.first("link", side)?.attributes;
        return link?.elementType === "junction" && members.has(link.elementId);
      };
      return [...roads.values()]
        .filter((road) => isMember(road, "predecessor") && isMember(road, "successor"))
        .map(({ id }) => id);
    });
  return {
    format: "opendrive",
    lanes,
    links: linkLanes(
      pieces,
      graph,
      controls.filter((control) => control !== undefined),
    ),
    junctions,
    signals: readSignals(root, signalElements),
    roundabouts,
    markings: features.filter((feature): feature is Marking => !("kind" in feature)),
    objects: features.filter((feature) => "kind" in feature),
    leftHand: [...roads.values()].filter((road) => road.leftHand).length > roads.size / 2,
    bounds: boundsOf(lanes.map((lane) => lane.points)),
    projection: readProjection(root),
    warnings: warnings.list(),
  };
}
