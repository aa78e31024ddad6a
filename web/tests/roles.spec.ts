import { expect, test } from "./support/fixtures";
import { button, goTo, heading, region, row } from "./support/page";
import { start } from "./support/program";
import { nobodyAnswers } from "./support/team";

test("a viewer sees an incident and its inbox item, and is offered no action", async ({ page, serve }) => {
  const service = await serve({ role: "viewer", config: nobodyAnswers });
  const buttons = page.getByRole("main").getByRole("button");
  await service.openIncident("Checkout is down");
  await expect(region(page, "Verdict")).toContainText("Nobody took it");
  await expect(buttons).toHaveCount(0);

  await goTo(page, "Inbox");
  await expect(row(page, "Nobody took an incident")).toBeVisible();
  await expect(buttons).toHaveCount(0);

  await goTo(page, "Incidents");
  await expect(row(page, "Checkout is down")).toBeVisible();
  await expect(buttons).toHaveCount(0);
});

test("an operator has no settings", async ({ page, serve }) => {
  await (await serve()).visit("/settings");
  await expect(page.getByText("There is no such page")).toBeVisible();
  await expect(page.getByRole("link", { name: "Settings" })).toBeHidden();
});

test("a read-only demo needs no sign-in, and offers no change", async ({ page }) => {
  const showing = await start(["demo", "--serve", "--read-only"]);
  try {
    await page.goto(showing.url);
    await expect(heading(page)).toHaveText("Incidents");
    await expect(page.getByText("Read-only")).toBeVisible();
    await expect(button(page, "Send a test alert")).toBeHidden();
    await goTo(page, "On call");
    await expect(button(page, "Today")).toBeVisible();
    await expect(button(page, "Add an override")).toBeHidden();
  } finally {
    await showing.stop();
  }
});
