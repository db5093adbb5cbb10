import type { TableAnswers } from "../../api/index.js";
import type { VehicleClass } from "../../frame/index.js";

/** How a published data set differs from a plain table. */
export interface Layout extends Pick<TableAnswers, "rate" | "anchor"> {
  name: string;
  /** Columns that together only it has, as `columnKey` gives them. */
  signs: string;
  /** As for `--columns`. */
  columns: string;
  /** By the cell of the type or the class, where that is no usual word. */
  classes?: Readonly<Record<string, VehicleClass>>;
  /** Types of small things that stand about. */
  obstacles?: readonly string[];
  /** x and y are the box's upper left corner in a picture, whose y points down. */
  isPicture?: boolean;
  /** A column that differs between two vehicles of one name. */
  identity?: string;
  /** A row holds a whole track: so many of its last columns repeat. */
  repeats?: number;
  /** The headers of its files that have none, which are told apart by their number of cells. */
  bareHeaders?: readonly string[];
  /** `NN_tracks.csv` has `NN_recordingMeta.csv` and `NN_tracksMeta.csv` beside it. */
  hasMetaFiles?: boolean;
  /** From the file's path, with forward slashes, to its map's, relative to its folder. */
  map?: [RegExp, string];
}

const NGSIM_START =
  "Vehicle_ID Frame_ID Total_Frames Global_Time Local_X Local_Y Global_X Global_Y v_Length v_Width v_Class v_Vel v_Acc Lane_ID";
const NGSIM_END = "Preceding Following Space_Headway Time_Headway";

export const LAYOUTS: readonly Layout[] = [
  {
    name: "NGSIM",
    signs: "vehicleid globaltime localx localy",
    columns:
      "name=Vehicle_ID,time=Global_Time,x=Local_X:ft,y=Local_Y:ft,length=v_Length:ft,width=v_Width:ft,class=v_Class,speed=v_Vel:ft/s,acceleration=v_Acc:ft/s2,controller=Location",
    anchor: "front",
    classes: { 1: "motorcycle", 2: "car", 3: "truck" },
    identity: "totalframes",
    bareHeaders: [
      `${NGSIM_START} ${NGSIM_END}`,
      `${NGSIM_START} O_Zone D_Zone Int_ID Section_ID Direction Movement ${NGSIM_END}`,
    ],
  },
  {
    name: "inD, rounD, exiD or uniD",
    signs: "recordingid trackid frame xcenter ycenter",
    columns: "name=trackId,time=frame,x=xCenter:m,y=yCenter:m,heading=heading:deg,acceleration=lonAcceleration",
    rate: 25,
    hasMetaFiles: true,
  },
  {
    name: "highD",
    signs: "id x y width height xvelocity yvelocity -length -heading -yaw",
    columns: "time=frame,length=width:m,width=height:m,vx=xVelocity:m/s,vy=yVelocity:m/s",
    rate: 25,
    isPicture: true,
    hasMetaFiles: true,
    map: [/^.*\/(\d+)_tracks\.[^/]+$/, "$1_recordingMeta.csv"],
  },
  {
    name: "INTERACTION",
    signs: "trackid frameid timestampms agenttype x y",
    columns:
      "name=track_id,time=timestamp_ms:ms,heading=psi_rad:rad,class=agent_type,vx=vx:m/s,vy=vy:m/s,episode=case_id",
    map: [/^.*\/([^/]+)\/(?:vehicle|pedestrian)_tracks_\d+\.[^/]+$/, "../../maps/$1.osm"],
  },
  {
    name: "pNEUMA",
    signs: "trackid traveledd avgspeed lat lon",
    columns: "name=track_id,time=time:s,speed=speed:km/h,acceleration=lon_acc",
    repeats: 6,
  },
  {
    name: "Argoverse 2",
    signs: "trackid objecttype timestep positionx positiony",
    columns: "name=track_id,time=timestep,heading=heading:rad,type=object_type,vx=velocity_x:m/s,vy=velocity_y:m/s",
    rate: 10,
    obstacles: ["static", "background", "construction", "unknown"],
    map: [/^.*\/scenario_([^/.]+)\.[^/]+$/, "log_map_archive_$1.json"],
  },
  {
    name: "Vissim",
    signs: "simsec no frontx fronty",
    columns: "time=SIMSEC:s,name=NO,type=VEHTYPE,x=front x:m,y=front y:m,z=front z:m,heading=heading:rad",
    anchor: "front",
    classes: {
      100: "car",
      200: "truck",
      300: "bus",
      400: "tram",
      510: "pedestrian",
      520: "pedestrian",
      600: "bicycle",
      610: "bicycle",
      620: "bicycle",
    },
  },
];

/** A sign with a dash before it must be missing. */
export const layoutOf = (keys: readonly string[]): Layout | undefined =>
  LAYOUTS.find(({ signs }) =>
    signs.split(" ").every((sign) => keys.includes(sign.replace("-", "")) !== sign.startsWith("-")),
  );

/** The maps that a file of this name may have. */
export function mapsBeside(path: string): string[] {
  const slashed = path.replaceAll("\\", "/");
  return LAYOUTS.flatMap(({ map }) => (map?.[0].test(slashed) ? slashed.replace(...map) : []));
}
