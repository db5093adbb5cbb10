import { extname } from "node:path";
import type { Command } from "commander";
import { refuseToOverwrite, writeWhole } from "../files/index.js";
import { Inputs, type ReadOptions } from "../formats/index.js";
import { InputError } from "../frame/index.js";
import { Run } from "../host/index.js";
import { ROAD_KINDS, roadToGlb, roadToJson } from "../road/index.js";
import { meshOf } from "../scene/index.js";
import { VehicleManager } from "../vehicle-manager/index.js";
import { withOrigin } from "./options.js";
import { terminalNotices } from "./terminal.js";

export function roadCommand(program: Command): void {
  withOrigin(program.command("road"))
    .description("write a road's mesh as .glb, or its lanes' centre lines as .json")
    .argument("<file>")
    .argument("<out>")
    .action(async (file: string, out: string, flags: Pick<ReadOptions, "origin">, command: Command) => {
      const extension = extname(out).toLowerCase();
      if (extension !== ".glb" && extension !== ".json")
        command.error("error: the output's name must end in .glb or .json");
      const notices = terminalNotices();
      const inputs = await Inputs.of([file], {}, notices.warn);
      await inputs.takeFromConfigs(notices.warn);
      refuseToOverwrite(out, inputs.paths);
      const run = new Run(new VehicleManager([]), flags, notices);
      await run.loadRoads(inputs);
      const roads = run.roads.latest;
      if (!roads.drawn) throw new InputError(`${file}: this is not ${ROAD_KINDS}`);
      const content =
        extension === ".glb"
          ? await roadToGlb(meshOf(roads, (_, text) => notices.warn(text))!)
          : `${JSON.stringify(roadToJson(roads.drawn.network))}\n`;
      await writeWhole(out, (sink) => sink.write(content));
    });
}
