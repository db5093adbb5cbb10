import type { CoordinateSystem } from "../../api/index.js";
import { decodeHead, parseTime, xmlRootOf } from "../../text/index.js";
import { configInHeader, isSwitchedOn } from "./config.js";

/** The simulation's options, from the comment above an XML log. CSV and Parquet have none. */
export interface FcdHeader {
  coordinates: CoordinateSystem;
  mesoscopic: boolean;
  skipsEmptySteps: boolean;
  /** Seconds between two steps of the log. Undefined if its options cannot be read. */
  periodS: number | undefined;
  /** Major and minor. */
  version: [number, number] | undefined;
}

const greatestCommonDivisor = (a: number, b: number): number => (b > 0 ? greatestCommonDivisor(b, a % b) : a);

/** SUMO writes the steps whose time is a multiple of the period, and counts in milliseconds. */
function periodOf(stepLength = "1", period = "0"): number | undefined {
  const stepMs = Math.round(parseTime(stepLength) * 1000);
  const periodMs = Math.max(0, Math.round(parseTime(period) * 1000)) || stepMs;
  const seconds = (stepMs * periodMs) / greatestCommonDivisor(stepMs, periodMs) / 1000;
  return seconds > 0 ? seconds : undefined;
}

export function readFcdHeader(head: Uint8Array): FcdHeader | undefined {
  const text = decodeHead(head);
  const config = configInHeader(text);
  if (!config) return undefined;
  const { options, mesoscopic } = config;
  const isOn = (option: string) => isSwitchedOn(options.get(option));
  const output = xmlRootOf(text) === "emission-export" ? "emission" : "fcd";
  // A release is "1.15.0", and a nightly build "v1_21_0+0044".
  const version = /\bSUMO (?:\S+ )?(?:Version )?v?(\d+)[._](\d+)/.exec(text);
  return {
    // Given both, SUMO writes lon/lat.
    coordinates: isOn(`${output}-output.geo`) ? "lonlat" : isOn(`${output}-output.utm`) ? "utm" : "net",
    mesoscopic,
    skipsEmptySteps: isOn(`${output}-output.skip-empty`),
    periodS: periodOf(
      options.get("step-length"),
      options.get(`device.${output === "fcd" ? output : "emissions"}.period`),
    ),
    version: version ? [Number(version[1]), Number(version[2])] : undefined,
  };
}
