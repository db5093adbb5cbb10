import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../frame/index.js";
import { descendants, type XmlElement } from "../../text/index.js";
import { attributeOf, type Parameters, parameterName, parametersOf, readXosc } from "./parameters.js";

/** A vehicle, pedestrian, obstacle or controller, and the parameters that hold inside it. */
export interface Entry {
  element: XmlElement;
  parameters: Parameters;
}

/** The entries of the catalogues that a scenario refers to. */
export class Catalogues {
  private readonly byName = new Map<string, XmlElement[]>();

  static async read(folders: readonly string[], warn: (text: string) => void): Promise<Catalogues> {
    const catalogues = new Catalogues();
    const { byName } = catalogues;
    for (const folder of new Set(folders)) {
      if (!statSync(folder).isDirectory()) continue;
      for (const file of readdirSync(folder).filter((name) => /\.xosc$/i.test(name))) {
        const xml = await readXosc(join(folder, file)).catch((error) => {
          if (!(error instanceof InputError)) throw error;
          warn(error.message);
        });
        const catalogue = xml?.first("Catalog");
        // The standard finds a catalogue by its name, and esmini by its file's.
        for (const name of catalogue ? [catalogue.attributes.name ?? "", file.replace(/\.xosc$/i, "")] : [])
          byName.set(name, [...(byName.get(name) ?? []), ...catalogue!.children]);
      }
    }
    return catalogues;
  }

  /** What `holder` has of one of these kinds: written out in it, or through its `<CatalogReference>`. */
  entryIn(holder: XmlElement, kinds: readonly string[], outer: Parameters): Entry | undefined {
    const inline = holder.children.find(({ name }) => kinds.includes(name));
    if (inline) return { element: inline, parameters: parametersOf(inline, outer) };
    const reference = holder.first("CatalogReference");
    const [catalogue = "", entry] = ["catalogName", "entryName"].map((key) => attributeOf(reference, key, outer));
    const element = this.byName.get(catalogue)?.find(({ attributes }) => attributes.name === entry);
    if (!reference || !element) return undefined;
    const assigned = descendants(reference, "ParameterAssignment").map(
      (one) => [parameterName(one.attributes.parameterRef), attributeOf(one, "value", outer)] as const,
    );
    return { element, parameters: parametersOf(element, outer, new Map(assigned)) };
  }
}
