import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "./support/fixtures";
import { button, expectAccessible, expectNoSidewaysScroll, group, phone, region } from "./support/page";
import { run } from "./support/program";

test.beforeEach(async ({ page }, { outputDir }) => {
  const file = join(outputDir, "replay.html");
  mkdirSync(outputDir, { recursive: true });
  run(["demo", "--html", file], outputDir);
  await page.goto(pathToFileURL(file).href);
});

test("one file plays three stories turn by turn, then the tamper check", async ({ page }) => {
  const verdict = region(page, "Verdict");
  const turns = region(page, "Call to Alice Okafor").getByRole("listitem");
  await expect(page.getByText("Alert at 03:00:00")).toBeVisible();
  await expect(turns).toHaveCount(1);
  await button(page, "Next turn").click();
  await expect(turns).toHaveCount(2);
  await button(page, "Play").click();
  await expect(turns.locator("mark").first()).toHaveText("Speaking");
  await button(page, "Pause").click();
  await expect(verdict).toBeHidden();
  await expect(group(page, "Readback reads")).toBeHidden();

  for (const owner of ["Alice Okafor", "Ben Mensah", "Carmen Ruiz"]) {
    await button(page, "Skip to the verdict").click();
    await expect(verdict).toContainText(`Acknowledged by ${owner}`);
    await button(page, "Continue").click();
  }

  await expect(region(page, "Verification")).toContainText("Verified");
  await button(page, "Tamper and reseal").click();
  await expect(region(page, "A forged copy")).toContainText(/Ben Mensah.*Alice Okafor.*Verification failed at record/);
  await expectAccessible(page);
});

test("the replay needs no other file, and fits a phone", async ({ page }) => {
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.setViewportSize(phone);
  await page.reload();
  await page.getByRole("navigation").getByRole("button").nth(1).click();
  await button(page, "Skip to the verdict").click();
  await expect(page.getByText("1 warning")).toBeVisible();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  expect(requests).toEqual([page.url()]);
});
