// A Linux desktop for one test: its own home folder, screen, window manager and session bus.
import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { program } from "../../../tools/browsers.ts";

/** The bus would start it on demand, and its mount in the home folder can outlive the desktop. */
async function disableDocumentPortal(home: string): Promise<void> {
  const [name, services] = ["org.freedesktop.portal.Documents", join(home, "dbus-1/services")];
  await mkdir(services, { recursive: true });
  const service = `[D-BUS Service]\nName=${name}\nExec=/bin/false\n`;
  await writeFile(join(services, `${name}.service`), service);
}

export class Desktop {
  /** Nothing is inherited that could lead a program to the user's own desktop. */
  readonly env: Record<string, string> = {
    PATH: process.env.PATH ?? "",
    LANG: "C.UTF-8",
    GSETTINGS_BACKEND: "memory",
    ACCESSIBILITY_ENABLED: "1",
  };
  readonly #children: ChildProcess[] = [];

  async start(): Promise<void> {
    const { env } = this;
    env.HOME = env.XDG_RUNTIME_DIR = await mkdtemp(join(tmpdir(), "desktop-"));
    await disableDocumentPortal(env.HOME);
    const screen = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1000x760x24"];
    env.DISPLAY = `:${await this.#firstLine(program("XVFB", "Xvfb"), ...screen)}`;
    const bus = ["--session", "--print-address", `--address=unix:dir=${env.HOME}`];
    const daemon = program("DBUS_DAEMON", "dbus-daemon");
    env.DBUS_SESSION_BUS_ADDRESS = await this.#firstLine(daemon, ...bus);
    // Without a window manager no window is active, and a screen reader follows none.
    await this.#firstLine(program("OPENBOX", "openbox"), "--startup", "echo started");
  }

  /** Starts a program, in a group of its own, so that `stop` also ends whatever it starts. */
  run(file: string, ...args: string[]): ChildProcess {
    const stdio: ["ignore", "pipe", "ignore"] = ["ignore", "pipe", "ignore"];
    const child = spawn(file, args, { env: this.env, detached: true, stdio });
    this.#children.push(child);
    return child;
  }

  /** Presses a key as a keyboard does, so that a screen reader has it before the browser. */
  async press(key: string): Promise<void> {
    await promisify(execFile)(program("XDOTOOL", "xdotool"), ["key", key], { env: this.env });
  }

  async stop(): Promise<void> {
    for (const child of this.#children.reverse()) {
      if (!child.pid || child.exitCode !== null || child.signalCode) continue;
      // The screen must be let tidy up; Orca would not hear a polite signal while it is idle.
      process.kill(-child.pid, child === this.#children.at(-1) ? "SIGTERM" : "SIGKILL");
      await once(child, "exit");
    }
    if (this.env.HOME) await rm(this.env.HOME, { recursive: true, force: true, maxRetries: 5 });
  }

  #firstLine(file: string, ...args: string[]): Promise<string> {
    const child = this.run(file, ...args);
    return new Promise((resolve, reject) => {
      createInterface(child.stdout).once("line", resolve);
      child.on("error", reject).on("exit", () => reject(new Error(`${file} ended early.`)));
    });
  }
}
