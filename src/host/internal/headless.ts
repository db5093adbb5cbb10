import { setImmediate as nextTurn } from "node:timers/promises";
import { INTERNAL } from "../../api/index.js";
import { packScenery, type ScenarioFile } from "../../formats/index.js";
import { copyFrame, type Frame, inFile, type ReadItem } from "../../frame/index.js";
import { Audit, onOverlaidWays, type PhysicsKit, type Report, Simulation } from "../../simulator/index.js";
import type { Definition } from "../../vehicle-manager/index.js";
import { Notices } from "../notices.js";
import { loadPhysics } from "../table/builds.js";
import { loadDefinitions } from "../table/definitions.js";

/** Looking for collisions costs more than the simulation, so a larger fleet is looked at once a second. */
const AUDITED_EACH_STEP = 2000;
const BREATHE_EVERY_MS = 50;

/** A scenario run in this thread, as fast as its frames are taken. */
export class HeadlessRun {
  readonly simulation: Simulation;
  private readonly audit: Audit;
  private readonly overlapsInTheMap = new Set<string>();
  private updates = 0;
  private spentMs = 0;
  private vehicles = 0;

  constructor(
    private readonly file: ScenarioFile,
    definitions: readonly Definition[],
    report: Report,
    physics?: PhysicsKit,
  ) {
    const scenery = file.scenery.map(({ xml }) => xml);
    try {
      this.simulation = new Simulation({
        network: file.road.network,
        definitions,
        scenario: file.scenario,
        report,
        physics,
        scenery,
      });
    } catch (error) {
      throw inFile(file.path, error);
    }
    const { state } = this.simulation.traffic;
    this.audit = new Audit((a, b) => onOverlaidWays(state, a, b) && Boolean(this.overlapsInTheMap.add(`${a} ${b}`)));
  }

  get attachments(): Extract<ReadItem, { bytes: Uint8Array }>[] {
    const { road, scenery } = this.file;
    const packed =
      scenery.length > 0 ? [{ kind: "scenery", controller: INTERNAL, bytes: packScenery(scenery) } as const] : [];
    return [{ kind: "road", controller: INTERNAL, bytes: road.bytes }, ...packed];
  }

  /** From time zero to `endS`. Each frame is the same object. With `onlyAudited`, the other frames are not made. */
  async *frames(endS: number, { onlyAudited = false } = {}): AsyncGenerator<Frame> {
    const { simulation } = this;
    const { population, state } = simulation.traffic;
    const stepsPerSecond = Math.round(1 / simulation.stepS);
    const isAudited = (count: number) => count <= AUDITED_EACH_STEP || simulation.steps % stepsPerSecond === 0;
    let breathedMs = performance.now();
    for (let frame = simulation.frame(); ; ) {
      this.vehicles = Math.max(this.vehicles, population.size);
      if (frame.time === simulation.timeS) {
        if (isAudited(frame.count)) this.audit.observe(frame);
        yield frame;
      }
      if (simulation.timeS >= endS - 1e-6) return;
      if (performance.now() > breathedMs + BREATHE_EVERY_MS) breathedMs = await nextTurn(performance.now());
      const startMs = performance.now();
      simulation.step();
      if (onlyAudited && !isAudited(state.vehicles.count)) simulation.skipFrame();
      else frame = simulation.frame();
      this.spentMs += performance.now() - startMs;
      this.updates += frame.count;
    }
  }

  summary() {
    const { audit } = this;
    const { flow } = this.simulation;
    return {
      vehicles: this.vehicles,
      steps: this.simulation.steps,
      updatesPerSecond: Math.round((1000 * this.updates) / (this.spentMs || 1)),
      meanSpeed: Math.round(100 * audit.meanSpeed) / 100,
      collisions: audit.collisions.size,
      stuck: audit.stuck.size,
      overlapsInTheMap: this.overlapsInTheMap.size,
      ...(flow && { agents: flow.spawned, arrived: flow.swarm.arrived }),
    };
  }
}

/** A scenario as a recording's reader would give it, up to `endS` or else for its own duration. */
export async function* scenarioItems(
  file: ScenarioFile,
  table: string | undefined,
  endS = file.scenario.duration,
): AsyncGenerator<ReadItem> {
  const warnings: ReadItem[] = [];
  const definitions = await loadDefinitions(table, new Notices(() => {}));
  const physics = file.scenario.physics?.focus && (await loadPhysics(definitions, table));
  const run = new HeadlessRun(file, definitions, (_, message) => warnings.push({ kind: "warning", message }), physics);
  yield* run.attachments;
  for await (const frame of run.frames(endS))
    yield* [...warnings.splice(0), { kind: "frame", frame: copyFrame(frame) } as const];
}
