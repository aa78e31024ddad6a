import { writeFileSync } from "node:fs";
import { test } from "@playwright/test";
import type { Service } from "./service";

/** JSON spells strings as TOML does. */
export const tenant = (id: string, name: string, settings = "") => `
[[line.tenants]]
id = "${id}"
name = ${JSON.stringify(name)}
${settings}
`;

export const nightly = (name: string) => `\n[[probes]]\nscenario = "${name}.toml"\nat = "03:00"\n`;

/** What the sandbox's model understands, and answers. */
export const exchange = (hears: string, replies: string) =>
  `\n[[sandbox.line]]\nhears = ${JSON.stringify(hears)}\nreplies = ${JSON.stringify(replies)}\n`;

/** Calls run in real time, so this one cuts the greeting short and waits little. */
export const briefly = (say: string, waits = "") => `
[[turns]]
say = ${JSON.stringify(say)}
interrupt_after_ms = 300

[waits]
quiet_ms = 1000
pause_ms = 300
${waits}
`;

/** Probes from the command line with only a token, so that the result is "audio only" and the line's records stay. */
export function callFromOutside({ running }: Service, id: string, say: string, flags: string[] = []) {
  const scenario = test.info().outputPath("outside.toml");
  const token = `[token]\nurl = "${running.url}/api/v1/tenants/${id}/tokens"\none_time = false\n`;
  writeFileSync(scenario, `key_variable = "READBACK_TOKEN"\n${token}${briefly(say)}`);
  running.beside(["probe", scenario, "--save", ...flags]);
}
