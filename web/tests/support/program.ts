import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

export const program = resolve(process.env.READBACK ?? "../build/release/readback");

export const adminToken = "an-admin-token-for-the-console-tests";

export interface Running {
  url: string;
  /** The one-time link, or the demo's sign-in link. */
  link: string;
  /** Runs another command on the same configuration and data. */
  beside: (command: string[]) => void;
  stop: () => Promise<void>;
}

interface Options {
  config?: string;
  /** Put beside the configuration, by name. */
  files?: Record<string, string>;
  env?: Record<string, string>;
  /** A command that fills the data first. Its exit code may be 1, which is a verdict and no failure. */
  before?: string[];
}

// Nothing else is inherited, so that a developer's own keys and data never reach a test.
function environment(home: string) {
  return {
    HOME: home,
    TMPDIR: home,
    READBACK_TOKEN: adminToken,
    READBACK_CONSOLE_DIR: process.env.READBACK_CONSOLE_DIR,
  };
}

export function run(args: string[], home: string) {
  execFileSync(program, args, { env: environment(home) });
}

/** Starts the real program on a free loopback port, in a scratch folder that goes when it stops. */
export async function start(command: string[], { config, files = {}, env, before }: Options = {}): Promise<Running> {
  const home = mkdtempSync(join(tmpdir(), "readback-console-"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(home, name), text);
  const place: string[] = [];
  if (config) {
    writeFileSync(join(home, "readback.toml"), config);
    place.push("--config", join(home, "readback.toml"), "--data", join(home, "data"));
  }

  if (before) {
    const { status, stderr } = spawnSync(program, [...before, ...place], { env: environment(home), encoding: "utf8" });
    if (status !== 0 && status !== 1) throw new Error(`readback ${before.join(" ")} failed:\n${stderr}`);
  }

  const args = [...command, "--listen", "127.0.0.1:0", "--json", ...place];
  const beside = (other: string[]) => run([...other, ...place], home);
  const child = spawn(program, args, { env: { ...environment(home), ...env } });
  const closed = once(child, "close");
  let log = "";
  child.stderr.on("data", (chunk: Buffer) => (log += chunk.toString()));
  const stop = async () => {
    child.kill();
    await closed;
    rmSync(home, { recursive: true, force: true });
  };

  for await (const line of createInterface({ input: child.stdout })) {
    return { ...(JSON.parse(line) as Pick<Running, "url" | "link">), beside, stop };
  }
  await stop();
  throw new Error(`readback ${command.join(" ")} did not start:\n${log}`);
}
