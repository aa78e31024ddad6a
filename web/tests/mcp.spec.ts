import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, test } from "@playwright/test";
import { program } from "./support/program";

// `readback mcp`, through the protocol's own client.

const example = (name: string) => readFileSync(`../examples/${name}`, "utf8");
const eras = { "with a handshake": "legacy", stateless: { pin: "2026-07-28" } } as const;

function home() {
  const folder = test.info().outputPath();
  mkdirSync(folder, { recursive: true });
  return folder;
}

function readback(args: string[], input?: string) {
  return spawnSync(program, args, { env: { HOME: home() }, cwd: home(), input, encoding: "utf8" }).stdout;
}

let client: Client;

async function connect(mode: (typeof eras)[keyof typeof eras] = eras.stateless) {
  client = new Client({ name: "test", version: "1" }, { versionNegotiation: { mode } });
  const args = ["mcp", "--config", "readback.toml"];
  await client.connect(new StdioClientTransport({ command: program, args, env: { HOME: home() }, cwd: home() }));
}

async function call(name: string, args: Record<string, unknown> = {}) {
  const result = await client.callTool({ name, arguments: args });
  const [{ text }] = result.content as [{ text: string }];
  expect(text).not.toMatch(/415555\d{4}/);
  if (result.isError) return { error: text };
  expect(JSON.parse(text)).toEqual(result.structuredContent);
  return result.structuredContent as Record<string, unknown>;
}

const config = ["--config", "readback.toml"];

test.beforeEach(() => readback(["init", "paging", "outreach", ...config]));
test.afterEach(() => client.close());

for (const [era, mode] of Object.entries(eras)) {
  test(`${era}: every tool answers, and none leaves a record`, async () => {
    const { id } = JSON.parse(readback(["page", "alert.json", "--json", ...config])) as { id: string };
    readback(["outreach", "run", "--event", "event.toml", "--roster", "roster.csv", ...config]);
    const ledger = readback(["ledger", "export"]);
    await connect(mode);

    const turns = [
      { speaker: "bot", text: "Are you taking it, and how soon?" },
      { speaker: "user", text: "On it. Ten, no, twenty minutes." },
    ];
    const cases: Record<string, [Record<string, unknown>, Record<string, unknown>]> = {
      judge_transcript: [
        { ask: "ownership", turns },
        { outcome: "yes", minutes: 20 },
      ],
      review_call: [
        {
          call: JSON.parse(example("review/calls/confirmed.json")),
          asks: { confirmed: "booking" },
          questions: { wants_reminder: "reminder by text" },
        },
        { reviews: [{ verdict: "approve" }] },
      ],
      who_is_on_call: [
        { at: "2024-01-09T12:00:00Z" },
        { ladders: [{ rungs: [{ on_call: "ben" }, { on_call: "alice" }] }], names: { ben: "Ben Mensah" } },
      ],
      list_incidents: [{ status: "open" }, { mode: "sandbox", incidents: [{ id, verdict: "acknowledged" }] }],
      get_incident: [{ id: id.slice(0, 8) }, { id, attempts: [{ result: "acknowledged" }] }],
      list_inbox: [{ limit: 1 }, { items: [{ kind: "danger" }] }],
      get_paging_report: [{ days: 7 }, { mode: "sandbox" }],
      get_notice_report: [{}, { counts: { in_scope: { count: 12 } } }],
      get_review_report: [{}, { mode: "sandbox" }],
      get_probe_report: [{}, { probes: [] }],
      verify_ledger: [{}, { verified: true, mode: "sandbox" }],
      preview_page: [{ alert: { id: "db", title: "The database is down" } }, { pages: [{ rungs: [{}, {}] }] }],
      preview_notice: [
        { event: example("outreach/event.toml"), roster: example("outreach/roster.csv") },
        { ready: true, rows: 12 },
      ],
    };
    const { tools } = await client.listTools();
    expect(tools.map(({ name }) => name)).toEqual(Object.keys(cases));
    for (const [name, [args, expected]] of Object.entries(cases)) {
      expect(await call(name, args), name).toMatchObject(expected);
    }
    expect(readback(["ledger", "export"])).toBe(ledger);
  });
}

test("a wrong argument is an error that the model can read", async () => {
  await connect();
  const errorOf = async (name: string, args = {}) => (await call(name, args)).error;

  expect(await errorOf("judge_transcript", { ask: "ownership" })).toContain("turns");
  expect(await errorOf("list_incidents", { limit: 0 })).toMatch(/^limit: must fit .*"minimum":1/);
  expect(await errorOf("list_incidents")).toContain("holds no Readback data");
  expect(await errorOf("review_call", { call: "{" })).toContain("call:1");
  expect(await errorOf("preview_page", { alert: {}, mapping: "readback.toml" })).toContain("mapping: must be");
  expect(await errorOf("preview_page", { alert: { id: 1, title: "x" }, live: true })).toContain("live");
  await expect(client.callTool({ name: "place_call" })).rejects.toThrow("no such tool");
});

test("it follows a change to the configuration", async () => {
  await connect();
  const file = `${home()}/readback.toml`;
  const review = { call: example("review/calls/confirmed.json") };
  expect(await call("review_call", review)).toMatchObject({ reviews: [{ verdict: "needs_human" }] });
  writeFileSync(file, example("review/readback.toml"));
  expect(await call("review_call", review)).toMatchObject({ reviews: [{ verdict: "approve" }] });
});

test("a line that is no request gets an error, and the next is answered", async () => {
  await connect();
  const _meta = { "io.modelcontextprotocol/protocolVersion": "1999-01-01" };
  const lines = [
    "{",
    "7",
    JSON.stringify({ id: 1, method: "tools/list", params: { _meta } }),
    JSON.stringify({ method: "notifications/initialized" }),
    JSON.stringify({ id: "last", method: "ping" }),
  ];
  const replies = readback(["mcp"], lines.join("\n")).trim().split("\n");
  expect(replies.map((line) => JSON.parse(line) as object)).toMatchObject([
    { id: null, error: { code: -32700 } },
    { id: null, error: { code: -32600 } },
    { id: 1, error: { code: -32022 } },
    { id: "last", result: {} },
  ]);
});
