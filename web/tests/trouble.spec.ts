import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, test as base } from "./support/fixtures";
import { button, expectAccessible, goTo, heading, region } from "./support/page";
import type { Service } from "./support/service";

// Live mode, with a budget of one call, against a loopback carrier that answers everything with one status.
const test = base.extend<{ serveLive: (carrierStatus: number) => Promise<Service> }>({
  serveLive: async ({ serve }, use) => {
    const carrier = createServer();
    await once(carrier.listen(0, "127.0.0.1"), "listening");
    const { port } = carrier.address() as AddressInfo;
    await use((status) => {
      carrier.on("request", (_, reply) => reply.writeHead(status).end("{}"));
      const env = { CALLE_API_KEY: "not-a-real-key", CALLE_BASE_URL: `http://127.0.0.1:${port}` };
      return serve({ flags: ["--live", "--max-calls", "1", "--yes"], env });
    });
    carrier.close();
    carrier.closeAllConnections();
  },
});

test("live mode says so, has no sandbox tools, and shows a stall on every screen", async ({ page, serveLive }) => {
  const service = await serveLive(401);
  await service.openIncident("Checkout is down");
  await expect(page.getByText("LIVE", { exact: true })).toBeVisible();
  await expect(region(page, "Verdict")).toContainText("Stalled on our side");
  await expectAccessible(page);

  await goTo(page, "Ledger");
  await expect(button(page, "Verify")).toBeVisible();
  await expect(button(page, "Tamper and reseal")).toBeHidden();
  await page.getByRole("link", { name: "1 incident is stalled" }).click();
  await expect(page.getByRole("link", { name: "Checkout is down" })).toBeVisible();
  await expect(button(page, "Send a test alert")).toBeHidden();
});

test("a spent budget shows", async ({ page, serveLive }) => {
  // A call that may have rung counts against the budget.
  const service = await serveLive(500);
  await service.openIncident("Checkout is down");
  await expect(page.getByText("The call budget is spent")).toBeVisible();
  await expect(page.getByText("1 of 1 calls in 24 hours")).toBeVisible();
});

test("old data is called old when the server goes away", async ({ page, serve }) => {
  const service = await serve();
  await service.openIncident("Checkout is down");
  await expect(heading(page)).toHaveText("Checkout is down");
  await service.running.stop();
  await expect(page.getByText(/The server does not answer. What you see dates from \d\d:/)).toBeVisible();
  await expect(heading(page)).toHaveText("Checkout is down");
});
