import { expect, test } from "./support/fixtures";
import { button, confirm, expectAccessible, goTo, group, region, row } from "./support/page";
import { call, nobodyAnswers } from "./support/team";

test("a test alert is acknowledged, worked on and resolved", async ({ page, serve }) => {
  const config = call("alice", { says: ["Speaking.", "Yes, I'm taking it.", "Give me ten minutes.", "That's right."] });
  // The countdown must follow the server's clock, whatever the browser's says.
  await page.clock.setSystemTime("2020-01-01T00:00:00Z");
  await (await serve({ config })).visit("/");
  await expect(page.getByText("All quiet")).toBeVisible();
  await button(page, "Send a test alert").last().click();
  await confirm(page, "Send");
  await page.getByRole("link", { name: "Checkout is returning errors" }).click();

  const verdict = region(page, "Verdict");
  await expect(verdict).toContainText("Acknowledged by Alice Okafor");
  await expect(verdict).toContainText("Corroborated by a second look");
  const quotes = region(page, "Call to Alice Okafor").locator("mark");
  await expect(quotes).toHaveText([/Speaking/, /taking it/, /ten minutes/]);
  expect(await quotes.evaluateAll((marks) => marks.map((mark) => mark.getAttribute("title")))).toEqual([
    "Identity",
    "Commitment",
    "ETA",
  ]);

  const countdown = page.getByRole("timer").locator("time");
  await expect(countdown).toHaveText(/^(10:00|9:\d\d)$/);
  await expect(countdown).not.toHaveText(await countdown.innerText());

  await button(page, "Mark as being worked on").click();
  await expect(verdict).toContainText("Being worked on");
  await expect(countdown).toBeHidden();

  await button(page, "Resolve").click();
  await confirm(page, "Resolve");
  await expect(region(page, "Timeline")).toContainText("Resolved by the-operator");
  await expect(button(page, "Resolve")).toBeHidden();
});

test("a carrier's false claim stands beside our reading, with a warning", async ({ page, serve }) => {
  const vague = call("alice", { says: ["Speaking.", "Sure, I'll take it.", "Soon."], quirks: ["claims_recorded"] });
  const service = await serve({ config: `${vague}claim = { outcome = "yes", minutes = 5 }` });
  await service.openIncident("Orders are failing");

  await expect(region(page, "Verdict")).toContainText("Acknowledged by Ben Mensah");
  const alice = region(page, "Call to Alice Okafor");
  await expect(group(alice, "The carrier claims")).toContainText("Takes it · 5 minutes");
  await expect(group(alice, "Readback reads")).toContainText(/Unclear.*Not what the carrier claims/);
  await expect(region(page, "Call to Ben Mensah")).not.toContainText("Not what the carrier claims");
  await expect(page.getByText("They may believe that they own this")).toHaveCount(2);
  await expectAccessible(page);
});

test("a contradicted or unanswered second look never reads as agreement", async ({ page, serve }) => {
  const config =
    call("alice", { quirks: ["events_differ", "mcp_differs"] }) +
    call("ben", { quirks: ["no_events", "unknown_to_mcp"] });
  await (await serve({ config })).openIncident("Logins are timing out");

  await expect(region(page, "Verdict")).toContainText(/Ben Mensah.*Second look unanswered/);
  await expect(group(region(page, "Call to Alice Okafor"), "Same acknowledgement").first()).toContainText(
    "Contradicted",
  );
  const unanswered = group(region(page, "Call to Ben Mensah"), "Second look");
  await expect(unanswered).toContainText("That is not agreement");
  await expect(group(unanswered, "Same call").first()).toContainText("Unanswered");
  await expect(unanswered.locator("[data-tone=good]")).toHaveCount(0);
  await expectAccessible(page);
});

test("an incident that nobody took is acknowledged by hand, from the inbox", async ({ page, serve }) => {
  const service = await serve({ config: nobodyAnswers });
  await service.alert("Search is stale");
  await service.visit("/inbox");
  await row(page, "Nobody took an incident").getByRole("link").click();

  await button(page, "Acknowledge by hand").click();
  await page.getByLabel("Who took it").selectOption("Ben Mensah");
  await page.getByLabel("How you know").fill("He is sitting next to me.");
  await expectAccessible(page);
  await confirm(page, "Acknowledge");

  const verdict = region(page, "Verdict");
  await expect(verdict).toContainText(/Confirmed by hand for Ben Mensah.*the-operator.*He is sitting next to me/);
  await expect(verdict).toHaveAttribute("data-tone", "manual");
  await expect(region(page, "Timeline")).toContainText("Verdict: Confirmed by hand for Ben Mensah");
  await expectAccessible(page);

  await goTo(page, "Response times");
  await expect(group(page, "By hand")).toHaveText(/1$/);
  await expect(group(page, "On a call")).toHaveText(/0$/);
});

test("the list is filtered and paged", async ({ page, demo }) => {
  await page.goto(demo.link);
  const rows = page.getByRole("main").getByRole("listitem");
  await expect(rows.first()).not.toContainText("Resolved");

  await page.getByRole("radiogroup").getByText("Resolved").click();
  await expect(page).toHaveURL(/status=resolved/);
  await expect(rows.filter({ hasText: "Resolved" })).toHaveCount(20);

  const newest = await rows.first().getByRole("link").getAttribute("href");
  await button(page, "Older").click();
  await expect(page.getByText(/^21–\d+ of \d+$/)).toBeVisible();
  await expect(rows.first().getByRole("link")).not.toHaveAttribute("href", newest ?? "");
  await button(page, "Newer").click();
  await expect(page.getByText(/^1–20 of \d+$/)).toBeVisible();
});

test("an incident that does not exist says so", async ({ page, serve }) => {
  await (await serve()).visit("/incidents/nothing");
  await expect(page.getByRole("main").getByRole("alert")).toContainText("Not found");
});
