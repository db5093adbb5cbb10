import { existsSync } from "node:fs";
import { join, posix, win32 } from "node:path";
import { findProgram, isProgram } from "./programs.js";

export interface SumoInstallation {
  program: string;
  /** What SUMO_HOME should be for it: where it finds its schemas and projections. Undefined if that is not known. */
  home: string | undefined;
}

/** Where SUMO's installers and Homebrew put it. An app that is started from the desktop does not get the shell's PATH. */
export function usualInstallations(
  platform: NodeJS.Platform,
  env: NodeJS.ProcessEnv,
): { program: string; home: string }[] {
  if (platform === "win32") {
    return [env["ProgramFiles(x86)"], env.ProgramFiles]
      .flatMap((folder) => (folder ? win32.join(folder, "Eclipse", "Sumo") : []))
      .map((home) => ({ program: win32.join(home, "bin", "sumo.exe"), home }));
  }
  const prefixes =
    platform === "darwin"
      ? [
          "/Library/Frameworks/EclipseSUMO.framework/Versions/Current/EclipseSUMO",
          // Homebrew on Apple silicon, and on Intel.
          "/opt/homebrew/opt/sumo",
          "/usr/local/opt/sumo",
        ]
      : [];
  if (env.HOMEBREW_PREFIX) prefixes.push(posix.join(env.HOMEBREW_PREFIX, "opt", "sumo"));
  return prefixes.map((prefix) => ({ program: `${prefix}/bin/sumo`, home: `${prefix}/share/sumo` }));
}

/** The SUMO in SUMO_HOME, else on PATH, else in a usual place. */
export function findSumo(): SumoInstallation | undefined {
  const home = process.env.SUMO_HOME || undefined;
  const program = findProgram(["sumo"], [home && join(home, "bin")]);
  if (program) return { program, home };
  const usual = usualInstallations(process.platform, process.env).find(({ program }) => isProgram(program));
  return usual && { program: usual.program, home: existsSync(join(usual.home, "data")) ? usual.home : undefined };
}
