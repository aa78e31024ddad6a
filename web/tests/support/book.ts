import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { CampaignPlan, CampaignPreview, Practice, PracticeChange } from "../../src/appointments/types";
import type { Service } from "./service";

/** No people and no ladder. French calls need Twilio. */
export const practiceConfig = `
[twilio]
from = "+14155550190"
public_url = "https://readback.example.com"
`;

/** The last two digits of a number, which decide what its owner does in the sandbox. */
export const does = { decline: 91, notAnswer: 92, takeAnotherTime: 95, unknownResult: 98, ourFailure: 99 };

const allDay = { opens: "00:00", closes: "24:00" };

/** A practice's book, through the API, for whatever a test is not about. */
export class Book {
  constructor(
    private readonly service: Service,
    private readonly language: "en" | "fr",
  ) {}

  /** Never closed, so that the hour of the test does not matter, and far from the browser's zone. */
  open() {
    return this.change({
      name: "Studio Lumen",
      language: this.language,
      timezone: "Europe/Paris",
      country: "FR",
      hours: Array.from({ length: 7 }, () => [allDay]),
      calling_window: allDay,
      guide: { done: [], dismissed: true },
    });
  }

  change(change: PracticeChange) {
    return this.service.send("PATCH", "/api/v1/practice", change);
  }

  practice() {
    return this.service.get<Practice>("/api/v1/practice");
  }

  async day(ahead: number) {
    const today = Date.parse((await this.practice()).now.slice(0, 10));
    return new Date(today + ahead * 86_400_000).toISOString().slice(0, 10);
  }

  phone(ending: number) {
    return `${this.language === "fr" ? "+336399800" : "+141555501"}${ending}`;
  }

  async client(name: string, ending: number, { waiting = false, at = "" } = {}) {
    const { id } = await this.post<{ id: number }>("clients", { name, phone: this.phone(ending) });
    if (waiting) await this.service.send("PUT", `/api/v1/waiting-list/${id}`);
    if (at) await this.post("appointments", { client: id, start: at, minutes: 30 });
    return id;
  }

  /** Starts a campaign with the usual message, and opens its page. */
  async ring(clients: number[], about: Pick<CampaignPlan, "kind" | "slot">) {
    const { message } = await this.service.get<{ message: string }>(`/api/v1/campaign-draft?kind=${about.kind}`);
    const plan = { ...about, message, recipients: clients.map((client) => ({ client })) };
    const { approval } = await this.post<CampaignPreview>("campaign-preview", plan);
    const { id } = await this.post<{ id: number }>("campaigns", { ...plan, approval });
    await this.service.visit(`/book/campaigns/${id}`);
  }

  private async post<Reply>(path: string, data: object) {
    return JSON.parse(await this.service.send("POST", `/api/v1/${path}`, data)) as Reply;
  }
}

/** An empty Google calendar on loopback, whose owner consents at once. */
export async function startCalendar() {
  let status = 200;
  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? "", "http://127.0.0.1");
    if (pathname === "/consent") {
      const back = new URL(searchParams.get("redirect_uri") ?? "");
      back.search = new URLSearchParams({ state: searchParams.get("state") ?? "", code: "granted" }).toString();
      response.writeHead(303, { Location: back.href }).end();
      return;
    }
    const reply = pathname === "/token" ? { access_token: "a", refresh_token: "r" } : { items: [], nextSyncToken: "s" };
    response.writeHead(status, { "Content-Type": "application/json" }).end(JSON.stringify(reply));
  });
  // Unreferenced, so that a test that fails before it stops the server still ends.
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    config: `
[appointments.calendar]
kind = "google"
client_id = "readback"
url = "${url}"
consent_url = "${url}/consent"
token_url = "${url}/token"
`,
    answerWith: (next: number) => (status = next),
    stop: () => {
      server.close();
      server.closeAllConnections();
    },
  };
}
