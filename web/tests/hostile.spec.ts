import { expect, test } from "./support/fixtures";
import { expectNoSidewaysScroll, heading, phone, region } from "./support/page";
import { call } from "./support/team";

const markup = "<img src=x onerror=alert(1)><script>alert(2)</script>";

test("hostile text in an alert and in a transcript stays text", async ({ page, serve }) => {
  const says = [`Speaking. ${markup}`, "No, I can't. \u202Eti ekat lliw I"];
  const service = await serve({ config: call("alice", { says }) + call("ben", { says }) });
  await page.setViewportSize(phone);
  await service.openIncident(`${markup} {{name}} $t(common.close)`, {
    summary: `${markup} \u202Egnp.exe ${"W".repeat(200)}`,
    severity: "constructor",
    service: "<b>shop</b>",
    link: "javascript:alert(3)",
    facts: { [markup]: markup },
  });

  await expect(heading(page)).toHaveText(`${markup} {{name}} $t(common.close)`);
  await expect(region(page, "Call to Alice Okafor")).toContainText(`Speaking. ${markup}`);
  const alerts = region(page, "1 alert");
  await expect(alerts).toContainText("javascript:alert(3)");
  await expect(alerts.getByRole("link")).toHaveCount(0);

  const main = page.getByRole("main");
  await expect(main).toContainText("constructor<b>shop</b>");
  await expect(main.locator("img, script, b")).toHaveCount(0);
  await expect(main).toContainText("ti ekat lliw I");
  expect(await main.textContent()).not.toContain("\u202E");
  await expectNoSidewaysScroll(page);
});

test("a web link is named by the host that it leads to", async ({ page, serve }) => {
  const link = "https://status.example.com@other.example.com/graph";
  await (await serve()).openIncident("Checkout is down", { link });
  const anchor = region(page, "1 alert").getByRole("link");
  await expect(anchor).toHaveText("Open on other.example.com");
  await expect(anchor).toHaveAttribute("rel", "noopener noreferrer");
});
