import { InputError } from "./errors.js";

const TOPIC_KINDS = ["updates", "status", "network", "scenery", "control", "details"] as const;
export type TopicKind = (typeof TOPIC_KINDS)[number];

export function topicOf(controller: string, kind: TopicKind): string {
  return `roadstage/${controller}/${kind}`;
}

export function parseTopic(topic: string): { controller: string; kind: TopicKind } | undefined {
  const [root, controller, last, ...rest] = topic.split("/");
  const kind = TOPIC_KINDS.find((known) => known === last);
  return root === "roadstage" && controller && kind && rest.length === 0 ? { controller, kind } : undefined;
}

/** A name from a file as one level of a topic: `/`, `+` and `#` would change the topic's meaning. */
export function topicLevelOf(controller: string): string {
  return controller.replace(/[/+#\p{Cc}]/gu, "_");
}

export function checkControllerName(controller: string): string {
  if (controller && topicLevelOf(controller) === controller) return controller;
  throw new InputError(`"${controller}" cannot be a controller: it is part of a topic, so it must not hold / + or #`);
}

/** Of several players that would have one name: `sumo`, `sumo-2`, `sumo-3`. `index` counts from zero. */
export const numberedController = (name: string, index: number): string =>
  index === 0 ? name : `${name}-${index + 1}`;
