import * as z from "zod";
import { PLACE_KINDS, type PlaceDetails, type PlaceMatch, type PlaceRef } from "../road/index.js";
import type { Sheet } from "../vehicle-manager/index.js";
import { wantedSchema } from "./attributes.js";
import { type Background, MAX_TILE_ZOOM } from "./background.js";
import type { CaptureJob, Footprint } from "./capture-job.js";
import {
  type ComparedEvents,
  comparedEventsRequestSchema,
  type EventCounts,
  type EventSummary,
  eventFilterSchema,
  eventOrderSchema,
  eventWorkSchema,
  type ListedEvent,
  noteSchema,
} from "./events.js";
import type { Notice } from "./host-state.js";
import { chartSizeSchema, type PickedRoute, type PlotAnswer, plotRequestSchema } from "./plots.js";
import { type ComparedTotals, measuresRequestSchema, type RoadMeasures } from "./road-measures.js";
import { cutSchema, type PageSize, shareRequestSchema } from "./sharing.js";
import type { SignalHistory } from "./signal-history.js";
import { type Openable, type TablePreview, tableAnswersSchema } from "./table-import.js";
import type { FoundVehicle, Outlook } from "./vehicles.js";
import { type SavedView, type Series, type Settings, savedViewSchema } from "./workbench.js";

/*
 * The one contract between the page and the host: each route by method and path, with what it takes and what it
 * answers. The server's handlers and the page's calls are both typed from it. A released route keeps its path and
 * its answer.
 */

interface Spec {
  query?: z.ZodObject;
  /** JSON of this schema, or a file's bytes. */
  body?: z.ZodType | "file";
  answer: { isBytes: boolean; type?: unknown };
}

const json = <Answer>(): { isBytes: false; type?: Answer } => ({ isBytes: false });
const BYTES: { isBytes: true; type?: Uint8Array } = { isBytes: true };
const NOTHING = json<Record<string, never> | undefined>();

/** Set by being there, whatever its value. */
const flag = z.preprocess((value) => value !== undefined, z.boolean()).optional();
const text = z.string().default("");
const number = z.coerce.number();
const tileIndex = number
  .int()
  .min(0)
  .max(2 ** MAX_TILE_ZOOM);
const point = z.tuple([z.number(), z.number()]);
const ofRoad = z.object({ revision: z.coerce.number().optional() });
/** `{ unsaved: true }` says that nothing was done, since it would cost an unsaved run. `discard` overrules that. */
const discard = z.boolean().optional();
const UNLESS_UNSAVED = json<{ unsaved?: true }>();

/** What a page reads of a run. None of these changes anything. */
const RUN_SOURCE = {
  "GET scene": { query: z.object({ at: z.coerce.number() }), answer: BYTES },
  "POST scene": { body: wantedSchema.extend({ at: z.number() }), answer: BYTES },
  /** The best few of the whole run whose names hold the text, each in its stay that is nearest to `at`. */
  "GET vehicles": { query: z.object({ text, at: z.coerce.number() }), answer: json<FoundVehicle[]>() },
  /** `route` is the edges that a live player has named. Without it, the way is the one that the run has. */
  "POST outlook": {
    body: z.object({ key: z.string(), at: z.number(), route: z.array(z.string()).optional() }),
    answer: json<Outlook>(),
  },
  "GET footprint": { answer: json<Footprint>() },
  /** Empty with no road. By default the newest. */
  "GET road": { query: ofRoad, answer: BYTES },
  /** Empty unless the whole mesh will take long. */
  "GET road/sketch": { query: ofRoad, answer: BYTES },
  /** Empty unless the road is a large SUMO net. It lists the parts that hold the rest of the whole mesh. */
  "GET road/overview": { query: ofRoad, answer: BYTES },
  /** By its place in that list. Empty if there is no such part. */
  "GET road/part": { query: ofRoad.extend({ index: number.int().min(0) }), answer: BYTES },
  "POST series": {
    body: z.object({ from: z.number(), to: z.number(), key: z.string().optional(), attribute: z.string().optional() }),
    answer: json<Series>(),
  },
  /** The best matches, with an exact name first. */
  "GET places": { query: ofRoad.extend({ text }), answer: json<PlaceMatch[]>() },
  "GET place": {
    query: ofRoad.extend({ kind: z.enum(PLACE_KINDS), id: text }),
    answer: json<{ place?: PlaceDetails }>(),
  },
  /** What a click on this point means, which may miss by `tolerance` metres. */
  "GET place/at": {
    query: ofRoad.extend({ x: number, y: number, z: number, tolerance: number }),
    answer: json<{ place?: PlaceRef }>(),
  },
  /** With `side`, a place in the state's `sides`, it is that run's own. */
  "GET signal": {
    query: z.object({ signal: text, from: number, to: number, side: number.optional() }),
    answer: json<SignalHistory>(),
  },
  /** By controller and kind, as far as the work has got. Asking keeps it going. */
  "GET events/counts": { answer: json<EventCounts>() },
  "POST events/compared": { body: comparedEventsRequestSchema, answer: json<ComparedEvents>() },
  /** The work goes on in the background for as long as the page keeps asking. */
  "POST measures": { body: measuresRequestSchema, answer: json<RoadMeasures>() },
  "POST totals": {
    body: z.object({ sides: z.array(z.array(z.string())) }),
    answer: json<ComparedTotals>(),
  },
  /** Empty with no road. */
  "GET road/ribbons": { query: ofRoad, answer: BYTES },
  /** As far as the run has been read, with the detail that `size` can show. Ask again until `progress` is 1. */
  "POST plot": { body: plotRequestSchema.extend({ size: chartSizeSchema }), answer: json<PlotAnswer>() },
  "POST plot.csv": { body: plotRequestSchema, answer: BYTES },
  /** The shortest way between two clicks on the road of the time `at`, which may miss by `tolerance` metres. */
  "POST route": {
    body: z.object({ start: point, end: point, tolerance: z.number(), at: z.number() }),
    answer: json<PickedRoute>(),
  },
  "POST events/summary": { body: eventFilterSchema.extend({ work: eventWorkSchema }), answer: json<EventSummary>() },
  "POST events/rows": {
    body: eventFilterSchema.extend({ order: eventOrderSchema, first: z.int().min(0), count: z.int().min(0).max(1000) }),
    answer: json<ListedEvent[]>(),
  },
  /** The event after or before the one with this id, or else this time, and its place in the list. */
  "POST events/next": {
    body: eventFilterSchema.extend({
      order: eventOrderSchema,
      by: z.literal([1, -1]),
      time: z.number(),
      id: z.string().optional(),
    }),
    answer: json<{ index: number; event?: ListedEvent }>(),
  },
  /** Those of a span, the gravest first. With `waits`, there are none until all are found: ask again. */
  "POST events/marks": {
    body: eventFilterSchema.extend({ from: z.number(), to: z.number(), waits: z.boolean() }),
    answer: json<{ events?: ListedEvent[] }>(),
  },
  "GET background": { query: ofRoad, answer: json<Background>() },
  "GET background/picture": { query: z.object({ id: number }), answer: BYTES },
  /** Empty if it cannot be had. */
  "GET background/tile": {
    query: z.object({ z: tileIndex.max(MAX_TILE_ZOOM), x: tileIndex, y: tileIndex }),
    answer: BYTES,
  },
  "GET notices": { answer: json<{ notices: Notice[]; forgotten: number }>() },
  "GET table": { answer: json<Sheet & { revision: number }>() },
  "GET model": { query: z.object({ name: text }), answer: BYTES },
} as const satisfies Record<string, Spec>;

/** What a page has its host do. */
const HOST_CONTROL = {
  /** A browser tells no paths, so it sends the files. Those of one batch lie together, and so find each other. */
  /** `within` is the file's folder, below one that was picked. */
  "PUT upload": {
    query: z.object({ name: text, batch: text, within: z.string().optional() }),
    body: "file",
    answer: json<{ path: string }>(),
  },
  "POST open": {
    body: z.object({
      paths: z.array(z.string()),
      add: z.boolean().optional(),
      discard,
      /** Sets an unsaved run aside, in place of answering `unsaved`. */
      keep: z.boolean().optional(),
      /** With the flags that these files were last opened with. */
      recent: z.boolean().optional(),
    }),
    answer: UNLESS_UNSAVED,
  },
  /** Of a folder or a zip, or with no path, of all that was uploaded in the batch. */
  "POST openables": { body: z.object({ path: z.string().optional(), batch: text }), answer: json<Openable[]>() },
  "POST import/preview": {
    body: z.object({ index: z.number().int().optional(), answers: tableAnswersSchema.optional() }),
    answer: json<TablePreview>(),
  },
  "POST import": {
    body: z.object({ answers: tableAnswersSchema, header: z.array(z.string()), drape: z.boolean() }),
    answer: NOTHING,
  },
  "POST run-again": { body: z.object({ discard }), answer: UNLESS_UNSAVED },
  /** By default the run that is shown. */
  "POST close": { body: z.object({ run: z.number().optional(), discard }), answer: UNLESS_UNSAVED },
  /** A run that was set aside, or a new one for a player that is not watched. */
  "POST show": { body: z.union([z.object({ run: z.number() }), z.object({ player: z.string() })]), answer: NOTHING },
  /** Shows a new run that holds these two, each from its own start. Without `episode`, a whole run is meant. */
  "POST compare": {
    body: z.object({
      picks: z.array(z.object({ run: z.number().optional(), episode: z.number().optional() })).length(2),
    }),
    answer: NOTHING,
  },
  /** Opens a run that an earlier viewer left, or with `discard` deletes it. */
  "POST recover": { body: z.object({ id: z.string(), discard }), answer: NOTHING },
  "GET run.mcap": { answer: BYTES },
  /** The run was sent whole, and then the user cancelled the dialog that asks where to put it. */
  "POST unsaved": { answer: NOTHING },
  /** With no address, back to the embedded broker. */
  "POST connect": {
    body: z.object({ url: z.string(), username: z.string(), password: z.string() }).partial(),
    answer: NOTHING,
  },
  "POST command": {
    body: z.object({
      command: z.enum(["screenshot", "video", "plot time-space", "plot vehicle", "plot fundamental"]),
      words: z.array(z.string()),
    }),
    answer: json<{ line: string; notes: string[] }>(),
  },
  /** What is not given stays, and an empty text takes it away. */
  "POST background": { body: z.object({ template: z.string(), credit: z.string() }).partial(), answer: NOTHING },
  "POST share/size": { body: cutSchema, answer: json<PageSize>() },
  /** One HTML file. */
  "POST share": { body: shareRequestSchema, answer: BYTES },
  "POST events/pause": { body: z.object({ onCollision: z.boolean() }), answer: NOTHING },
  "POST notes": { body: noteSchema, answer: NOTHING },
  /** With no text, deletes the note. */
  "PUT notes": { body: z.object({ id: z.number(), text: noteSchema.shape.text.optional() }), answer: NOTHING },
  "GET scenarios": { answer: json<string[]>() },
  /** Also notes the files that are open, so that only those that someone looked at become recent. */
  "POST settings": { answer: json<Settings>() },
  /** With no view, forgets the one of this name. */
  "POST views": { body: z.object({ name: z.string(), view: savedViewSchema.optional() }), answer: json<SavedView[]>() },
  "GET table/shipped": { answer: json<Sheet>() },
  /** With the `revision` that the edits began from, they are taken only if it is still the latest. Answers the new one. */
  "PUT table": {
    body: z.object({
      header: z.array(z.string()),
      rows: z.array(
        z.object({
          id: z.string().optional(),
          line: z.number(),
          cells: z.array(z.string()),
          fault: z.string().optional(),
        }),
      ),
      revision: z.number().optional(),
    }),
    answer: json<{ revision?: number }>(),
  },
  "POST table/save": { query: z.object({ overwrite: flag }), answer: NOTHING },
  /** Says whose text stays where the edits and the file conflict. */
  "POST table/resolve": { body: z.object({ winner: z.enum(["mine", "theirs"]) }), answer: NOTHING },
  "POST table/discard": { answer: NOTHING },
  "POST table/refresh": { answer: NOTHING },
  /** `{ exists: true }` says that nothing was written, since it would replace a file. */
  /** Copies models, with the files that they name in `folder`, to the table's folder. `exists` names what is in the way. */
  "POST models": {
    body: z.object({ folder: text, paths: z.array(text).min(1), replace: z.boolean().optional() }),
    answer: json<{ exists?: string }>(),
  },
  "PUT model": { query: z.object({ name: text, replace: flag }), body: "file", answer: json<{ exists?: true }>() },
} as const satisfies Record<string, Spec>;

/** For the unseen page that draws a command's pictures. */
const CAPTURE = {
  "GET capture": { answer: json<CaptureJob>() },
  "PUT capture/result": { query: z.object({ index: z.coerce.number() }), body: "file", answer: NOTHING },
  /** Bytes of a film, as they come. Its head is written last. */
  "PUT capture/part": { query: z.object({ position: z.coerce.number() }), body: "file", answer: NOTHING },
  "POST capture/progress": { query: z.object({ done: z.coerce.number() }), answer: NOTHING },
  "POST capture/end": {
    body: z.object({ fault: z.string().optional(), warnings: z.array(z.string()).optional() }),
    answer: NOTHING,
  },
} as const satisfies Record<string, Spec>;

const ALL = { ...RUN_SOURCE, ...HOST_CONTROL, ...CAPTURE };
export type Route = keyof typeof ALL;
export type RunSourceRoute = keyof typeof RUN_SOURCE;
export type HostControlRoute = keyof typeof HOST_CONTROL;
export type CaptureRoute = keyof typeof CAPTURE;
export const ROUTES: Readonly<Record<Route, Spec>> = ALL;

type SpecOf<Name extends Route> = (typeof ALL)[Name];

/** `File` is how a file's bytes come on this side: a `Blob` in the page, and a stream in the host. */
export type RequestOf<Name extends Route, File> = (SpecOf<Name> extends { query: infer Query extends z.ZodType }
  ? { query: z.output<Query> }
  : unknown) &
  (SpecOf<Name> extends { body: infer Body } ? { body: Body extends z.ZodType ? z.output<Body> : File } : unknown);

export type AnswerOf<Name extends Route> = Required<SpecOf<Name>["answer"]>["type"];

/** A refusal is thrown, in the host's own words. */
export type Ask<Names extends Route> = <Name extends Names>(
  route: Name,
  ...request: unknown extends RequestOf<Name, Blob> ? [] : [RequestOf<Name, Blob>]
) => Promise<AnswerOf<Name>>;
