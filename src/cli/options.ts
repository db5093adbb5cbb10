import { existsSync } from "node:fs";
import { extname } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { ANCHORS, ANGLE_UNITS, COORDINATE_SYSTEMS } from "../api/index.js";
import { parseColumns } from "../formats/index.js";
import { messageOf, type Speed } from "../frame/index.js";
import { brokerAddress } from "../mqtt/index.js";
import { attributeListOf, DEFAULT_ATTRIBUTES, ESMINI_UDP_PORT } from "../players/index.js";
import { listItems, parseTime } from "../text/index.js";

/** A parser of numbers that pass the test. `expected` completes "Expected …". */
export function numberWhere(test: (value: number) => boolean, expected: string): (text: string) => number {
  return (text) => {
    const value = text.trim() === "" ? Number.NaN : Number(text);
    if (Number.isFinite(value) && test(value)) return value;
    throw new InvalidArgumentError(`Expected ${expected}.`);
  };
}

export const anyNumber = numberWhere(() => true, "a number");
export const positive = numberWhere((value) => value > 0, "a number above zero");
export const count = numberWhere((value) => Number.isInteger(value) && value >= 0, "a whole number");
export const port = numberWhere((value) => Number.isInteger(value) && value >= 0 && value < 65_536, "a port");

export function time(text: string): number {
  const seconds = parseTime(text);
  if (Number.isFinite(seconds)) return seconds;
  throw new InvalidArgumentError("Expected seconds, or HH:MM:SS.");
}

/** With spaces too, as in a SUMO route's `edges`. */
export function edges(text: string): string[] {
  const ids = listItems(text);
  if (ids.length === 0) throw new InvalidArgumentError("Expected edge ids, joined by commas.");
  return ids;
}

export function repeatable<Value>(parse: (text: string) => Value): (text: string, before?: Value[]) => Value[] {
  return (text, before = []) => [...before, parse(text)];
}

function offset(text: string, before?: ReadonlyMap<string, number>): Map<string, number> {
  const at = text.lastIndexOf("=");
  if (at < 1) throw new InvalidArgumentError("Expected CONTROLLER=SECONDS.");
  return new Map(before).set(text.slice(0, at), anyNumber(text.slice(at + 1)));
}

export function withOffset(command: Command): Command {
  return command.option(
    "--offset <controller=s>",
    "seconds from a controller's clock to the scene's (repeatable)",
    offset,
  );
}

function origin(text: string): [lat: number, lon: number] {
  const parts = text.split(",").map((part) => (part.trim() === "" ? Number.NaN : Number(part)));
  const [lat = Number.NaN, lon = Number.NaN] = parts;
  if (parts.length === 2 && Math.abs(lat) <= 90 && Math.abs(lon) <= 180) return [lat, lon];
  throw new InvalidArgumentError("Expected LAT,LON in degrees, such as 49.0,8.4.");
}

export function withOrigin(command: Command): Command {
  return command.option(
    "--origin <lat,lon>",
    "where x and y are 0, for a Lanelet2 map and for lon/lat with no road",
    origin,
  );
}

export function withEsmini(command: Command): Command {
  return command
    .option("--esmini <path>", "the esmini that runs an .xosc, or its folder (default: ESMINI_HOME, then PATH)")
    .option(
      "--udp-port <port>",
      `where the OSI of an esmini that you start arrives (default: ${ESMINI_UDP_PORT})`,
      port,
    );
}

function attributeNames(text: string): string[] {
  const names = text.trim() === "none" ? [] : text.split(",").map((name) => name.trim());
  try {
    attributeListOf(names);
  } catch (error) {
    throw new InvalidArgumentError(`${messageOf(error)}.`);
  }
  return names;
}

export function withAttributes(command: Command): Command {
  return command.option(
    "--attributes <list|none>",
    `what a live SUMO is asked for every vehicle, by FCD's names or as param:KEY (default: ${DEFAULT_ATTRIBUTES})`,
    attributeNames,
  );
}

/** Given twice, the two lists are one. */
function columns(text: string, earlier: string | undefined): string {
  try {
    parseColumns(text);
  } catch (error) {
    throw new InvalidArgumentError(`${messageOf(error).replace(/^\w/, (letter) => letter.toUpperCase())}.`);
  }
  return earlier ? `${earlier},${text}` : text;
}

/** The options of every command that reads vehicles. */
export function withReadOptions(command: Command): Command {
  return withOrigin(withAttributes(withEsmini(withOffset(command))))
    .option("--definitions <file>", "the definition table")
    .option("--net <file>", "the road: a SUMO net, OpenDRIVE, Lanelet2, an Argoverse 2 map, or highD's recordingMeta")
    .option("--types <file>", "SUMO vTypes, a .sumocfg or an .xosc (repeatable)", repeatable(String))
    .addOption(new Option("--coordinates <system>", "what the positions are in").choices(COORDINATE_SYSTEMS))
    .addOption(new Option("--angles <unit>", "what a table's angles are in").choices(ANGLE_UNITS))
    .option("--columns <list>", "a table's columns, as in name=Vehicle_ID,x=Local_X:ft,speed=v:km/h", columns)
    .option("--rate <hz>", "frames a second, where a table's time column counts frames", positive)
    .addOption(new Option("--anchor <point>", "the point of a vehicle that a table's x and y name").choices(ANCHORS))
    .option("--keep-outputs", "let a simulator that is started write where its configuration says")
    .addHelpText("after", "\nWhat follows -- goes to the SUMO or the esmini that is started.");
}

/** The value is optional, so a file that follows the flag would be taken for it, and left out of the scene. */
function drapedController(text: string): string {
  if (extname(text) && existsSync(text)) throw new InvalidArgumentError("That is a file: put --drape after the files.");
  return text;
}

/** For the commands that make a scene. */
export function withSceneOptions(command: Command): Command {
  return withReadOptions(command).option(
    "--drape [controller]",
    "set vehicles on the drawn road's surface: all, or one controller's",
    drapedController,
  );
}

/** For the commands that draw. */
export function withBackground(command: Command): Command {
  return command
    .option(
      "--background <file|url>",
      "SUMO's view settings, a picture with a world file, or a {z}/{x}/{y} tile template (repeatable)",
      repeatable(String),
    )
    .option("--background-credit <text>", "written on every picture (default: the tile server's name)");
}

export function withBroker(command: Command): Command {
  return command
    .option("--mqtt <url>", "the broker: mqtt://, mqtts://, ws:// or wss://")
    .option("--broker-port <port>", "the embedded broker's port (default: 1883)", port);
}

export function withTopics(command: Command): Command {
  return withBroker(command).option("--topic <filter>", "further topics with updates (repeatable)", repeatable(String));
}

export interface PlayerFlags {
  mqtt?: string;
  brokerPort?: number;
  json?: boolean;
  speed: Speed;
}

/** For the commands that publish. */
export function withPlayerOptions(command: Command): Command {
  return withBroker(command)
    .option<Speed>("--speed <factor|max>", "times real time", (text) => (text === "max" ? text : positive(text)), 1)
    .option("--json", "publish JSON in place of the binary form");
}

export const brokerOf = ({ mqtt, brokerPort }: Pick<PlayerFlags, "mqtt" | "brokerPort">) =>
  brokerAddress(mqtt, brokerPort);

/**
 * Splits a command's operands into its own and what follows `--`, which is a simulator's. A simulator's first word is
 * an option, so a `--` before a file only ends our options, as it does in other programs.
 */
function splitOperands(operands: readonly string[]): { files: string[]; simulatorArguments: string[] } {
  const dashes = process.argv.indexOf("--");
  const following = dashes < 0 ? [] : process.argv.slice(dashes + 1);
  const simulatorArguments = following[0]?.startsWith("-") && !existsSync(following[0]) ? following : [];
  return { files: operands.slice(0, operands.length - simulatorArguments.length), simulatorArguments };
}

/** A bridge's one file, and its simulator's arguments. */
export function bridgeOperands(operands: readonly string[], command: Command, what: string, simulator: string) {
  const dashes = process.argv.indexOf("--");
  const passedOn = dashes < 0 ? [] : process.argv.slice(dashes + 1);
  const [file, ...stray] = operands.slice(0, operands.length - passedOn.length);
  if (stray.length > 0) command.error(`error: give one ${what}; ${simulator}'s own arguments go after --`);
  return { file, passedOn };
}

/** An action for a command that may start a simulator: its files come without what follows `--`, and its flags with it. */
export function withSimulatorArguments<Flags>(
  action: (files: string[], flags: Flags, command: Command) => Promise<void>,
): typeof action {
  return (operands, flags, command) => {
    const { files, simulatorArguments } = splitOperands(operands);
    return action(files, { ...flags, simulatorArguments }, command);
  };
}

export function withEnd(command: Command): Command {
  return command.option("--end <t>", "stop a simulator that is started at this time", time);
}
