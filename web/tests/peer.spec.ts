import { execFileSync, spawn, spawnSync, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import type { components } from "../generated/schema";
import { program } from "./support/program";

// The probe, against a service that shares no code with ours.

const brisk = "[waits]\npause_ms = 300\nquiet_ms = 900\n";
let peer: ChildProcess | undefined;

test.afterEach(() => peer?.kill());

async function startPeer(...certificate: string[]) {
  const child = spawn(process.execPath, ["tests/support/mediaServer.mjs", ...certificate]);
  peer = child;
  return String((await once(child.stdout, "data"))[0]).trim();
}

function probe(scenario: string, env: Record<string, string> = {}) {
  const file = test.info().outputPath("scenario.toml");
  writeFileSync(file, scenario);
  const { stdout, stderr } = spawnSync(program, ["probe", file, "--json"], { env, encoding: "utf8" });
  expect(stderr).toBe("");
  return JSON.parse(stdout) as components["schemas"]["ProbeRun"];
}

test("the probe passes a service on ws, and does nothing that Twilio would not", async () => {
  const site = `http://127.0.0.1:${await startPeer()}`;
  const run = probe(
    `cleanup = "${site}/call?call={call_sid}"
    webhook.url = "${site}/voice"
    token.parameter = "ticket"
    session = { url = "${site}/call?call={call_sid}", end_reason = "hangup.cause", hang_up = "caller" }
    records = { url = "${site}/cdr?call={call_sid}", list = "data", duration_seconds = "billsec" }
    turns = [{ say = "Hello" }, { press = "1#" }]
    ${brisk}`,
    { TWILIO_AUTH_TOKEN: "peer-auth-token" },
  );
  expect(run).toMatchObject({ result: "pass", failures: [], warnings: [] });
  expect(run.greeting_ms).toBeGreaterThanOrEqual(95);
  for (const turn of run.turns) expect(turn.reply_ms).toBeGreaterThanOrEqual(280);

  const seen = (await (await fetch(`${site}/seen`)).json()) as { marks: { greeting: number } };
  expect(seen).toMatchObject({ violations: [], keys: "1#", deleted: 1 });
  expect(seen.marks.greeting).toBeGreaterThanOrEqual(595);
});

test("wss needs a trusted certificate for the right name", async () => {
  const [key, certificate] = [test.info().outputPath("key.pem"), test.info().outputPath("certificate.pem")];
  const request = "req -x509 -newkey ed25519 -nodes -subj /CN=peer -addext subjectAltName=IP:127.0.0.1".split(" ");
  execFileSync("openssl", [...request, "-keyout", key, "-out", certificate], { stdio: "ignore" });
  const port = await startPeer(key, certificate);
  const scenario = (host: string) => `url = "wss://${host}:${port}/stream/0/0"\nturns = [{ press = "1" }]\n${brisk}`;

  expect(probe(scenario("127.0.0.1"), { SSL_CERT_FILE: certificate })).toMatchObject({
    passed: true,
    result: "audio_only",
  });
  for (const refused of [probe(scenario("127.0.0.1")), probe(scenario("localhost"), { SSL_CERT_FILE: certificate })])
    expect(refused.failures[0]?.message).toContain("certificate verify failed");
});
