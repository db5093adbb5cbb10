import type { FlowOverlay, FlowView, SimulatorCommand, SimulatorStatus } from "../../api/index.js";
import { addSlot, FLAG, type Frame, InputError, type VehicleDescription } from "../../frame/index.js";
import type { Part, Report } from "../part.js";
import { GRAVITY } from "../physics/vector.js";
import type { Random } from "../random.js";
import { Agent } from "./agent.js";
import { type AgentParameters, agentParametersOf } from "./agent-parameters.js";
import { DynamicVolumes } from "./dynamic-volumes.js";
import { FlowField } from "./field.js";
import { IncrementalSolver } from "./incremental-solver.js";
import { OverlaySampler } from "./overlay.js";
import type { SceneVolume } from "./scene-volume.js";
import { type FlowSettings, MAX_AGENTS } from "./schema.js";
import { SoundPaths } from "./sound-paths.js";
import { Swarm } from "./swarm.js";
import { Cell, type Triple } from "./volume.js";

const BATCH = 100;
const TRIES = 200;
const MAX_SHOWN_STRANDED = 200;
/** Of a drone's target that is given no height, above the ground. */
const TARGET_HEIGHT_M = 12;
/** A drone leans as if the air held it back by this share of its speed each second. */
const DRAG_PER_S = 0.25;

const formatPoint = (point: Triple) => point.map((metres) => Math.round(10 * metres) / 10).join(", ");

/** Drones or a crowd, on their way to the targets of one flow field. */
export class Flow implements Part {
  readonly swarm: Swarm;
  readonly volumes: DynamicVolumes;
  /** The number of agents spawned so far. */
  spawned = 0;
  private nowS = 0;
  private wanted: number;
  private targets: Triple[];
  private readonly parameters: AgentParameters;
  private readonly solver: IncrementalSolver;
  private sound: SoundPaths | undefined;
  private view: FlowView | undefined;
  private drawn: { from: unknown[]; overlay: FlowOverlay | undefined } | undefined;
  private reportedField: FlowField | undefined;

  /** `parts` are all of the simulation's. */
  constructor(
    readonly sceneVolume: SceneVolume,
    private readonly settings: FlowSettings,
    private readonly description: VehicleDescription,
    private readonly random: Random,
    private readonly report: Report,
    private readonly parts: readonly Part[],
  ) {
    this.volumes = new DynamicVolumes(sceneVolume, settings);
    if (!this.volumes.volume.cells.some((cell) => cell < Cell.Solid)) throw new InputError("flow: every cell is solid");
    this.parameters = agentParametersOf(settings, description, sceneVolume.volume.cellM);
    this.swarm = new Swarm(this.parameters, sceneVolume.isFlat);
    this.targets = settings.targets.map(([x, y, z]) => this.placeFor(x, y, z));
    if (this.targets.length === 0) this.targets = [this.randomPlace()];
    this.solver = new IncrementalSolver(FlowField.solve(this.volumes.volume, this.moveTargetsToFreeCells()));
    this.wanted = this.spawn(settings.agents);
    if (this.wanted < settings.agents) throw new InputError(`flow.agents: there is room for about ${this.wanted}`);
  }

  get field(): FlowField {
    return this.solver.field!;
  }

  private placeFor(x: number, y: number, z: number | undefined): Triple {
    const { sceneVolume } = this;
    const [column, row] = sceneVolume.placeOf([x, y, 0]);
    return sceneVolume.placeOf([x, y, z ?? sceneVolume.floorAt(column, row) + TARGET_HEIGHT_M]);
  }

  /** Moves each target to the middle of its cell, or of the nearest free one. */
  private moveTargetsToFreeCells(): Triple[] {
    const { sceneVolume, volumes } = this;
    this.targets = this.targets.map((place) => {
      const free = volumes.volume.nearestFree(place) ?? place;
      if (volumes.volume.at(...place) >= Cell.Solid) {
        const [from, to] = [formatPoint(sceneVolume.pointOf(place)), formatPoint(sceneVolume.pointOf(free))];
        this.report("info", `the target at ${from} is inside a solid or outside the field, and moves to ${to}`);
      }
      return free;
    });
    return this.targets;
  }

  /** A random free cell. If none is found soon, the nearest passable one. */
  private randomPlace(): Triple {
    const { random } = this;
    const { volume } = this.volumes;
    for (let tries = TRIES; ; tries--) {
      const place: Triple = [
        random() * volume.nx,
        random() * volume.ny,
        this.sceneVolume.isFlat ? 0.5 : random() * volume.nz,
      ];
      if (volume.at(...place) === Cell.Free) return place;
      if (tries === 0) return volume.nearestFree(place) ?? place;
    }
  }

  /** Returns how many could be placed. */
  private spawn(count: number): number {
    const before = this.spawned;
    for (let tries = TRIES; this.spawned < before + count && tries > 0; tries--) {
      const name = `${this.sceneVolume.isFlat ? "walker" : "drone"}-${this.spawned + 1}`;
      const agent = new Agent(name, ...this.randomPlace(), 1 + 0.15 * (this.random() - this.random()));
      if (this.volumes.volume.at(agent.x, agent.y, agent.z) >= Cell.Solid) break;
      if (!this.swarm.add(agent)) continue;
      agent.isStranded = !this.field.aim(agent.x, agent.y, agent.z);
      agent.heading = Math.atan2(this.field.direction[1]!, this.field.direction[0]!);
      this.spawned++;
      tries = TRIES;
    }
    return this.spawned - before;
  }

  step(nowS: number, dtS: number): void {
    const { swarm, volumes, solver } = this;
    this.nowS = nowS;
    for (const agent of swarm.agents) {
      agent.wasMoved = agent.wasMovedByCommand;
      agent.wasMovedByCommand = false;
    }
    this.updateVolumes();
    solver.step(dtS);
    swarm.step(this.field, volumes.volume, dtS);
    if (this.settings.replace) this.spawn(this.wanted - swarm.agents.length);
    this.stepSound(dtS);
    this.reportStranded();
  }

  settle(): void {
    this.solver.finish();
    this.swarm.updateDirections(this.field);
    this.stepSound(0);
    this.sound?.finish();
    this.reportStranded();
  }

  /** Returns the agents that a new solid displaced. */
  private updateVolumes(): Agent[] {
    const { swarm, volumes, solver } = this;
    if (!volumes.update(this.nowS)) return [];
    solver.request(volumes.volume, this.moveTargetsToFreeCells());
    return swarm.leaveSolids(volumes.volume);
  }

  private stepSound(dtS: number): void {
    if (!this.sound || this.sound.step(this.volumes.volume, this.nowS, dtS)) return;
    this.report("info", `${this.sound.name} is not in the field, so its sound is not traced`);
    this.sound = undefined;
  }

  private reportStranded(): void {
    const { swarm } = this;
    if (this.reportedField === this.field) return;
    this.reportedField = this.field;
    const stranded = swarm.agents.filter(({ isStranded }) => isStranded).length;
    if (stranded > 0)
      this.report("warning", `no way leads to the target for ${stranded} of ${swarm.agents.length} agents`);
  }

  write(frame: Frame): void {
    const { sceneVolume } = this;
    const { origin, cellM } = sceneVolume.volume;
    const lean = sceneVolume.isFlat ? 0 : cellM / GRAVITY;
    for (const agent of this.swarm.agents) {
      const { x, y, z, vx, vy, vz, heading } = agent;
      const slot = addSlot(frame, agent.name, this.description);
      const cos = Math.cos(heading);
      const sin = Math.sin(heading);
      const east = agent.ax + DRAG_PER_S * vx;
      const north = agent.ay + DRAG_PER_S * vy;
      frame.x[slot] = origin[0] + x * cellM;
      frame.y[slot] = origin[1] + y * cellM;
      frame.z[slot] = sceneVolume.isFlat ? sceneVolume.floorAt(x, y) : origin[2] + z * cellM;
      frame.heading[slot] = heading;
      frame.pitch[slot] = Math.atan(lean * (east * cos + north * sin));
      frame.roll[slot] = Math.atan(lean * (east * sin - north * cos));
      frame.speed[slot] = cellM * Math.sqrt(vx * vx + vy * vy + vz * vz);
      frame.flags[slot] = agent.wasMoved ? FLAG.teleported : 0;
      frame.acceleration[slot] = frame.steering[slot] = Number.NaN;
    }
  }

  command(command: SimulatorCommand): void {
    const { swarm } = this;
    if (command.command === "flow-target")
      this.setTargets([...(command.adds ? this.targets : []), this.placeFor(command.x, command.y, command.z)]);
    else if (command.command === "flow-random-target") this.setTargets([this.randomPlace()]);
    else if (command.command === "flow-spawn") {
      if (this.spawn(Math.min(BATCH, MAX_AGENTS - swarm.agents.length)) < BATCH)
        this.report("info", "there is no room for more agents");
      this.wanted = swarm.agents.length;
    } else if (command.command === "flow-remove") {
      swarm.clear();
      this.wanted = 0;
    } else if (command.command === "flow-block") {
      this.volumes.placeUserBlock(command.at);
      for (const agent of this.updateVolumes()) agent.wasMovedByCommand = true;
    } else if (command.command === "flow-view") this.view = command.view;
    else if (command.command === "flow-sound")
      this.sound = command.name === undefined ? undefined : new SoundPaths(command.name, this.sceneVolume, this.parts);
  }

  private setTargets(targets: Triple[]): void {
    this.targets = targets;
    this.solver.request(this.volumes.volume, this.moveTargetsToFreeCells());
  }

  private overlay(): FlowOverlay | undefined {
    const { view, field, volumes } = this;
    const sound = this.sound?.field;
    if (!view || !(view.directions || view.cells || sound)) this.drawn = undefined;
    else {
      const from = [view, field, volumes.volume, sound];
      if (!this.drawn?.from.every((one, k) => one === from[k]))
        this.drawn = {
          from,
          overlay: new OverlaySampler(this.sceneVolume, view).overlay(field, volumes.volume, sound),
        };
    }
    return this.drawn?.overlay;
  }

  status(): SimulatorStatus {
    const { sceneVolume, swarm, volumes } = this;
    const { origin, cellM, nz } = sceneVolume.volume;
    const stranded = swarm.agents.filter(({ isStranded }) => isStranded);
    return {
      flow: {
        kind: this.settings.kind,
        agents: swarm.agents.length,
        arrived: swarm.arrived,
        stranded: stranded.length,
        strandedAt: stranded.slice(0, MAX_SHOWN_STRANDED).map(({ x, y, z }) => sceneVolume.pointOf([x, y, z])),
        targets: this.targets.map((place) => sceneVolume.pointOf(place)),
        arrivalM: this.parameters.arrivalDistance * cellM,
        blocks: volumes.blocks,
        hasOwnBlock: volumes.userBlock !== undefined,
        isComputing: this.solver.isBusy,
        minZ: origin[2],
        maxZ: origin[2] + nz * cellM,
        cellM,
        soundOf: this.sound?.name,
        overlay: this.overlay(),
      },
    };
  }

  /** @deprecated Use `volumes`. */
  get marks() {
    return this.volumes;
  }

  /** @deprecated Use `sceneVolume`. */
  get district() {
    return this.sceneVolume;
  }
}
