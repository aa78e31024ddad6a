import { expect, type Page } from "@playwright/test";
import { adminToken, type Running } from "./program";

export const password = "correct horse battery";

/** A running `readback serve`, with short cuts through its API for whatever a test is not about. */
export class Service {
  constructor(
    readonly running: Running,
    private readonly page: Page,
  ) {}

  async get<Body>(path: string) {
    const reply = await fetch(this.running.url + path, { headers: { Authorization: `Bearer ${adminToken}` } });
    expect(reply.ok, path).toBe(true);
    return (await reply.json()) as Body;
  }

  /** Gives the reply's text. */
  async send(method: string, path: string, data: object = {}, token = adminToken) {
    const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
    const reply = await fetch(this.running.url + path, { method, headers, body: JSON.stringify(data) });
    const text = await reply.text();
    expect(reply.ok, text).toBe(true);
    return text;
  }

  async post(path: string, data?: object, token?: string) {
    await this.send("POST", path, data, token);
  }

  alert(title: string, fields: object = {}) {
    return this.post("/hooks/alerts/generic", { id: title, title, ...fields });
  }

  addUser(role: string) {
    return this.post("/api/v1/users", { name: `the-${role}`, password, role });
  }

  async signInAs(role: string) {
    await this.addUser(role);
    const reply = await this.page.request.post(`${this.running.url}/api/v1/session`, {
      data: { name: `the-${role}`, password },
    });
    await expect(reply).toBeOK();
  }

  async visit(path: string) {
    await this.page.goto(this.running.url + path);
  }

  /** Fires an alert, and opens its incident as a user would. */
  async openIncident(title: string, fields: object = {}) {
    await this.alert(title, fields);
    await this.visit("/incidents");
    await this.page.getByRole("main").getByRole("listitem").getByRole("link").first().click();
  }
}
