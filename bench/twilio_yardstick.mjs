// The usual way to answer Twilio, for twilio.py to measure: its own package, and a synced line for each turn.
// It has no framework and judges nothing, and its syncs do not block other requests.
import { open } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { text } from "node:stream/consumers";

const twilio = createRequire(new URL("../web/package.json", import.meta.url))("twilio");

const [publicUrl, journalPath] = process.argv.slice(2);
const journal = await open(journalPath, "a");
const questions = ["Is this the person on call?", "Are you taking it?", "In how many minutes?", "Is that right?"];

function twimlAfter({ searchParams }) {
  const turn = Number(searchParams.get("turn"));
  const twiml = new twilio.twiml.VoiceResponse();
  twiml.say(questions[turn] ?? "That is recorded.");
  const action = `${publicUrl}/voice?call=${searchParams.get("call")}&turn=${turn + 1}`;
  if (turn < questions.length) twiml.gather({ input: "dtmf speech", action });
  else twiml.hangup();
  return twiml.toString();
}

const server = createServer({ keepAliveTimeout: 60_000 }, async (request, response) => {
  const url = new URL(publicUrl + request.url);
  const fields = Object.fromEntries(new URLSearchParams(await text(request)));
  if (!twilio.validateRequest(process.env.TWILIO_AUTH_TOKEN, request.headers["x-twilio-signature"], url.href, fields))
    return response.writeHead(403).end();
  await journal.write(`${JSON.stringify(fields)}\n`);
  await journal.sync();
  if (url.pathname === "/status") return response.writeHead(204).end();
  response.setHeader("Content-Type", "text/xml").end(twimlAfter(url));
});
server.listen(0, "127.0.0.1", () => console.log(server.address().port));
