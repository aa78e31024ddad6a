import { expect, test } from "./support/fixtures";
import { button, confirm, expectAccessible, region, row } from "./support/page";
import { call } from "./support/team";

// Nobody holds it until its first handover.
const uncoveredSchedule = `
[[oncall.schedules]]
id = "nights"
timezone = "Europe/Lisbon"
people = ["alice"]
starts = 2099-01-01T09:00:00

[[oncall.ladders]]
id = "night"
rungs = ["nights"]
`;

test("a gap is marked, covered by an override, and uncovered again", async ({ page, serve }) => {
  await (await serve({ config: uncoveredSchedule })).visit("/on-call");
  const [ladder, calendar] = [region(page, "Ladder “night”"), region(page, "Calendar")];
  await expect(ladder).toContainText("Nobody is on call");
  await expect(calendar.getByRole("grid")).toContainText("Nobody on call");
  await expect(calendar).toContainText("1 gap ahead");
  await expectAccessible(page);

  await button(page, "Cover it").click();
  await page.getByLabel("Who is on call").selectOption("Ben Mensah");
  await confirm(page, "Add");
  await expect(ladder).toContainText("Ben Mensah");
  await expect(calendar.getByRole("grid")).toContainText("Ben Mensah (override)");
  await expect(calendar).not.toContainText("gap ahead");

  await button(page, "Remove the override of Ben Mensah").click();
  await confirm(page, "Remove");
  await expect(ladder).toContainText("Nobody is on call");
});

test("an override is typed in the browser's zone, and a refusal keeps the form", async ({ page, serve }) => {
  await (await serve({ config: uncoveredSchedule })).visit("/on-call");
  await button(page, "Next month").click();
  await page
    .getByRole("gridcell", { name: /\b15\b/ })
    .getByText("15", { exact: true })
    .click();
  const dialog = page.getByRole("dialog");
  const [from, until] = [dialog.getByLabel("From"), dialog.getByLabel("Until")];
  await expect(from).toHaveValue(/-15T00:00$/);
  const day = (await from.inputValue()).slice(0, 10);

  await page.getByLabel("Who is on call").selectOption("Ben Mensah");
  await from.fill(`${day}T18:00`);
  await until.fill(`${day}T09:00`);
  await button(dialog, "Add").click();
  await expect(dialog.getByRole("alert")).toContainText("That is not valid");

  await until.fill(`${day}T22:30`);
  await confirm(page, "Add");
  await expect(row(region(page, "Calendar"), "Ben Mensah")).toContainText(/15 \w+, 18:00 – .*22:30/);

  await button(page, "Today").click();
  await expect(row(region(page, "Calendar"), "Ben Mensah")).toBeHidden();
  await button(page, "Add an override").click();
  await expect(from).not.toBeEmpty();
});

test("a spoken opt-out shows, and is lifted", async ({ page, serve }) => {
  const service = await serve({ config: call("alice", { says: ["Speaking.", "No. Stop calling me."] }) });
  await service.openIncident("Checkout is down");
  await expect(region(page, "Call to Alice Okafor")).toContainText("Asked not to be called again");

  await service.visit("/on-call");
  const alice = row(region(page, "People"), "Alice Okafor");
  await expect(alice).toContainText("Opted out");
  await button(alice, "Opt back in").click();
  await confirm(page, "Opt back in");
  await expect(alice).not.toContainText("Opted out");
});

test("a heartbeat shows when it is heard", async ({ page, serve }) => {
  const service = await serve({ config: `[[oncall.heartbeats]]\nid = "backup"\nevery_seconds = 3600` });
  await service.visit("/on-call");
  await expect(page.getByText("No schedules")).toBeVisible();
  await expect(row(page, "backup")).toContainText("Not heard yet");
  await service.post("/hooks/heartbeats/backup");
  await expect(row(page, "backup")).toContainText("Alive");
});
