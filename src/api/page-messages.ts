import * as z from "zod";
import {
  type Appearance,
  ColumnsDecoder,
  ColumnsEncoder,
  controlSchema,
  LIMITS,
  type Scene,
  type Shape,
  splitMessage,
} from "../frame/index.js";
import { wantedSchema } from "./attributes.js";
import { simulatorCommandSchema } from "./simulator-messages.js";

/*
 * The page asks for one scene at a time, and the host answers each request once. So a slow page skips frames, and no
 * queue can grow between the two.
 */

const sceneRequestSchema = z.union([
  z.object({ at: z.number() }),
  /** The first time after this one at which a player said something, or else the end. */
  z.object({ after: z.number() }),
  z.object({ before: z.number() }),
  /** `next` is answered only once the live scene differs from the last one sent. */
  z.object({ live: z.enum(["now", "next"]) }),
]);
export type SceneRequest = z.output<typeof sceneRequestSchema>;

export const pageMessageSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("scene"), id: z.number(), request: sceneRequestSchema, wanted: wantedSchema.optional() }),
  /** With no controller, to every player. */
  z.object({ kind: z.literal("control"), controller: z.string().optional(), control: controlSchema }),
  /** What is selected, so that a live player can be asked about it: a vehicle's key, and a signal's id. */
  z.object({ kind: z.literal("inspect"), vehicle: z.string().optional(), signal: z.string().optional() }),
  /** The live players go flat out to this time of the scene's clock, and pause. A pause, step or speed cancels it. */
  z.object({ kind: z.literal("run-until"), time: z.number().min(-LIMITS.time).max(LIMITS.time) }),
  z.object({ kind: z.literal("simulator"), command: simulatorCommandSchema }),
  /** Has the internal simulator go on from a player's last scene, or give that player's run back. */
  z.object({ kind: z.literal("fallback"), goOn: z.boolean() }),
  /** The page has drawn the first scene of what was opened, with its road. */
  z.object({ kind: z.literal("shown"), opening: z.number() }),
  /** A notice's key or its group. With neither, all of them. */
  z.object({ kind: z.literal("dismiss"), notice: z.string().optional() }),
]);
export type PageMessage = z.output<typeof pageMessageSchema>;

interface SceneHeader extends Pick<Scene, "time" | "signals" | "signalsOf" | "inspected"> {
  id: number;
  /** Only when they differ from the last scene's. */
  shapes?: [string, Shape][];
}

/** A scene travels in the binary form of a frame, with appearances in place of descriptions. */
export class SceneEncoder {
  private readonly columns = new ColumnsEncoder<Appearance>("body", 1000);
  private sentShapes: Scene["shapes"];

  encode(id: number, scene: Scene): Uint8Array {
    const { time, signals, signalsOf, inspected } = scene;
    const isNew = scene.shapes !== this.sentShapes;
    this.sentShapes = scene.shapes;
    const header: SceneHeader = {
      id,
      time,
      signals,
      signalsOf,
      inspected,
      shapes: isNew ? [...(scene.shapes ?? [])] : undefined,
    };
    return this.columns.encode(header, scene, false);
  }
}

/** Trusts its input, which comes from our own host. */
export class SceneDecoder {
  private readonly columns = new ColumnsDecoder((value) => value as Appearance);
  private shapes: Scene["shapes"];

  decode(message: Uint8Array): { id: number; scene: Scene } {
    const { header, body } = splitMessage(message);
    const { id, time, signals, signalsOf, inspected, shapes } = header as SceneHeader;
    if (shapes) this.shapes = shapes.length > 0 ? new Map(shapes) : undefined;
    return {
      id,
      scene: Object.assign(this.columns.decode(header, body)!, {
        time,
        signals,
        signalsOf,
        inspected,
        shapes: this.shapes,
      }),
    };
  }
}
