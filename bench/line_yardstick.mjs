// The usual way on Node's `ws`, for line.py to measure.
//   relay MODEL_URL   carries streams to a model and back, and prints its own address
//   ring URL CALLS    sends frames on that many streams for 10 s, and prints how late they were at p99
import { createRequire } from "node:module";

const { WebSocket, WebSocketServer } = createRequire(new URL("../web/package.json", import.meta.url))("ws");
const [job, url, calls] = process.argv.slice(2);

const decoded = Int16Array.from({ length: 256 }, (_, code) => {
  const size = ((((~code & 15) << 3) + 132) << ((~code >> 4) & 7)) - 132;
  return code & 128 ? size : -size;
});

function encode(sample) {
  const size = Math.min(Math.abs(sample) + 132, 32767);
  const segment = 24 - Math.clz32(size);
  return ~((sample < 0 ? 128 : 0) | (segment << 4) | ((size >> (segment + 3)) & 15));
}

function relay(caller) {
  const model = new WebSocket(url + "/ws/google.ai.generativelanguage.v1beta.GenerativeService.BidiGenerateContent");
  caller.on("message", (text) => {
    const { media } = JSON.parse(text);
    if (!media) return;
    const pcm = Int16Array.from(Buffer.from(media.payload, "base64"), (code) => decoded[code]);
    const audio = { mimeType: "audio/pcm;rate=8000", data: Buffer.from(pcm.buffer).toString("base64") };
    model.send(JSON.stringify({ realtimeInput: { audio } }));
  });
  model.on("message", (text) => {
    const pcm = Buffer.from(JSON.parse(text).serverContent.modelTurn.parts[0].inlineData.data, "base64");
    const audio = Buffer.alloc(pcm.length / 6);
    for (let at = 0; at < audio.length; at++)
      audio[at] = encode((pcm.readInt16LE(at * 6) + pcm.readInt16LE(at * 6 + 2) + pcm.readInt16LE(at * 6 + 4)) / 3);
    caller.send(JSON.stringify({ event: "media", streamSid: "MZ1", media: { payload: audio.toString("base64") } }));
  });
  for (const socket of [caller, model]) socket.on("error", () => {});
}

async function ring(index, late) {
  await new Promise((go) => setTimeout(go, index * 4.8));
  const socket = new WebSocket(url);
  await new Promise((go) => socket.on("open", go));
  socket.on("message", (text) => JSON.parse(text));
  const start = { callSid: "CA1", streamSid: "MZ1", mediaFormat: {}, customParameters: {} };
  socket.send(JSON.stringify({ event: "start", start }));
  const began = performance.now();
  for (let chunk = 1; chunk <= 500; chunk++) {
    await new Promise((go) => setTimeout(go, began + chunk * 20 - performance.now()));
    late.push(performance.now() - began - chunk * 20);
    socket.send(JSON.stringify({ event: "media", media: { chunk, payload: Buffer.alloc(160, 255).toString("base64") } }));
  }
  socket.close();
}

if (job === "relay") {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 }, () => console.log(`ws://127.0.0.1:${server.address().port}`));
  server.on("connection", relay);
} else {
  const late = [];
  await Promise.all(Array.from({ length: Number(calls) }, (_, index) => ring(index, late)));
  console.log(late.sort((one, other) => one - other)[Math.floor(late.length * 0.99)]);
}
