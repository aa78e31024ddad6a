import type { Page } from "@playwright/test";
import { Book, does, practiceConfig } from "./support/book";
import { expect, test as base } from "./support/fixtures";
import { button, confirm, expectAccessible, expectNoSidewaysScroll, heading, phone, region, row } from "./support/page";
import type { Service } from "./support/service";
import { expectTranslated, say, words } from "./support/translation";

const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });

// Each path is walked in English on a desk, where axe looks too, and in French on a phone.
for (const language of ["en", "fr"] as const) {
  const w = words[language];
  const test = base.extend<{ service: Service; book: Book }>({
    service: async ({ serve }, use) => use(await serve({ base: practiceConfig })),
    book: ({ service }, use) => use(new Book(service, language)),
  });

  async function check(page: Page) {
    await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
    await expectTranslated(page, language);
    await (language === "en" ? expectAccessible(page) : expectNoSidewaysScroll(page));
  }

  async function onward(page: Page, title: string) {
    await button(page, w.common.continue).click();
    await expect(page.getByRole("heading", { name: title })).toBeVisible();
  }

  test.describe(language, () => {
    if (language === "fr") test.use({ locale: "fr-FR", viewport: phone });

    test("the guide sets the practice up, and ticks what was done", async ({ page, service, book }) => {
      await service.visit("/");
      await expect(heading(page)).toHaveText(w.guide.title);
      await page.getByLabel(w.practice.name).fill("Studio Lumen");
      await page.getByLabel(w.practice.timezone).selectOption("Europe/Paris");
      await onward(page, w.part.hours.title);
      await button(page, w.closed.add).click();
      await page.getByLabel(w.closed.from).fill("2099-08-01");
      await onward(page, w.part.calling.title);
      await page.getByLabel(say(w.hours.until, { label: w.practice.window })).fill("00:00");
      await onward(page, w.part.phone.title);
      await button(page, w.guide.skip).click();
      await button(page, w.samples.add).click();
      await expect(button(page, w.samples.add)).toBeHidden();
      await onward(page, w.part.reminders.title);
      await onward(page, w.part.calendars.title);
      await button(page, w.feed.make).click();
      const feed = await page.request.get(await page.locator("pre").innerText());
      expect(await feed.text()).toContain("BEGIN:VEVENT");
      await check(page);
      await button(page, w.common.continue).click();
      await expect(button(page, say(w.steps.done, { label: w.part.calendars.short }))).toBeVisible();
      await expect(button(page, w.part.phone.short)).toBeVisible();
      await button(page, w.guide.toPlanner).click();
      await expect(heading(page)).toHaveText(w.shell.nav.planner);

      expect(await book.practice()).toMatchObject({
        name: "Studio Lumen",
        language,
        timezone: "Europe/Paris",
        closed_days: [{ from: "2099-08-01", until: "2099-08-01" }],
        calling_window: { closes: "24:00" },
        reminders: { enabled: false },
      });
      await service.visit("/");
      await expect(heading(page)).toHaveText(w.shell.nav.planner);
      await service.visit("/book/practice");
      await expect(region(page, w.part.hours.title)).toContainText(w.guide.done);
      await check(page);
    });

    test("an import names its faults, and its clients join the waiting list", async ({ page, service, book }) => {
      await book.open();
      await service.visit("/book/clients/import");
      await page.getByLabel(w.import.paste).fill("Ada Brun, 06 39 98 00 11\nBo Lind, 06 39");
      await button(page, w.import.submit).click();
      await expect(page.getByRole("main").getByRole("alert")).toContainText(/\b2\b/);
      await check(page);

      const buffer = Buffer.from("Nom;Téléphone\r\nZoé Brun;0639980011\r\nLéo Brun;0639980011\r\n", "latin1");
      await page.locator("input[type=file]").setInputFiles({ name: "Clients.csv", mimeType: "text/csv", buffer });
      await button(page, w.import.submit).click();
      await expect(page.getByText(say(w.import.clients_added_other, { count: 2 }))).toBeVisible();

      await service.visit("/book/waiting-list");
      const waiting = page.getByRole("main").getByRole("listitem").getByRole("link");
      await page.getByRole("button", { name: "Zoé Brun" }).click();
      await expect(waiting).toHaveText(["Zoé Brun"]);
      await page.getByRole("button", { name: "Léo Brun" }).click();
      await button(page, say(w.order.up, { name: "Léo Brun" })).click();
      await expect(waiting).toHaveText(["Léo Brun", "Zoé Brun"]);
      await check(page);

      await link(page, "Léo Brun").click();
      await expect(page.getByText(w.client.family)).toBeVisible();
      await page.getByText(w.clients.mark.do_not_call, { exact: true }).click();
      await check(page);
      await button(page, w.client.erase).click();
      await confirm(page, w.client.eraseSubmit);
      await expect(page.getByRole("main").getByRole("listitem")).toHaveText([/Zoé Brun/]);
      await expect(row(page, "Zoé Brun")).toContainText(w.clients.mark.do_not_call);
      await check(page);
    });

    test("a cancelled slot goes to the first yes, and the rest are spared", async ({ page, service, book }) => {
      await book.open();
      await book.client("Ada Brun", 11);
      await book.client("Bo Lind", does.decline, { waiting: true });
      await book.client("Cleo Marsh", 12, { waiting: true });
      await book.client("Dev Rao", 13, { waiting: true });
      const day = await book.day(2);
      await service.visit("/book/planner");
      await button(page, w.booking.submit).click();
      await page.getByRole("button", { name: "Ada Brun" }).click();
      await page.getByLabel(w.slot.start).fill(`${day}T10:00`);
      await check(page);
      await confirm(page, w.booking.submit);

      await page.getByRole("button", { name: "Ada Brun · 10:00–10:30" }).click();
      await button(page, w.appointment.cancel).click();
      await button(page, w.appointment.cancelSubmit).click();
      await link(page, w.freed.fill).click();
      await expect(page.getByRole("textbox")).not.toBeEmpty();
      await page.getByRole("textbox").fill("Lumen, {name}.");
      await check(page);
      await onward(page, w.wizard.ask.who);
      await check(page);
      await onward(page, w.wizard.ask.preview);
      await expect(region(page, say(w.who.count_other, { count: 3 }))).toBeVisible();
      await expect(page.getByText("Lumen, Bo Lind.")).toBeVisible();
      await expect(page.getByRole("main")).not.toContainText(book.phone(12).slice(-7));
      await check(page);
      await button(page, w.preview.start).click();

      await expect(page.getByText(w.campaign.filled, { exact: true })).toBeVisible();
      await expect(row(page, "Bo Lind").first()).toContainText(w.state.declined);
      await expect(row(page, "Dev Rao")).toContainText(w.state.spared);
      const taker = row(page, "Cleo Marsh").first();
      await expect(taker).toContainText(w.state.accepted);
      await taker.locator("summary").first().click();
      await expect(taker.locator("mark").first()).toBeVisible();
      await check(page);
      await link(page, w.campaign.seePlanner).click();
      await expect(page.getByRole("button", { name: "Cleo Marsh · 10:00–10:30" })).toBeVisible();
      await check(page);
    });

    test("an unanswered confirmation leaves a follow-up", async ({ page, service, book }) => {
      await book.open();
      const day = await book.day(3);
      await book.client("Ada Brun", 11, { at: `${day}T10:00` });
      await book.client("Bo Lind", does.notAnswer, { at: `${day}T11:00` });
      await service.visit("/book/campaigns/new");
      await page.getByRole("radio", { name: w.kindHint.confirmation }).click();
      await check(page);
      await onward(page, w.wizard.ask.message);
      await onward(page, w.wizard.ask.who);
      await page.getByLabel(w.who.day).fill(day);
      await expect(row(page, "Bo Lind")).toBeVisible();
      await onward(page, w.wizard.ask.preview);
      await button(page, w.preview.start).click();
      await expect(row(page, "Ada Brun").first()).toContainText(w.state.confirmed);
      await expect(row(page, "Bo Lind").first()).toContainText(w.state.no_answer);

      await service.visit("/book/to-do");
      await button(page, w.followUp.postpone).click();
      await page
        .getByRole("dialog")
        .locator("input")
        .fill(`${await book.day(2)}T15:45`);
      await confirm(page, w.common.save);
      await expect(row(page, "Bo Lind")).toContainText("15:45");
      await check(page);
      await button(page, w.followUp.start).click();
      await confirm(page, w.followUp.start);
      await expect(heading(page)).toHaveText(w.kind.confirmation);
      await expect(row(page, "Bo Lind").first()).toContainText(w.state.no_answer);
      await page.goBack();
      await expect(row(page, "Bo Lind")).toContainText(say(w.followUp.tries, { tries: 2, most: 3 }));
    });

    test("a gap is refused outside the calling hours, and a trial leaves it free", async ({ page, service, book }) => {
      await book.open();
      await book.client("Ada Brun", 11, { waiting: true });
      const morning = (await book.practice()).now.slice(11) < "12";
      const elsewhen = morning ? { opens: "18:00", closes: "19:00" } : { opens: "05:00", closes: "06:00" };
      await book.change({ calling_window: elsewhen, own_phone: book.phone(20) });
      const day = await book.day(2);
      await service.visit(`/book/planner?day=${day}`);
      await page.locator(`a[href*="start=${day}"]`).click();
      await button(page, w.wizard.preview).click();
      await expect(page.getByRole("main").getByRole("alert")).toContainText(w.preview.refused);
      await expect(button(page, w.preview.start)).toBeDisabled();
      await expectTranslated(page, language);

      await book.open();
      await page.getByText(w.preview.trial).click();
      await button(page, w.preview.startTrial).click();
      await expect(page.getByText(w.standing.finished, { exact: true })).toBeVisible();
      await link(page, w.campaigns.all).click();
      await expect(row(page, w.kind.freed_slot)).toContainText(w.campaign.trial);
      await check(page);
      expect(await service.get(`/api/v1/planner?from=${day}`)).toMatchObject({ appointments: [] });
    });

    test("an unknown result and our failure each pause the calls", async ({ page, service, book }) => {
      await book.open();
      const ada = await book.client("Ada Brun", does.unknownResult);
      const bo = await book.client("Bo Lind", does.ourFailure);
      const day = await book.day(2);
      await book.ring([ada, bo], { kind: "freed_slot", slot: { start: `${day}T10:00`, minutes: 30 } });
      await expect(row(page, "Ada Brun").first()).toContainText(w.state.unknown);
      await button(page, w.campaign.fetch).click();
      await expect(page.getByText(w.campaign.fetched)).toBeVisible();
      await expect(page.getByText(w.pause.unknown_result)).toBeVisible();
      await button(page, w.campaign.resume).click();
      await confirm(page, w.campaign.resume);
      await expect(page.getByText(w.pause.our_failure)).toBeVisible();
      await expect(row(page, "Bo Lind").first()).toContainText(w.state.to_call);
      await check(page);

      await service.visit("/inbox");
      await expect(link(page, w.shell.common.openCampaign).first()).toBeVisible();
      await expectTranslated(page, language);
      await link(page, w.shell.common.openCampaign).first().click();
      await button(page, w.campaign.stop).click();
      await confirm(page, w.campaign.stop);
      await expect(page.getByText(w.campaign.unfilled)).toBeVisible();
      await link(page, w.campaign.seePlanner).click();
      await expect(page.getByRole("link", { name: w.planner.unfilled })).toContainText("10:00–10:30");

      await service.visit("/ledger");
      await expect(page.locator('main a[href^="/book/campaigns/"]').first()).toBeAttached();
      await expect(page.locator('a[href^="/incidents"]')).toHaveCount(0);
    });
  });
}
