import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

/** Twilio's Calls API on loopback, with room for one call, which is always under way. */
export async function startCallsApi(sid: string) {
  const creates: URLSearchParams[] = [];
  const server = createServer((request, response) => {
    void text(request).then((form) => {
      const creating = request.method === "POST" && request.url?.endsWith("/Calls.json");
      if (creating) creates.push(new URLSearchParams(form));
      response.writeHead(creating ? 201 : 200, { "Content-Type": "application/json" });
      response.end(JSON.stringify({ sid, status: creating ? "queued" : "in-progress" }));
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    creates,
    stop: () => {
      server.close();
      server.closeAllConnections();
    },
  };
}
