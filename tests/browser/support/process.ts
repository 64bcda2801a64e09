import { type ChildProcess, type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { stripVTControlCharacters } from "node:util";

export interface Serving {
  url: string;
  child: ChildProcess;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

/** Starts a program, and waits for it to print the address that it serves. */
export function serving(file: string, args: string[], options?: SpawnOptions): Promise<Serving> {
  const child = spawn(file, args, { ...options, stdio: ["ignore", "pipe", "pipe"] });
  async function stop(signal: NodeJS.Signals = "SIGTERM"): Promise<void> {
    if (child.exitCode === null && !child.signalCode && child.kill(signal))
      await once(child, "exit");
  }
  return new Promise((resolve, reject) => {
    let [printed, errors] = ["", ""];
    child.stdout.on("data", (text) => {
      printed += text;
      const url = /http:\/\/\S+\/(?=\s)/.exec(stripVTControlCharacters(printed))?.[0];
      if (url) resolve({ url, child, stop });
    });
    child.stderr.on("data", (text) => {
      errors += text;
    });
    child.on("error", reject);
    child.on("close", () => reject(new Error(`${file} ended early:\n${printed}${errors}`)));
  });
}
