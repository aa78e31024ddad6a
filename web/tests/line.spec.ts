import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { briefly, callFromOutside, exchange, nightly, tenant } from "./support/line";
import {
  button,
  expectAccessible,
  expectNoSidewaysScroll,
  goTo,
  group,
  heading,
  phone,
  region,
  row,
} from "./support/page";
import { expectTranslated } from "./support/translation";

const link = (page: Page, name: string) => page.getByRole("main").getByRole("link", { name });
const steps = (page: Page, name: string) => page.getByRole("table", { name }).getByRole("rowheader");
const serviceSteps = ["Session created", "Model ready", "Model’s first message", "First audio sent"];

/** How far from the left a lane's first sound is drawn, in columns. */
const onsetIn = async (page: Page, name: string) => {
  const points = await page.getByRole("img", { name, exact: true }).locator("polygon").getAttribute("points");
  return (points ?? "").split(" ").findIndex((point) => Number(point.split(",")[1]) < -3);
};

test("a run has its figures, a waveform that plays and seeks, and a waterfall for each call", async ({
  page,
  serve,
}) => {
  const service = await serve({
    role: "viewer",
    config: tenant("north", "North", "synthetic = true") + nightly("north") + exchange("Are you open", "Yes."),
    files: { "north.toml": `warm_calls = 1\n[readback]\ntenant = "north"\n${briefly("Are you open")}` },
  });
  await service.visit("/line/probes");
  await expect(row(page, "north")).toContainText("Running");
  await expect(row(page, "north")).toContainText(/Next run.*Pass$/);
  await expect(button(page, "Run now")).toHaveCount(0);

  await link(page, "north").click();
  for (const chart of ["Greeting", "Reply"]) {
    await expect(region(page, chart).locator(".recharts-line-dot")).toHaveCount(2);
  }
  await expectAccessible(page);

  await region(page, "History").getByRole("link").click();
  await expect(page.getByText("a working path, not a good conversation")).toHaveCount(1);
  await expect(group(page, "Reply")).toContainText(/\dms.*Warm: [\d,]+ms/);
  for (const call of ["First call", "Warm call 1"]) {
    await expect(steps(page, call)).toHaveText([
      "Token or webhook",
      "Connection",
      ...serviceSteps,
      "First sound heard",
    ]);
  }

  // The service greets before the caller speaks, which tells the channels apart.
  const greets = await onsetIn(page, "Service");
  expect(greets).toBeGreaterThanOrEqual(0);
  expect(await onsetIn(page, "Caller")).toBeGreaterThan(greets);

  const slider = page.getByRole("slider");
  const heardAt = () => page.locator("audio").evaluate((audio: HTMLAudioElement) => audio.currentTime);
  await slider.click();
  expect(await heardAt()).toBeCloseTo(Number(await slider.getAttribute("max")) / 2000, 1);
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  expect(await heardAt()).toBe(1);
  await page.getByRole("button", { name: "Greeting after" }).click();
  await expect(slider).toHaveValue("0");
  await button(page, "Play").click();
  await expect.poll(async () => Number(await slider.inputValue())).toBeGreaterThan(100);
  await slider.press("Space");
  await expect(button(page, "Play")).toBeVisible();
  await expectAccessible(page);
});

test("a silent line fails, the inbox leads to it, and an operator runs it again", async ({ page, serve }) => {
  const service = await serve({
    config: tenant("mute", "Mute", 'synthetic = true\nfault = "silent_audio"') + nightly("mute-2.1"),
    files: {
      "mute-2.1.toml": `[readback]\ntenant = "mute"\n[[turns]]\npress = "1"\n[waits]\ngreeting_ms = 500\nquiet_ms = 300`,
    },
  });
  await service.visit("/inbox");
  await row(page, "A probe failed").getByRole("link", { name: "Open the probe" }).click();
  await page.reload();
  const runs = region(page, "History").getByRole("listitem");
  await expect(runs).toHaveText([/Greeting: Missing.*Audio · .+Fail$/]);
  await button(page, "Run now").click();
  await button(page.getByRole("status"), "Close").click();
  await expect(runs).toHaveCount(2);

  await runs.getByRole("link").first().click();
  await expect(group(page, "Greeting")).toHaveText("GreetingMissing");
  await expect(page.getByRole("row", { name: "First sound heard" })).toContainText("Missing");
  expect(await onsetIn(page, "Service")).toBe(-1);

  await button(page, "Français").click();
  await expect(page.getByRole("main")).not.toContainText("The caller heard nothing");
  await expectTranslated(page, "fr");
});

test("a call's card leads to its redacted record, and audio alone is no pass", async ({ page, serve }) => {
  const markup = "<img src=x onerror=alert(1)>";
  const rule = `[[line.tenants.rules]]\nid = "dosage"\nphrases = ["dose"]\nsay = "No."`;
  const service = await serve({ config: tenant("shop", markup, rule) + exchange("Dose 500", "Yes.") });
  callFromOutside(service, "shop", "Dose 500");

  await service.visit("/inbox");
  await row(page, "The line took a call").getByRole("link", { name: "Open the call" }).click();
  await expect(heading(page)).toHaveText(`Call to ${markup}`);
  await expect(row(region(page, "Transcript"), "Caller")).toContainText("Dose [number]");
  await expect(row(region(page, "Transcript"), "Fixed words")).toContainText("No.");
  await expect(steps(page, "Timeline")).toHaveText(serviceSteps);
  await expect(page.getByRole("main").locator("img")).toHaveCount(0);
  await expectAccessible(page);

  await link(page, "All calls").click();
  await expect(row(page, "The caller hung up")).toContainText(/\ds.*Screened: dosage.*Archived/);
  await link(page, "All tenants").click();
  await expect(row(page, markup)).toContainText("1 call");

  await goTo(page, "Probes");
  await expect(row(page, "outside")).toContainText(/Not scheduled.*Audio only$/);
  await expect(page.getByRole("main").locator("[data-tone=good]")).toHaveCount(0);
  await link(page, "Last run").click();
  await expect(page.getByText("this is not a full pass")).toBeVisible();
  await expect(page.getByRole("main").locator("[data-tone=good]")).toHaveCount(0);
});

test("a service with no line says how to get one", async ({ page, serve }) => {
  const service = await serve();
  await service.visit("/line");
  await expect(page.getByText("[[probes]]")).toBeVisible();
  await goTo(page, "Voice line");
  await expect(page.getByText("[[line.tenants]]")).toBeVisible();
});

test.describe("on a French phone", () => {
  test.use({ locale: "fr-FR", viewport: phone });

  test("each screen is in French and fits, a load test's too", async ({ page, serve }) => {
    const service = await serve({
      config: tenant("nord", "Clinique Nord", 'locale = "fr-FR"') + exchange("Allo", "Oui."),
    });
    callFromOutside(service, "nord", "Allo", ["--calls", "2"]);
    const check = async (ready: string) => {
      await expect(page.getByRole("main").getByText(ready).first()).toBeVisible();
      await expectNoSidewaysScroll(page);
      await expectTranslated(page, "fr");
    };
    const openFirst = () => page.getByRole("main").getByRole("listitem").getByRole("link").first().click();
    await service.visit("/line/probes");
    await check("Audio seulement");
    await openFirst();
    await check("Test de charge");
    await openFirst();
    await check("Appelant");
    await expect(group(page, "Appels simultanés")).toHaveText("Appels simultanés20 échec");
    await expect(group(page, "Accueil")).toContainText("95e centile");
    await service.visit("/line/tenants");
    await check("2 appels");
    await openFirst();
    await check("L’appelant a raccroché");
    await openFirst();
    await check("Transcription");
  });
});
