import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { button, expectAccessible, expectNoSidewaysScroll, heading, phone, region } from "./support/page";

const screens = [
  { en: "On call", fr: "Astreinte", ready: ".fc-event" },
  { en: "Response times", fr: "Délais de réponse", ready: ".recharts-bar" },
  { en: "Review", fr: "Revue", ready: "li" },
  { en: "Voice line", fr: "Ligne vocale", ready: "li" },
  { en: "Probes", fr: "Sondes", ready: "[data-result]" },
  { en: "Inbox", fr: "À traiter", ready: "li" },
  { en: "Ledger", fr: "Registre", ready: "li" },
  { en: "Settings", fr: "Réglages", ready: "li" },
  { en: "Incidents", fr: "Incidents", ready: "li" },
];

/** Opens each screen, then an owned incident, and checks each once its data is there. */
async function tour(page: Page, language: "en" | "fr", check: (page: Page) => Promise<void>) {
  const main = page.getByRole("main");
  await expect(heading(page)).toHaveText("Incidents");
  for (const screen of screens) {
    if (await button(page, "Menu").isVisible()) await button(page, "Menu").click();
    await page.getByRole("navigation").getByRole("link", { name: screen[language] }).click();
    await expect(heading(page)).toHaveText(screen[language]);
    await expect(main.locator(screen.ready).first()).toBeVisible();
    await check(page);
  }
  await main.locator("li:has([data-tone=good]) a").first().click();
  await expect(main.locator("mark").first()).toBeVisible();
  await check(page);
}

test("every screen is accessible, in light and in dark", async ({ page, demo }) => {
  await page.goto(demo.link);
  await tour(page, "en", expectAccessible);
});

test.describe("on a French phone", () => {
  test.use({ locale: "fr-FR", viewport: phone });

  test("every screen is in French and fits", async ({ page, demo }) => {
    await page.goto(demo.link);
    await expect(page.getByText("BAC À SABLE")).toBeVisible();
    await tour(page, "fr", expectNoSidewaysScroll);
    await expect(page.locator("html")).toHaveAttribute("lang", "fr");
    await expect(region(page, "Verdict")).toContainText("Acquitté par");
    await expect(page.getByRole("main")).not.toContainText("They took it");
    await expectAccessible(page);

    await page.getByRole("link", { name: "Tous les incidents" }).click();
    await page.getByRole("combobox", { name: "Filtrer par état" }).selectOption("Résolu");
    await expect(page.getByText(/^1–20 sur/)).toBeVisible();
  });
});

test("a chosen language and colour scheme outlast a reload", async ({ page, demo }) => {
  await page.goto(demo.link);
  await expect(heading(page)).toHaveText("Incidents");
  await button(page, "Switch to dark").click();
  await button(page, "Français").click();
  await page.reload();
  await expect(button(page, "Passer en mode clair")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-mantine-color-scheme", "dark");
});

test("the first load is under 300 KB", async ({ page, demo }) => {
  await page.goto(demo.link);
  await expect(page.getByRole("main").getByRole("listitem").first()).toBeVisible();
  const bytes = await page.evaluate(async () => {
    await document.fonts.ready;
    const loads = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
    const files = (loads as PerformanceResourceTiming[]).filter(({ name }) => !name.includes("/api/"));
    return files.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
  });
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThan(300_000);
});
