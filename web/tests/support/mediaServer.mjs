// Somebody else's Media Streams service, written on `ws` from Twilio's documents alone. It greets and replies after
// the delays in its path, /stream/GREETING_MS/REPLY_MS, and lists whatever a caller does that Twilio would not.
import { Buffer } from "node:buffer";
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createServer as createTlsServer } from "node:https";
import { performance } from "node:perf_hooks";
import process from "node:process";
import { text } from "node:stream/consumers";
import { clearTimeout, setTimeout } from "node:timers";
import { URL, URLSearchParams } from "node:url";
import twilio from "twilio";
import { WebSocketServer } from "ws";

const authToken = "peer-auth-token";
const [keyFile, certificateFile] = process.argv.slice(2);
const tickets = new Set();
const calls = new Map();
const seen = { violations: [], keys: "", deleted: 0, marks: {} };

const tone = (ms) => Buffer.from(Array.from({ length: ms * 8 }, (_, index) => (index % 16 < 8 ? 0xa0 : 0x20)));
const isLoud = (frame) => frame.some((byte) => (byte & 0x7f) < 0x60);

function converse(socket, request) {
  const [greetingMs, replyMs] = request.url.split("/").slice(2).map(Number);
  const must = (holds, rule) => holds || seen.violations.push(rule);
  let start, began, reply;
  let sequence = 0;
  let frames = 0;
  const send = (message) => socket.send(JSON.stringify({ ...message, streamSid: start.streamSid }));
  const markedAt = {};
  const play = (name, ms) => {
    markedAt[name] = performance.now();
    send({ event: "media", media: { payload: tone(ms).toString("base64") } });
    send({ event: "mark", mark: { name } });
  };
  const replyLater = () => {
    clearTimeout(reply);
    reply = setTimeout(play, replyMs, "reply", 300);
  };

  const handlers = {
    start(message) {
      start = message.start;
      began = performance.now();
      must(/^CA[0-9a-f]{32}$/.test(start.callSid) && /^MZ[0-9a-f]{32}$/.test(start.streamSid), "SIDs");
      must(start.mediaFormat.sampleRate === 8000 && start.mediaFormat.encoding === "audio/x-mulaw", "format");
      const { ticket } = start.customParameters;
      if (ticket && !tickets.delete(ticket)) return socket.close(4001);
      setTimeout(play, greetingMs, "greeting", 600);
    },
    media({ media }) {
      const frame = Buffer.from(media.payload, "base64");
      must(frame.length === 160 && media.track === "inbound", "frame");
      must(media.timestamp === String(frames * 20) && media.chunk === String(++frames), "chunk");
      if (isLoud(frame)) replyLater();
    },
    dtmf({ dtmf }) {
      seen.keys += dtmf.digit;
      send({ event: "clear" });
      replyLater();
    },
    mark({ mark }) {
      seen.marks[mark.name] = performance.now() - markedAt[mark.name];
    },
    stop() {
      const lasted = performance.now() - began;
      must(Math.abs(frames * 20 - lasted) < 500, "real time");
      calls.set(start.callSid, { hangup: { cause: "caller" }, billsec: String(Math.ceil(lasted / 1000)) });
    },
  };
  socket.on("message", (data, isBinary) => {
    const message = JSON.parse(data);
    must(!isBinary && (message.event === "connected") === (sequence === 0), "connected first");
    if (sequence > 0) must(message.sequenceNumber === String(sequence) && message.streamSid, "sequenceNumber");
    sequence += 1;
    handlers[message.event]?.(message);
  });
}

async function answer(request, response) {
  const url = new URL(request.url, `http://${request.headers.host}`);
  const json = (body) => response.writeHead(body ? 200 : 404).end(JSON.stringify(body));
  const call = url.searchParams.get("call");
  if (url.pathname === "/voice") {
    const fields = Object.fromEntries(new URLSearchParams(await text(request)));
    if (!twilio.validateRequest(authToken, request.headers["x-twilio-signature"], url.href, fields)) return json();
    const ticket = randomUUID();
    tickets.add(ticket);
    const twiml = new twilio.twiml.VoiceResponse();
    twiml
      .connect()
      .stream({ url: `ws://${url.host}/stream/100/300` })
      .parameter({ name: "ticket", value: ticket });
    return response.end(twiml.toString());
  }
  if (request.method === "DELETE") return json(calls.delete(call) && ++seen.deleted);
  if (url.pathname === "/cdr") return json({ data: calls.has(call) ? [calls.get(call)] : [] });
  json(url.pathname === "/seen" ? seen : calls.get(call));
}

const server = keyFile
  ? createTlsServer({ key: readFileSync(keyFile), cert: readFileSync(certificateFile) })
  : createServer(answer);
new WebSocketServer({ server }).on("connection", converse);
server.listen(0, "127.0.0.1", () => process.stdout.write(`${server.address().port}\n`));
