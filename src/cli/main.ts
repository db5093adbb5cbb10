#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { packagePath } from "../files/index.js";
import { errorCode, InputError, messageOf } from "../frame/index.js";
import { bridgeEsminiCommand } from "./bridge-esmini.js";
import { bridgeSumoCommand } from "./bridge-sumo.js";
import { convertCommand } from "./convert.js";
import { definitionsCommand } from "./definitions.js";
import { dumpCommand } from "./dump.js";
import { eventsCommand } from "./events.js";
import { exampleCommand } from "./example.js";
import { arrangeHelp } from "./help.js";
import { infoCommand } from "./info.js";
import { measureCommand } from "./measure.js";
import { checkBrokerArgument, passwordMask } from "./passwords.js";
import { plotCommand } from "./plot.js";
import { publishCommand } from "./publish.js";
import { recordCommand } from "./record.js";
import { resolveCommand } from "./resolve.js";
import { roadCommand } from "./road.js";
import { screenshotCommand } from "./screenshot.js";
import { shareCommand } from "./share.js";
import { simulateCommand } from "./simulate.js";
import { clearProgress, handleSignals, tell } from "./terminal.js";
import { testDriveCommand } from "./test-drive.js";
import { videoCommand } from "./video.js";
import { viewCommand } from "./view.js";

const BRIDGES = [bridgeSumoCommand, bridgeEsminiCommand];
const COMMANDS = [
  publishCommand,
  recordCommand,
  infoCommand,
  dumpCommand,
  convertCommand,
  measureCommand,
  eventsCommand,
  plotCommand,
  resolveCommand,
  definitionsCommand,
  roadCommand,
  screenshotCommand,
  videoCommand,
  shareCommand,
  simulateCommand,
  exampleCommand,
  testDriveCommand,
];

const ownArguments = process.argv.slice(2, process.argv.includes("--") ? process.argv.indexOf("--") : undefined);
const withoutPasswords = passwordMask(ownArguments);

function fail(error: unknown): never {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : 2);
  const hint = error instanceof InputError ? "" : " (this is a fault in Roadstage; --verbose shows where)";
  const verbose = ownArguments.includes("--verbose") && error instanceof Error;
  tell(withoutPasswords(verbose ? String(error.stack) : `error: ${messageOf(error)}${hint}`));
  process.exit(1);
}

function createProgram(): Command {
  const { version, description } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
  const program = new Command("roadstage")
    .description(description)
    .version(version)
    .enablePositionalOptions()
    .exitOverride()
    .showHelpAfterError("(--help lists the options)")
    .configureOutput({ outputError: (text, write) => write(withoutPasswords(text)) });
  viewCommand(program);
  const bridge = program.command("bridge").description("publish a running simulator");
  for (const add of BRIDGES) add(bridge);
  for (const add of COMMANDS) add(program);
  const withVerbose = (command: Command): void => {
    command.option("--verbose", "show a stack trace on failure");
    command.commands.forEach(withVerbose);
  };
  withVerbose(program);
  arrangeHelp(program);
  return program;
}

handleSignals();
process.on("uncaughtException", fail);
// `roadstage dump run.xml | head` is no failure.
process.stdout.on("error", (error) => (errorCode(error) === "EPIPE" ? process.exit(0) : fail(error)));
try {
  checkBrokerArgument(ownArguments);
  await createProgram().parseAsync();
} catch (error) {
  fail(error);
}
clearProgress();
