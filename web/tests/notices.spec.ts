import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import {
  button,
  confirm,
  expectAccessible,
  expectNoSidewaysScroll,
  goTo,
  group,
  heading,
  phone,
  region,
  row,
} from "./support/page";

const example = { event: "../examples/outreach/event.toml", roster: "../examples/outreach/roster.csv" };
const played = ["outreach", "run", "--sandbox", "--event", example.event, "--roster", example.roster];

const base = `
[[outreach.providers]]
id = "pharmacy"
name = "Example Pharmacy"
phone = "+14155550150"
timezone = "America/Los_Angeles"
`;

const csv = (...rows: string[]) => ({
  name: "roster.csv",
  mimeType: "text/csv",
  buffer: Buffer.from(["contact_id,first_name,phone,alt_phone,locale,timezone,address", ...rows].join("\n")),
});

async function choose(page: Page, label: string, file: string | ReturnType<typeof csv>) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, label).click();
  await (await chooser).setFiles(file);
}

async function openList(page: Page, name: string) {
  await page.getByRole("tab", { name }).click();
  return page.getByRole("tabpanel", { name });
}

const daysAhead = (days: number) => `${new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10)}T09:00`;

test("a bad row blocks a new event until it is sent to the visit list", async ({ page, serve }) => {
  const service = await serve({ base });
  await service.visit("/notices");
  await expect(page.getByText("No events yet")).toBeVisible();
  await page.getByRole("link", { name: "New event" }).click();

  const name = 'Côte "North" \\ ridge';
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.getByLabel("Power goes off").fill(daysAhead(5));
  await page.getByLabel("Power is expected back").fill(daysAhead(6));
  await choose(
    page,
    "Choose the roster",
    csv(
      "A-1,Ada,+14155550101,,en-US,America/Los_Angeles,1 Example Road",
      "A-2,Bo,4155550102,,en-US,America/Los_Angeles,2 Example Road",
    ),
  );
  await button(page, "Run the preflight").click();

  await expect(heading(page)).toHaveText(name);
  await expect(region(page, "Bad rows")).toContainText("Line 3 · A-2");
  await expect(region(page, "Who will be rung")).toContainText("Ada");
  await expect(page.getByRole("main")).not.toContainText("4155550101");
  await expect(button(page, "Start")).toBeDisabled();
  await page.getByLabel("Send these rows straight to the visit list").check();
  await button(page, "Start").click();
  await expect(row(await openList(page, "Visits"), "A-2")).toContainText("Bad row in the roster");

  await button(page, "Update").click();
  await page.getByRole("menuitem", { name: "Add households" }).click();
  await choose(page, "Choose the roster", csv("A-3,Cy,+14155550103,,en-US,America/Los_Angeles,3 Example Road"));
  await confirm(page, "Add");
  const all = await openList(page, "All households");
  await expect(all.getByRole("listitem")).toHaveCount(3);
  await page.getByLabel("Find by contact id").fill("A-3");
  await expect(all.getByRole("listitem")).toHaveText([/Cy/]);

  await button(page, "Update").click();
  await page.getByRole("menuitem", { name: "Announce that it is cancelled" }).click();
  await confirm(page, "Announce it");
  await expect(page.getByRole("timer")).toContainText("Not needed");
});

test("before the cutoff, danger comes first and a review is settled by hand", async ({ page, serve }) => {
  const service = await serve({ base, before: [...played, "--hold"] });
  await service.visit("/inbox");
  const first = page.getByRole("main").getByRole("listitem").first();
  await expect(first).toContainText("immediate danger");
  await first.getByRole("link", { name: "Open the event" }).click();
  await expect(page.getByRole("timer")).toContainText(/Time to the cutoff(9|10)m/);
  await expect(region(page, "Forecast")).toBeVisible();
  await expect(group(region(page, "Funnel"), "In scope")).toContainText("12 of 12 listed");
  await expectAccessible(page);

  const help = await openList(page, "Help requests");
  await button(row(help, "Immediate danger"), "Mark as handled").click();
  await confirm(page, "Mark as handled");
  await expect(page.getByText("may be in immediate danger")).toBeHidden();
  await button(help, "Ask a provider").click();
  await confirm(page, "Approve the call");
  await expect(help).toContainText("Stock call to Example Pharmacy, approved by the-operator");

  const confirmed = await group(region(page, "Funnel"), "Confirmed in their own words").textContent();
  await row(await openList(page, "Review queue"), "In review")
    .first()
    .getByRole("link")
    .click();
  const notice = region(page, "Advance notice");
  await expect(notice.getByText("Transcript").first()).toBeVisible();
  await expect(notice.getByText("Acknowledged", { exact: true })).toHaveCount(0);
  await button(notice, "Confirm by hand").click();
  await page.getByLabel("How you know").fill("Rang them, and they repeated the date.");
  await confirm(page, "Confirm by hand");
  await expect(notice).toContainText("Confirmed by an operator");
  await page.goBack();
  await expect(group(region(page, "Funnel"), "Confirmed by an operator")).toContainText("1 of 12");
  await expect(group(region(page, "Funnel"), "Confirmed in their own words")).toHaveText(confirmed ?? "");
});

test("after the cutoff, a visit is approved, exported and recorded", async ({ page, serve }) => {
  const service = await serve({ base, before: played });
  await service.visit("/inbox");
  await goTo(page, "Safety notices");
  await row(page, "visits pending").getByRole("link").click();
  await expect(page.getByRole("timer")).toContainText("Passed");

  const visits = await openList(page, "Visits");
  const visit = visits.getByRole("listitem").first();
  await button(visit, "Approve the visit").click();
  await confirm(page, "Approve the visit");
  await expect(visit).toContainText("Approved by the-operator");
  const exported = await visits.getByRole("link", { name: "The visits as CSV" }).getAttribute("href");
  expect(await (await page.request.get(service.running.url + (exported ?? ""))).text()).toContain("the-operator");

  await button(visit, "Record the result").click();
  await page.getByLabel("What happened").selectOption("Told in person");
  await confirm(page, "Record the result");
  await expect(group(region(page, "Funnel"), "Informed at the door")).toContainText("1 of 12");
});

test.describe("on a French phone", () => {
  test.use({ locale: "fr-FR", viewport: phone });

  test("a viewer reads an event and a household, and can change neither", async ({ page, serve }) => {
    const service = await serve({ base, role: "viewer", before: [...played, "--hold"] });
    const main = page.getByRole("main");
    await service.visit("/notices");
    await expect(heading(page)).toHaveText("Avis de sécurité");
    await expect(page.getByRole("link", { name: "Nouvel événement" })).toBeHidden();
    await main.getByRole("listitem").getByRole("link").click();
    await expect(group(region(page, "Bilan"), "Concernés")).toContainText("12 sur 12 inscrits");
    for (const name of ["Demandes d’aide", "À examiner", "Tous les foyers"]) {
      await expect((await openList(page, name)).getByRole("listitem").first()).toBeVisible();
      await expect(main.getByRole("button")).toHaveCount(0);
      await expectNoSidewaysScroll(page);
    }
    await page.getByLabel("Filtrer par état").selectOption("Confirmé");
    await expect(row(page.getByRole("tabpanel"), "À examiner")).toHaveCount(0);
    await page.getByRole("tabpanel").getByRole("listitem").getByRole("link").first().click();
    await expect(region(page, "Préavis").locator("mark").first()).toBeVisible();
    await expect(main.getByRole("button")).toHaveCount(0);
    await expectNoSidewaysScroll(page);
  });
});
