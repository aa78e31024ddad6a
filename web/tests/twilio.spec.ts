import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { button, confirm, expectAccessible, expectNoSidewaysScroll, group, phone, region, row } from "./support/page";
import { call, twilioFor } from "./support/team";

const recorded = twilioFor(["twilio"], "record = true");
const callToAlice = (page: Page) => region(page, "Call to Alice Okafor");

test("key presses show as keycaps, and the read-back stands in for a carrier's claim", async ({ page, serve }) => {
  const keyed = call("alice", { says: ["Speaking.", "[keypad 1]", "[keypad 10#]", "[keypad 1]"] });
  await (await serve({ config: recorded + keyed })).openIncident("Checkout is down");

  await expect(region(page, "Verdict")).toContainText("On their keypad, with an ETA of 10 minutes.");
  const alice = callToAlice(page);
  await expect(alice).toContainText("via Twilio");
  await expect(alice.locator("kbd")).toHaveText(["1", "1", "0", "#", "1"]);
  await expect(row(alice, "Commitment").locator("kbd")).toHaveText(["1"]);
  await expect(row(alice, "Pressed10#")).toContainText("ETA");
  await expect(page.getByRole("main")).not.toContainText("[keypad");
  await expect(group(alice, "Their answer to the read-back")).toContainText("Takes it · 10 minutes");
  await expect(group(alice, "Second look")).toContainText("From Twilio’s own record of the call");
  await expect(alice).not.toContainText("The agent said that");
  await expectAccessible(page);
  await page.setViewportSize(phone);
  await expectNoSidewaysScroll(page);
});

test("a recording is fetched when asked for, plays, and is said to be gone once erased", async ({ page, serve }) => {
  const downloads: string[] = [];
  page.on("request", (request) => {
    if (request.url().includes("/api/v1/recordings/")) downloads.push(request.url());
  });
  const service = await serve({ config: recorded });
  await service.openIncident("Checkout is down");
  await expect(region(page, "Timeline")).toContainText("Recording saved");
  expect(downloads).toEqual([]);

  await page.setViewportSize(phone);
  await button(page, "Play the call").click();
  const audio = callToAlice(page).locator("audio");
  await expect.poll(() => audio.evaluate(({ duration }: HTMLAudioElement) => duration)).toBeGreaterThan(0);
  await expect.poll(() => audio.evaluate(({ currentTime }: HTMLAudioElement) => currentTime)).toBeGreaterThan(0);
  await expectNoSidewaysScroll(page);

  service.running.beside(["erase", "alice", "--sandbox"]);
  await expect(page.getByText("The recording has been deleted.")).toBeVisible();
  await expect(page.locator("audio")).toHaveCount(0);
  await expect(region(page, "Timeline")).toContainText("Recording deleted");
  expect(downloads).toHaveLength(1);
});

test("a viewer is told why there is no player", async ({ page, serve }) => {
  await (await serve({ config: recorded, role: "viewer" })).openIncident("Checkout is down");
  await expect(callToAlice(page)).toContainText("playing it takes the operator role");
  await expect(button(page, "Play the call")).toBeHidden();
});

test("a call says why an earlier carrier was passed over", async ({ page, serve }) => {
  const config = twilioFor(["twilio", "calle"], 'countries = ["FR"]');
  await (await serve({ config })).openIncident("Checkout is down");
  await expect(callToAlice(page)).toContainText(/via CALL-E.*Not via Twilio: US is not in twilio\.countries/);
  await expect(group(page, "The carrier claims")).toBeVisible();
  await expect(region(page, "Timeline")).toContainText("via CALL-E, not Twilio · US is not in twilio.countries");
});

test("a missed call is followed by a text, and the person rings back", async ({ page, serve }) => {
  const missed = call("alice", { pickup: "no_answer", rings_back_after_seconds: 5 }) + call("ben", { pickup: "busy" });
  const service = await serve({ config: twilioFor(["twilio"], 'texts = "all"') + missed });
  await service.openIncident("Checkout is down");
  await expect(callToAlice(page)).toContainText(/Texted at [\d:]+: We tried to reach you/);
  await expect(region(page, "Alice Okafor rang back")).toContainText("Acknowledged");
  await expect(region(page, "Timeline")).toContainText(/Texted Alice Okafor.*Alice Okafor rang back/);

  await service.visit("/ledger");
  await expect(row(page, "Texted Alice Okafor")).toContainText("We tried to reach you");
});

test("the bridge's transcript corroborates one call and contradicts another", async ({ page, serve }) => {
  const config =
    twilioFor(["bridge"], 'bridge.number = "+14155550191"') + call("alice", { quirks: ["bridge_differs"] });
  await (await serve({ config })).openIncident("Checkout is down");
  await expect(callToAlice(page)).toContainText("via the bridge");
  await expect(group(callToAlice(page), "Second look")).toContainText(/made on the bridge.*Contradicted/);
  await expect(region(page, "Call to Ben Mensah")).toContainText("A second carrier’s own transcript");
});

test("a STOP ends calls and texts", async ({ page, serve }) => {
  const stop = call("alice", { pickup: "no_answer", texts_back: "STOP" });
  const service = await serve({ config: twilioFor(["twilio"], 'texts = "all"') + stop });
  await service.alert("Checkout is down");
  await service.visit("/on-call");
  const alice = row(region(page, "People"), "Alice Okafor");
  await expect(alice).toContainText(/Opted out.*No texts/);
  await button(alice, "Opt back in").click();
  await confirm(page, "Opt back in");
  await expect(alice).not.toContainText("No texts");
});

test("somebody who refuses only texts is not shown as out of reach", async ({ page, serve }) => {
  // It takes an unsubscription that only Twilio knows of, which no script can play.
  await page.route("**/api/v1/people?*", async (route) => {
    const people = await (await route.fetch()).text();
    await route.fulfill({ body: people.replace('"opted_out_of":[]', '"opted_out_of":["texts"]') });
  });
  await (await serve()).visit("/on-call");
  const alice = row(region(page, "People"), "Alice Okafor");
  await expect(alice).toContainText("No texts");
  await expect(page.getByText("Opted out")).toHaveCount(0);
  await button(alice, "Opt back in").click();
  await expect(page.getByRole("dialog")).toContainText("Text Alice Okafor again?");
});
