import { readText } from "../../files/index.js";
import { withFile } from "../../frame/index.js";
import { parseXml, type XmlElement } from "../../text/index.js";
import { evaluate } from "./expression.js";

/** By name, without the `$`. Undefined stands for a value that is not known. */
export type Parameters = ReadonlyMap<string, string | undefined>;

export const readXosc = (path: string): Promise<XmlElement> =>
  withFile(path, async () => parseXml(await readText(path)));

export const parameterName = (written = ""): string => written.replace(/^\$/, "");

/** A `$parameter` filled in, or an `${expression}` evaluated. Undefined if it needs a value that is not known. */
function resolved(text: string | undefined, parameters: Parameters): string | undefined {
  if (!text?.startsWith("$")) return text;
  const expression = /^\$\{(.*?)\}/s.exec(text)?.[1];
  if (expression === undefined) return parameters.get(parameterName(text));
  let isKnown = true;
  const filled = expression.replace(/\$([^\s(){}\-+*/%^!|&<>=,]+)/g, (_, name) => {
    isKnown &&= parameters.get(name) !== undefined;
    return parameters.get(name) ?? "";
  });
  return isKnown ? evaluate(filled) : undefined;
}

export const attributeOf = (element: XmlElement | undefined, attribute: string, parameters: Parameters) =>
  resolved(element?.attributes[attribute], parameters);

/** The outer parameters, then the element's own, of which `assigned` may replace some. */
export function parametersOf(element: XmlElement, outer: Parameters, assigned: Parameters = new Map()): Parameters {
  const parameters = new Map(outer);
  for (const { attributes } of element.all("ParameterDeclarations", "ParameterDeclaration")) {
    const name = parameterName(attributes.name);
    parameters.set(name, resolved(assigned.has(name) ? assigned.get(name) : attributes.value, parameters));
  }
  return parameters;
}
