import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { button, heading, region, row } from "./support/page";
import { nobodyAnswers } from "./support/team";

async function tabTo(page: Page, target: Locator) {
  for (let presses = 0; presses < 15; presses++) {
    await page.keyboard.press("Tab");
    if (await target.evaluate((element) => element === document.activeElement)) break;
  }
  await expect(target).toBeFocused();
}

test("an incident is found and acknowledged with the keyboard alone", async ({ page, serve }) => {
  const service = await serve({ config: nobodyAnswers });
  await service.alert("Checkout is down");
  await service.visit("/incidents");
  await expect(row(page, "Nobody took it")).toBeVisible();

  await page.keyboard.press("Tab");
  await expect(page.getByRole("link", { name: "Skip to the content" })).toBeFocused();
  await page.keyboard.press("Enter");
  await tabTo(page, page.getByRole("link", { name: "Checkout is down" }));
  await page.keyboard.press("Enter");
  await expect(heading(page)).toHaveText("Checkout is down");
  await expect(page.getByRole("main")).toBeFocused();

  const opener = button(page, "Acknowledge by hand");
  const person = page.getByLabel("Who took it");
  await tabTo(page, opener);
  await page.keyboard.press("Enter");
  await expect(person).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(opener).toBeFocused();

  await page.keyboard.press("Enter");
  await expect(person).toBeFocused();
  await page.keyboard.type("Ben");
  await page.keyboard.press("Tab");
  await page.keyboard.type("He wrote in the channel.");
  await tabTo(page, button(page, "Acknowledge"));
  await page.keyboard.press("Enter");
  await expect(region(page, "Verdict")).toContainText("Confirmed by hand for Ben Mensah");
});
