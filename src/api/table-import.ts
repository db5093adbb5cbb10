import * as z from "zod";

/** `net`: the road file's own metres. `utm`: the road's projection, before its offset. */
export const COORDINATE_SYSTEMS = ["net", "lonlat", "utm"] as const;
export type CoordinateSystem = (typeof COORDINATE_SYSTEMS)[number];

/** `sumo`: degrees clockwise from north. The others turn anticlockwise from east. */
export const ANGLE_UNITS = ["radians", "degrees", "sumo"] as const;
export type AngleUnit = (typeof ANGLE_UNITS)[number];

export const ANCHORS = ["center", "front", "rear-axle"] as const;

/** What the user says of a table, by flags or in the import dialog. It beats every guess. */
export const tableAnswersSchema = z.object({
  /** `FIELD=COLUMN[:UNIT],…` */
  columns: z.string().optional(),
  /** Frames a second, where the time column counts frames. */
  rate: z.number().positive().optional(),
  /** The point of a vehicle that x and y name. */
  anchor: z.enum(ANCHORS).optional(),
  angles: z.enum(ANGLE_UNITS).optional(),
  coordinates: z.enum(COORDINATE_SYSTEMS).optional(),
  /** WGS 84 latitude and longitude: where x and y are 0, for a Lanelet2 map and for lon/lat with no road. */
  origin: z.tuple([z.number().min(-90).max(90), z.number().min(-180).max(180)]).optional(),
});
export type TableAnswers = z.output<typeof tableAnswersSchema>;

/** These alone, each of them present, so that they replace those of other options. */
export function answersOf({ columns, rate, anchor, angles, coordinates, origin }: TableAnswers): TableAnswers {
  return { columns, rate, anchor, angles, coordinates, origin };
}

/** Each `FIELD=COLUMN[:UNIT]` of the answer. A column's name may hold commas. */
export const pairsOfColumns = (text = ""): string[] => (text.trim() ? text.split(/,(?=\s*\w+\s*=)/) : []);

export interface FieldChoice {
  field: string;
  units: string[];
  /** An index into the header. Undefined where no column gives this field. */
  column?: number;
  /** Empty where nothing states it. */
  unit: string;
  /** The one that it is then read in. */
  guessedUnit?: string;
}

/** The start of a table, as it is read with some answers. */
export interface TablePreview {
  /** The names of all tables of the run, and which of them this is. */
  files: string[];
  index: number;
  drape: boolean;
  /** The data set that it was taken for. */
  layout?: string;
  header: string[];
  rows: string[][];
  fields: FieldChoice[];
  /** Those that it was read with. */
  answers: TableAnswers;
  /** What is in force, whether it was answered or guessed. */
  taken: Pick<TableAnswers, "rate" | "anchor" | "angles" | "coordinates">;
  /** Why it cannot be read so. */
  problem?: string;
  warnings: string[];
  /** Each vehicle's x, y and heading in turn, in metres and radians. */
  tracks: number[][];
  /** The road's lanes near them, as x and y in turn. */
  lanes: number[][];
  summary?: { vehicles: number; seconds: number; usualSpeed: number; isWhole: boolean };
}

/** What a folder or a zip holds that can be opened. */
export interface Openable {
  /** Its path below the folder. */
  name: string;
  about: string;
  /** With the road that goes with it, if it names none itself. */
  paths: string[];
  /** It holds nothing but glTF models, which are `paths`. They are added with `POST models`, and not opened. */
  modelFolder?: string;
}
