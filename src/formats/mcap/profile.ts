/** docs/reference/formats.md describes each version. Every released one must stay readable. */
export const FORMAT_VERSION = "1";
export const LIBRARY = "roadstage";
export const ENCODING = "roadstage.packed";
export const MEDIA_TYPES = {
  road: "application/vnd.roadstage.road+gzip",
  scenery: "application/vnd.roadstage.scenery+gzip",
  side: "application/vnd.roadstage.side+gzip",
};
/** MCAP has no times below zero. A frame holds its true one. */
export const LATEST_LOG_TIME_S = 1e10;
/** The name of the metadata record that holds the outline. */
export const OUTLINE_NAME = "roadstage.outline";
