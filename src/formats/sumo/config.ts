import { homedir } from "node:os";
import { unescape as percentDecoded } from "node:querystring";
import { findSumo } from "../../files/index.js";
import { parseXml, type XmlElement, xmlRootOf } from "../../text/index.js";

/** A SUMO configuration, as SUMO reads it. Relative paths are still relative to its folder. */
export interface SumoConfig {
  nets: string[];
  routes: string[];
  additionals: string[];
  /** Every option that it sets, with its variables filled in. */
  options: Map<string, string>;
  /** Those in the three lists of files that the environment lacks. SUMO puts nothing in their place. */
  unsetVariables: string[];
  mesoscopic: boolean;
}

const FILE_OPTIONS = {
  nets: ["net-file", "net", "n"],
  routes: ["route-files", "routes", "r"],
  additionals: ["additional-files", "additional", "a"],
};
const VARIABLE = /\$\{([^{}]+)\}/g;

export function isSumoConfig(head: string): boolean {
  const root = xmlRootOf(head) ?? "";
  return /^(sumo)?configuration$/i.test(root) || (root === "input" && head.includes("<net"));
}

/** By SUMO's spellings of "true". */
export const isSwitchedOn = (value = "") => /^(true|t|1|yes|on|x)$/i.test(value);

/** What a SUMO that is started from here finds in its environment. */
function variable(name: string): string | undefined {
  if (name === "HOME") return process.env.HOME ?? homedir();
  return process.env[name] ?? (name === "SUMO_HOME" ? findSumo()?.home : undefined);
}

/** `${NAME}` anywhere, and `~` at the start or directly after a comma. A variable's own value is taken as it is. */
export function substituted(value: string): string {
  return value
    .replace(/(?<=^|,)~/g, () => variable("HOME")!)
    .replace(VARIABLE, (_, name: string) => variable(name) ?? "");
}

/** Only a comma separates: a space or a semicolon is part of a name. */
function fileList(value = ""): string[] {
  return value
    .split(",")
    .map((path) => percentDecoded(path.trim()))
    .filter(Boolean);
}

export function parseSumoConfig(xml: string): SumoConfig {
  const written = new Map<string, string>();
  const visit = ({ name, attributes, content, children }: XmlElement) => {
    const value = attributes.value || attributes.v || content;
    if (value) written.set(name, value);
    children.forEach(visit);
  };
  visit(parseXml(xml));
  const options = new Map(Array.from(written, ([name, value]) => [name, substituted(value)]));
  const files = (synonyms: string[]) => synonyms.flatMap((name) => fileList(options.get(name)));
  const used = Object.values(FILE_OPTIONS)
    .flat()
    .flatMap((name) => Array.from(written.get(name)?.matchAll(VARIABLE) ?? [], (match) => match[1]!));
  return {
    nets: files(FILE_OPTIONS.nets),
    routes: files(FILE_OPTIONS.routes),
    additionals: files(FILE_OPTIONS.additionals),
    options,
    unsetVariables: [...new Set(used)].filter((name) => variable(name) === undefined),
    mesoscopic: isSwitchedOn(options.get("mesosim")),
  };
}

/** SUMO opens each XML output with a comment that holds the configuration of its run, with variables as written. */
export function configInHeader(head: string): SumoConfig | undefined {
  const xml = /<((?:sumo)?configuration)\b[\s\S]*?<\/\1>/i.exec(head)?.[0];
  try {
    return xml ? parseSumoConfig(xml) : undefined;
  } catch {
    // A comment need not be well-formed. The file is then read as one without a header.
    return undefined;
  }
}
