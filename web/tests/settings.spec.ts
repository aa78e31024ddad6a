import { expect, test } from "./support/fixtures";
import { button, confirm, expectAccessible, region, row } from "./support/page";
import { password } from "./support/service";

test("an admin adds a user and removes them", async ({ page, serve }) => {
  await (await serve({ role: "admin" })).visit("/settings");
  await button(page, "Add a user").click();
  await page.getByLabel("Name").fill("maria");
  await page.getByLabel("Password").fill(password);
  await page.getByRole("radio", { name: "Operator" }).check();
  await expectAccessible(page);
  await confirm(page, "Add");
  await expect(row(page, "maria")).toContainText("Operator");

  await button(page, "Remove maria").click();
  await confirm(page, "Remove");
  await expect(row(page, "maria")).toBeHidden();
});

test("a token is shown once, works, and is revoked", async ({ page, serve }) => {
  const service = await serve({ role: "admin" });
  const tokens = region(page, "API tokens");
  await service.visit("/settings");
  await button(page, "Create a token").click();
  await page.getByLabel("Name").fill("grafana");
  await confirm(page, "Create");
  const secret = await tokens.locator("pre").innerText();
  const send = () => service.post("/hooks/alerts/generic", { id: "db", title: "The database is down" }, secret);
  await send();

  await page.reload();
  await expect(row(tokens, "grafana")).toContainText("Alerts only");
  await expect(tokens).not.toContainText(secret);

  await button(page, "Revoke grafana").click();
  await confirm(page, "Revoke");
  await expect(tokens).toContainText("No tokens yet");
  await expect(send()).rejects.toThrow("unauthorized");
});

test("a sender's recipe names this server, and is copied", async ({ page, context, serve }) => {
  const service = await serve({ role: "admin" });
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await service.visit("/settings");
  await page.getByRole("tab", { name: "PagerDuty Events" }).click();
  await button(page, "Copy").click();
  await expect(button(page, "Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${service.running.url}/v2/enqueue`);
});
