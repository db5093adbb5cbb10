import { parseXml, type XmlElement, xmlRootOf } from "../../text/index.js";

/** The files that a SUMO configuration names, as written there. */
export interface SumoConfig {
  nets: string[];
  routes: string[];
  additionals: string[];
  /** Every option that it sets. */
  options: Map<string, string>;
}

export function isSumoConfig(head: string): boolean {
  const root = xmlRootOf(head) ?? "";
  return /^(sumo)?configuration$/i.test(root) || (root === "input" && head.includes("<net"));
}

export function parseSumoConfig(xml: string): SumoConfig {
  const options = new Map<string, string>();
  const visit = ({ name, attributes, children }: XmlElement) => {
    const value = attributes.value ?? attributes.v;
    if (value !== undefined) options.set(name, value);
    children.forEach(visit);
  };
  visit(parseXml(xml));
  const files = (...synonyms: string[]) =>
    synonyms
      .flatMap((option) => options.get(option)?.split(/[,;]/) ?? [])
      .map((path) => path.trim())
      .filter(Boolean);
  return {
    nets: files("net-file", "net", "n"),
    routes: files("route-files", "routes", "r"),
    additionals: files("additional-files", "additional", "a"),
    options,
  };
}

/** SUMO opens each XML output with a comment that holds the configuration of its run. */
export function configInHeader(head: string): SumoConfig | undefined {
  const xml = /<((?:sumo)?configuration)\b[\s\S]*?<\/\1>/i.exec(head)?.[0];
  try {
    return xml ? parseSumoConfig(xml) : undefined;
  } catch {
    // A comment need not be well-formed. The file is then read as one without a header.
    return undefined;
  }
}
