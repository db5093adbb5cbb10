import { type Command, InvalidArgumentError } from "commander";
import { type BoundingBox, describeUpdate } from "../frame/index.js";
import { loadDefinitions } from "../host/index.js";
import { VehicleManager } from "../vehicle-manager/index.js";
import { numberWhere, repeatable } from "./options.js";
import { outputFields, terminalNotices } from "./terminal.js";

interface Flags {
  name?: string;
  type?: string;
  class?: string;
  tag?: string[];
  box?: BoundingBox;
  definitions?: string;
  json?: boolean;
}

function box(text: string): BoundingBox {
  const sizes = text.split(",").map(numberWhere((size) => size >= 0, "three sizes in metres: L,W,H"));
  if (sizes.length !== 3) throw new InvalidArgumentError("Expected three sizes in metres: L,W,H.");
  return { length: sizes[0]!, width: sizes[1]!, height: sizes[2]! };
}

export function resolveCommand(program: Command): void {
  program
    .command("resolve")
    .description("say which definition and asset a vehicle would get, and why")
    .option("--name <name>")
    .option("--type <type>")
    .option("--class <class>")
    .option("--tag <tag>", "(repeatable)", repeatable(String))
    .option("--box <l,w,h>", "the bounding box in metres; 0 is unknown", box)
    .option("--definitions <file>", "the definition table")
    .option("--json", "print JSON")
    .action(async ({ name = "", tag: tags, box: boundingBox, ...flags }: Flags) => {
      const manager = new VehicleManager(await loadDefinitions(flags.definitions, terminalNotices()));
      const description = describeUpdate({ name, tags, boundingBox, type: flags.type, class: flags.class });
      const { definition, matchedBy, why } = manager.resolve(name, description);
      await outputFields({ definition: definition.name, asset: definition.asset, matchedBy, why }, flags.json);
    });
}
