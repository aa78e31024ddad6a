import { text } from "node:stream/consumers";
import { Book, does, practiceConfig, startCalendar } from "./support/book";
import { expect, test } from "./support/fixtures";
import { button, confirm, goTo, heading, region, row } from "./support/page";
import { expectTranslated } from "./support/translation";

test("one switch changes the screens, the calls and the server's sentences", async ({ page, serve }) => {
  const service = await serve({ base: practiceConfig });
  const book = new Book(service, "en");
  await book.open();
  await service.visit("/");
  await expect(heading(page)).toHaveText("Planner");
  await expect(page.getByRole("link", { name: "On call" })).toBeHidden();
  await button(page, "Français").click();
  await expect(heading(page)).toHaveText("Agenda");
  await expect.poll(async () => (await book.practice()).language).toBe("fr");
  expect((await page.waitForRequest("**/api/v1/status")).headers()["accept-language"]).toBe("fr");
});

test("a viewer sees the book, and is offered no change", async ({ page, serve }) => {
  const service = await serve({ base: practiceConfig, role: "viewer" });
  const book = new Book(service, "en");
  await book.open();
  const day = await book.day(2);
  await book.client("Ada Brun", 11, { waiting: true, at: `${day}T10:00` });
  const main = page.getByRole("main");
  await service.visit(`/book/planner?day=${day}`);
  await page.getByRole("button", { name: "Ada Brun" }).click();
  await expect(main.getByRole("link")).toHaveCount(0);
  await expect(page.getByRole("dialog").getByRole("button")).toHaveCount(1);
  await page.getByRole("link", { name: "Open the client’s page" }).click();
  await expect(page.getByRole("switch", { name: "Do not call" })).toBeDisabled();
  await expect(main.getByRole("button")).toHaveCount(0);
  await goTo(page, "Waiting list");
  await expect(row(main, "Ada Brun")).toBeVisible();
  await expect(main.getByRole("button")).toHaveCount(0);
  await goTo(page, "Practice");
  await expect(page.getByLabel("Name of the practice")).toBeDisabled();
  await expect(main.locator(":is(button, input, select):enabled")).toHaveCount(0);
});

test("a hostile name stays text, and a series moves one visit at a time", async ({ page, serve }) => {
  const service = await serve({ base: practiceConfig });
  const book = new Book(service, "en");
  await book.open();
  const name = "<img src=x onerror=alert(1)> $t(common.add)";
  const day = await book.day(2);
  await service.visit("/book/planner");
  await button(page, "Book").click();
  await page.getByText("New client").click();
  await page.getByLabel("Name").fill(name);
  await page.getByLabel("Date and time").fill(`${day}T10:00`);
  await page.getByLabel("Repeat").selectOption("Every week");
  await button(page.getByRole("dialog"), "Book").click();
  await page.getByRole("button", { name: `${name} · 10:00` }).click();
  await button(page, "Move or edit").click();
  await page.getByLabel("Date and time").fill(`${day}T15:00`);
  await button(page, "Save").click();
  await expect(page.getByRole("dialog")).toContainText("10:00–10:30 is free");
  await button(page, "Not now").click();
  await expect(page.getByRole("button", { name: `${name} · 15:00` })).toBeVisible();
  await button(page, "Next week").click();
  await page.getByRole("button", { name: `${name} · 10:00` }).click();
  await page.getByRole("link", { name: "Open the client’s page" }).click();
  await expect(heading(page)).toHaveText(name);
  await button(page, "Erase").click();
  await expect(page.getByRole("dialog")).toContainText(`Erase ${name}?`);
  await expect(page.locator('img[src="x"]')).toHaveCount(0);
});

test.describe("in a French browser", () => {
  test.use({ locale: "fr-FR" });

  test("skipping the guide leaves the calls in French", async ({ page, serve }) => {
    const service = await serve({ base: practiceConfig });
    await service.visit("/");
    await button(page, "Quitter le guide").click();
    await expect(heading(page)).toHaveText("Agenda");
    expect(await new Book(service, "fr").practice()).toMatchObject({ language: "fr", guide: { dismissed: true } });
  });
});

test("the wizard rings a pasted list, and books the time that a client takes", async ({ page, serve }) => {
  const service = await serve({ base: practiceConfig });
  const book = new Book(service, "en");
  await book.open();
  await service.visit("/book/campaigns/new?kind=booking");
  await button(page, "Who to ring").click();
  await page.getByText("Paste or import").click();
  await page.getByLabel("Or paste a list").fill(`Ada Brun, ${book.phone(does.takeAnotherTime)}`);
  await button(page, "Import").click();
  await expect(region(page, "1 person to ring")).toContainText("Ada Brun");
  await button(page, "Continue").click();
  await button(page, "Start the calls").click();
  await page.getByRole("link", { name: "Agreed:" }).click();
  await expect(page.getByRole("button", { name: "Ada Brun" })).toHaveAccessibleName(/Confirmed by the client/);
});

test("an admin connects a calendar, and sees its syncs and its trouble", async ({ page, serve }) => {
  const calendar = await startCalendar();
  const service = await serve({ base: practiceConfig, config: calendar.config });
  await new Book(service, "en").open();
  const panel = region(page, "Other calendars");
  await service.visit("/book/practice");
  await expect(panel).toContainText("Ask an admin");
  await expect(button(panel, "Connect")).toBeHidden();

  await service.signInAs("admin");
  await page.reload();
  await button(panel, "Connect").click();
  await expect(panel).toContainText("Last successful sync:");

  await button(page, "Français").click();
  const syncNow = button(page, "Synchroniser maintenant");
  const trouble = region(page, "Autres agendas").getByRole("alert");
  calendar.answerWith(503);
  await syncNow.click();
  await expect(trouble).toContainText("HTTP 503");
  await expectTranslated(page, "fr");
  calendar.answerWith(200);
  await syncNow.click();
  await expect(trouble).toBeHidden();
  calendar.stop();
});

test("a client's number is kept unless it is removed, and their data is exported", async ({ page, serve }) => {
  const service = await serve({ base: practiceConfig });
  const book = new Book(service, "en");
  await book.open();
  const id = await book.client("Ada Brun", 11);
  await service.visit(`/book/clients/${id}`);
  await button(page, "Edit").click();
  await confirm(page, "Save");
  expect(await service.get(`/api/v1/clients/${id}`)).not.toMatchObject({ phone: null });
  await button(page, "Edit").click();
  await page.getByLabel("Remove this number").check();
  await confirm(page, "Save");
  await expect(page.getByText("No phone number")).toBeVisible();

  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Export" }).click();
  expect(await text(await (await download).createReadStream())).toContain("Ada Brun");
});

test("a campaign is paused, and somebody is left out", async ({ page, serve }) => {
  const config = `
[[sandbox.calls]]
name = "Ada Brun"
quirks = ["never_ends"]
`;
  // Only the fake CALL-E can hold a call open, so there is no Twilio here.
  const service = await serve({ base: "", config });
  const book = new Book(service, "en");
  await book.open();
  await book.ring([await book.client("Ada Brun", 11), await book.client("Bo Lind", 12)], { kind: "booking" });
  await button(page, "Pause").click();
  await expect(page.getByText("Nobody more is rung until you resume.")).toBeVisible();
  await button(row(page, "Bo Lind"), "Leave out").click();
  await expect(row(page, "Bo Lind")).toContainText("Left out");
});
