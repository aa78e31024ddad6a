import twilio from "twilio";
import { startCallsApi } from "./support/callsApi";
import { test as base, expect } from "./support/fixtures";
import { twilioFor } from "./support/team";

const account = { sid: `AC${"a".repeat(32)}`, token: "an-auth-token-for-the-signature-test" };
const callSid = `CA${"c".repeat(32)}`;

type Fields = Record<string, string | string[]>;

interface Hook {
  url: URL;
  fields: Fields;
  signature: string;
}

interface Incident {
  status: string;
  eta_minutes: number | null;
  second_look: string | null;
  attempts: { transcript?: { speaker: string; text: string }[] }[];
}

/** Signed by Twilio's own package. The fragment holds Twilio's retry policy, and is neither sent nor signed. */
function signed(address: string, own: Fields, { token = account.token, port = "" } = {}): Hook {
  const url = new URL(address);
  const fields = { AccountSid: account.sid, CallSid: callSid, CallStatus: "in-progress", To: "+14155550100", ...own };
  const spelling = url.origin + port + url.pathname + url.search;
  return { url, fields, signature: twilio.getExpectedTwilioSignature(token, spelling, fields) };
}

const actionIn = (twiml: string) => /action="(.*?)"/.exec(twiml)?.[1]?.replaceAll("&amp;", "&") ?? "";

const test = base.extend<{ callsApi: Awaited<ReturnType<typeof startCallsApi>> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  callsApi: async ({}, use) => {
    const callsApi = await startCallsApi(callSid);
    await use(callsApi);
    callsApi.stop();
  },
});

test("what Twilio's package signs is taken once, and nothing else is", async ({ callsApi, serve }) => {
  const service = await serve({
    config: twilioFor(["twilio"]),
    role: null,
    flags: ["--live", "--max-calls", "1", "--yes"],
    env: { TWILIO_ACCOUNT_SID: account.sid, TWILIO_AUTH_TOKEN: account.token, TWILIO_BASE_URL: callsApi.url },
  });
  const newest = async <Item>(list: string) =>
    (await service.get<{ items: [Item] }>(`/api/v1/${list}?limit=1`)).items[0];
  const head = () => newest<{ hash: string }>("ledger");
  const incident = async () =>
    service.get<Incident>(`/api/v1/incidents/${(await newest<{ id: string }>("incidents")).id}`);

  // As a proxy would pass it on: to loopback, with nothing left of the public origin.
  function send({ url, fields, signature }: Hook) {
    const pairs = Object.entries(fields).flatMap(([name, values]) => [values].flat().map((value) => [name, value]));
    return fetch(service.running.url + url.pathname + url.search, {
      method: "POST",
      headers: { "X-Twilio-Signature": signature },
      body: new URLSearchParams(pairs),
    });
  }

  const taken: Hook[] = [];
  async function deliver(hook: Hook) {
    const reply = await send(hook);
    const twiml = await reply.text();
    expect(reply.ok, twiml).toBe(true);
    taken.push(hook);
    return twiml;
  }

  async function expectNoChange(hooks: Hook[], statuses: number[]) {
    const before = await head();
    for (const hook of hooks) {
      expect(statuses, JSON.stringify(hook)).toContain((await send(hook)).status);
      expect(await head(), JSON.stringify(hook)).toEqual(before);
    }
  }

  await service.alert("Checkout is down");
  await expect.poll(() => callsApi.creates).toHaveLength(1);
  const addressOf = (field: string) => callsApi.creates[0]?.get(field) ?? "";
  expect(addressOf("Url")).toMatch(/^https:\/\/readback\.example\.com\/hooks\/twilio\/voice\?.*#rc=/);

  const said = ["Yes, this is Alice.", "Yes, I’m taking it.", "Ten minutes.", "Yes."] as const;
  await deliver(signed(addressOf("StatusCallback"), { CallStatus: "ringing" }));
  let twiml = await deliver(signed(addressOf("Url"), { AnsweredBy: "human", CalledCity: "SAN JOSÉ", CalledZip: "" }));
  twiml = await deliver(signed(actionIn(twiml), { SpeechResult: said[0] }, { port: ":443" }));
  twiml = await deliver(signed(actionIn(twiml), { SpeechResult: said[1] }));
  twiml = await deliver(signed(actionIn(twiml), { SpeechResult: said[2], Repeated: ["b", "a", "b", "Z"] }));

  // Only the answer to the read-back writes to the ledger, so this is where a forgery would show.
  const last = signed(actionIn(twiml), { SpeechResult: said[3] });
  const refusal = signed(actionIn(twiml), { SpeechResult: "No." });
  const forgeries = [
    signed(actionIn(twiml), last.fields, { token: "another-token" }),
    signed(actionIn(twiml), last.fields, { port: ":8443" }),
    { ...refusal, fields: last.fields },
    { ...last, fields: { ...last.fields, Digits: "1" } },
    { ...last, signature: "" },
    ...taken.map((earlier) => ({ ...earlier, url: last.url })),
  ];
  await expectNoChange(forgeries, [403]);
  await expectNoChange(taken, [200, 204]);
  expect(await incident()).toMatchObject({ status: "paging" });

  expect(await deliver(last)).toContain("<Hangup");
  await deliver(signed(addressOf("StatusCallback"), { CallStatus: "completed", CallDuration: "40" }));
  await expect.poll(async () => (await incident()).second_look).toMatch(/corroborated|unanswered/);
  await expectNoChange(taken, [200, 204]);

  const { attempts, ...verdict } = await incident();
  expect(verdict).toMatchObject({ status: "owned", eta_minutes: 10 });
  const heard = attempts.flatMap(({ transcript = [] }) => transcript).filter(({ speaker }) => speaker === "user");
  expect(heard.map(({ text }) => text)).toEqual(said);
  expect(callsApi.creates).toHaveLength(1);
});
