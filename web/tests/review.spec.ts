import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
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
import { addCalls, contradicted, doubtful, greeting, order, transcriptOf } from "./support/reviews";
import type { Service } from "./support/service";
import { expectTranslated } from "./support/translation";

const queued = (page: Page) => region(page, "Queue").getByRole("listitem").getByRole("link");
const filter = (page: Page, name: string) => page.getByRole("combobox", { name });
const decision = (page: Page) => group(page, "A person’s decision");
const expectOpen = (page: Page, id: string) => expect(region(page, id)).toBeVisible();
const file = (name: string, text: string) => ({ name, mimeType: "application/json", buffer: Buffer.from(text) });

async function openCall(page: Page, service: Service, call: { id: string }) {
  await addCalls(service, [call]);
  await service.visit(`/review?call=${encodeURIComponent(call.id)}`);
  await queued(page).click();
  await expectOpen(page, call.id);
}

/** Gives the ids of the first page, in the queue's order. */
async function openQueue(page: Page, service: Service, length: number) {
  await addCalls(
    service,
    Array.from({ length }, (_, index) => doubtful(`call-${index}`)),
  );
  await service.visit("/review");
  await expect(queued(page).first()).toBeVisible();
  return queued(page).allTextContents();
}

async function press(page: Page, key: string, opens = "") {
  await page.keyboard.press(key);
  await expectOpen(page, opens);
}

const idsWith = async (service: Service, disposition: string) =>
  (await service.get<{ items: { id: string }[] }>(`/api/v1/reviews?disposition=${disposition}`)).items.map(
    ({ id }) => id,
  );

test("the queue starts with what needs a person, and keeps its filters in the address", async ({ page, serve }) => {
  const service = await serve();
  await addCalls(service, [order("sound"), doubtful("doubtful"), contradicted("wrong")]);
  await service.visit("/review");
  await expect(queued(page)).toHaveText(["doubtful"]);

  await filter(page, "Verdict").selectOption("Reject");
  await expect(queued(page)).toHaveText(["wrong"]);
  await page.reload();
  await expect(queued(page)).toHaveText(["wrong"]);
  await filter(page, "Decision").selectOption("Approved");
  await expect(page.getByText("No call matches")).toBeVisible();

  await page.getByRole("link", { name: "3 in all" }).click();
  await filter(page, "Source").selectOption("CALL-E");
  await expect(queued(page)).toHaveCount(3);
  await filter(page, "Finding").selectOption("Value unsupported");
  await expect(queued(page)).toHaveText(["doubtful"]);
  await page.getByRole("searchbox").fill("sound");
  await page.keyboard.press("Enter");
  await expect(queued(page)).toHaveText(["sound"]);
});

test("evidence and breaches are marked on their turns, and a leaf leads to its own", async ({ page, serve }) => {
  const transcript = transcriptOf([
    ["bot", greeting, 0, 5],
    ["user", "I would like 12 loaves. Now stop calling me.", 6, 9],
    ["bot", "Would you also like some cakes?", 15, 18],
    ["user", "No.", 17, 19],
  ]);
  await openCall(page, await serve(), order("pushy", { transcript }));
  const turns = region(page, "Transcript").getByRole("listitem");
  await expect(turns.nth(1).locator("mark[data-tone=good]")).toContainText("12");
  await expect(turns.nth(2)).toContainText("Request to stop ignored");
  await expect(region(page, "Compliance").getByRole("listitem")).toHaveCount(5);
  await expect(row(region(page, "Compliance"), "It stops")).toContainText("Failed");

  await page.getByRole("rowheader", { name: "loaves" }).click();
  await expect(turns.nth(1)).toBeFocused();
  await expect(turns.nth(1)).toBeInViewport();

  await expect(group(page, "Median delay")).toHaveText("Median delay6s");
  await expect(region(page, "Timing")).toContainText("Gap of 6s Turn 2");
  await expect(region(page, "Timing")).toContainText("Overlap of 1s Turn 3");
  await expectAccessible(page);
});

test("what was not measured is never shown as zero", async ({ page, serve }) => {
  const service = await serve();
  const transcript = order("").transcript.map((turn) => ({ ...turn, end_seconds: undefined }));
  await openCall(page, service, order("starts only", { transcript }));
  for (const figure of ["Median delay", "95th percentile"]) {
    await expect(group(page, figure)).toContainText("From the start of the person’s turn");
  }
  await expect(region(page, "Timing")).toContainText("includes the person’s speech");
  await expect(group(page, "Overlaps")).toContainText("Not measured");

  await openCall(
    page,
    service,
    order("untimed", { transcript: transcript.map(({ speaker, text }) => ({ speaker, text })) }),
  );
  await expect(region(page, "Timing")).toContainText("Not measured");
  await expect(group(page, "Median delay")).toHaveCount(0);
});

test("a call to several people is split by attempt, and its turns are numbered throughout", async ({ page, serve }) => {
  const attempt = { status: "completed", transcript_turns: order("").transcript };
  const recipients = [[attempt], [{ status: "no_answer" }, attempt]].map((attempts) => ({
    status: "completed",
    attempts,
    structured_result: { loaves: 12 },
  }));
  const call = { id: "several", status: "completed", recipients };
  await openCall(page, await serve(), call);
  const transcript = region(page, "Transcript");
  await expect(transcript.getByRole("heading", { level: 3 })).toHaveText([
    "Recipient 1, attempt 1",
    "Recipient 2, attempt 1",
    "Recipient 2, attempt 2",
  ]);
  await button(page.getByRole("row", { name: "Recipient 2" }), "Turn 4").click();
  await expect(transcript.getByRole("listitem").nth(4)).toBeFocused();
});

test("Readback's own call comes to the desk, and loses its words when they are erased", async ({ page, serve }) => {
  const service = await serve();
  await service.alert("Checkout is down");
  await expect.poll(() => idsWith(service, "none")).toHaveLength(1);
  await service.visit("/review?source=readback");
  await queued(page).click();
  await expect(region(page, "Transcript")).toContainText("Checkout is down");

  service.running.beside(["erase", "alice", "--sandbox"]);
  await page.reload();
  await expect(page.getByText("The words of this call were erased")).toBeVisible();
  await expect(region(page, "Transcript")).toHaveCount(0);
  await expect(page.getByRole("main")).not.toContainText("Checkout is down");
});

test("the keyboard moves, decides, notes and withdraws", async ({ page, serve }) => {
  const service = await serve();
  const [first, second, third] = await openQueue(page, service, 3);
  await press(page, "j", first);
  await press(page, "j", second);
  await press(page, "k", first);

  await page.keyboard.press("n");
  await page.keyboard.type("a regular, just ask?");
  await page.keyboard.press("Enter");
  await press(page, "a", second);
  await press(page, "r", third);
  await expect(queued(page)).toHaveCount(1);
  expect(await idsWith(service, "approve")).toEqual([first]);
  expect(await idsWith(service, "reject")).toEqual([second]);

  await page.getByRole("status").getByRole("link", { name: second }).click();
  await expect(decision(page)).toContainText("Rejected");
  await page.keyboard.press("u");
  await expect(decision(page)).toContainText("Not decided");
  await expect(queued(page)).toHaveCount(2);

  await service.visit("/review?disposition=approve");
  await queued(page).click();
  await expect(decision(page)).toContainText("a regular, just ask?");
});

test("a modifier, an open dialog or a held key decides nothing more", async ({ page, serve }) => {
  const service = await serve();
  const [first, second, third] = await openQueue(page, service, 3);
  await press(page, "j", first);
  for (const key of ["Control+a", "Alt+a", "Meta+a", "Shift+a", "?"]) await page.keyboard.press(key);
  await expect(page.getByRole("dialog")).toContainText("Withdraw the decision");
  await page.keyboard.press("a");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();

  await page.keyboard.down("r");
  await expectOpen(page, second ?? "");
  await page.keyboard.down("r");
  await page.keyboard.up("r");
  await press(page, "j", third);
  expect(await idsWith(service, "approve")).toEqual([]);
  expect(await idsWith(service, "reject")).toEqual([first]);
});

test("triage crosses from one page to the next, and back", async ({ page, serve }) => {
  const service = await serve();
  await openQueue(page, service, 22);
  const ids = await idsWith(service, "none");
  await queued(page).last().click();
  await press(page, "j", ids[20]);
  await expect(page.getByText("21–22 of 22")).toBeVisible();
  await press(page, "k", ids[19]);
  await press(page, "a", ids[20]);
});

test("a decision stands beside the verdict, and the ledger leads back to it", async ({ page, serve }) => {
  await openCall(page, await serve(), contradicted("wrong"));
  const note = page.getByRole("textbox", { name: "Note" });
  await note.fill("é".repeat(251));
  await expect(button(page, "Approve")).toBeDisabled();
  await note.fill("Rang them back");
  await button(page, "Approve").click();
  await expect(decision(page)).toContainText(/Approved.*the-operator.*Rang them back/);
  await expect(region(page, "wrong")).toContainText("Verdict: Reject");

  await goTo(page, "Ledger");
  const record = row(page, "the-operator approved reviewed call");
  await expect(record).toContainText("Readback’s verdict: Reject");
  await record.locator("summary").click();
  await record.getByRole("link", { name: "Open the call" }).click();
  await expectOpen(page, "wrong");
});

test("a viewer reads, and cannot decide or add", async ({ page, serve }) => {
  const service = await serve({ role: "viewer" });
  const [first, second] = await openQueue(page, service, 2);
  await press(page, "j", first);
  await expect(button(page, "Approve")).toHaveCount(0);
  await expect(page.getByRole("link", { name: "Add calls" })).toHaveCount(0);
  await page.keyboard.press("a");
  await press(page, "j", second);
  // The shell's own alert is always there, and is empty while all is well.
  await expect(page.getByRole("alert")).toHaveText([""]);
  expect(await idsWith(service, "none")).toEqual([first, second]);
});

test("each uploaded file has its own outcome, and a broken one stops no other", async ({ page, serve }) => {
  const service = await serve();
  await service.visit("/review");
  await expect(page.getByText("readback review FILE --save")).toBeVisible();
  await expect(page.getByText(`${service.running.url}/hooks/calls`)).toBeVisible();
  await page.getByRole("link", { name: "Add calls" }).click();

  const chooser = page.waitForEvent("filechooser");
  await button(page, "Choose files").click();
  await (
    await chooser
  ).setFiles([
    file("broken.json", '{"id": '),
    file("huge.json", " ".repeat(4 * 2 ** 20 + 1)),
    file("partly.jsonl", `${JSON.stringify(order("one"))}\nnot a call\n`),
    file("sound.json", JSON.stringify([order("one"), order("two")])),
  ]);
  await expect(row(page, "broken.json")).toContainText(/No call reviewed.+/);
  await expect(row(page, "huge.json")).toContainText("over 4 MiB");
  await expect(row(page, "partly.jsonl")).toContainText(/1 call reviewed.+2/);
  await expect(row(page, "sound.json")).toContainText("2 calls reviewed · 1 was here already");

  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "dropped.json"));
      return transfer;
    },
    JSON.stringify(order("dropped")),
  );
  await page.getByText("Drop files here").dispatchEvent("drop", { dataTransfer });
  await expect(row(page, "dropped.json")).toContainText("1 call reviewed");

  await page.getByRole("textbox", { name: "Call id" }).fill("call_unknown");
  await button(page, "Fetch").click();
  await expect(region(page, "Fetch from CALL-E").getByRole("alert")).toBeVisible();
  await expectAccessible(page);

  await row(page, "dropped.json").getByRole("link").click();
  await expectOpen(page, "dropped");
});

test("whatever a call holds stays text", async ({ page, serve }) => {
  const markup = "<img src=x onerror=alert(1)>";
  const said = `x',alert(1),' ${markup} {{count}} $t(queue.title)`;
  const transcript = transcriptOf([
    ["bot", greeting, 0],
    ["user", said, 6],
  ]);
  await openCall(page, await serve(), order(`../../x?a=1#${markup}`, { transcript, result: { [markup]: markup } }));
  await expect(page).toHaveURL(/\/review\/calls\/\d+\?/);
  await expect(region(page, "Transcript")).toContainText(said);
  await expect(page.getByRole("rowheader")).toHaveText(markup);
  await page.getByRole("textbox", { name: "Note" }).fill(said);
  await button(page, "Reject").click();
  await expect(decision(page)).toContainText(said);
  await expect(page.getByRole("main").locator("img")).toHaveCount(0);
});

test("trends set the carrier's claims against outcomes, and lead to the queue", async ({ page, serve }) => {
  const service = await serve();
  await addCalls(service, [order("a"), order("b"), order("c"), contradicted("wrong"), doubtful("doubtful")]);
  await service.visit("/review/trends");
  const cells = (table: string, name: string) => group(page, table).getByRole("row", { name }).getByRole("cell");
  await expect(cells("Confidence", "90%–100%")).toHaveText(["3", "1", "1", "75%"]);
  await expect(cells("The carrier’s claim", "Success")).toHaveText(["3", "1", "1"]);
  await expect(region(page, "Calibration").locator(".recharts-scatter-symbol")).toHaveCount(1);

  const verdicts = region(page, "Verdicts by day");
  await verdicts.locator("summary").click();
  await expect(verdicts.getByRole("cell")).toHaveText(["3", "1", "1"]);
  await expectAccessible(page);

  await page.getByRole("link", { name: "Value contradicted" }).click();
  await expect(queued(page)).toHaveText(["wrong"]);
});

test.describe("on a French phone", () => {
  test.use({ locale: "fr-FR", viewport: phone });

  test("each screen of the desk is in French and fits", async ({ page, serve }) => {
    const service = await serve();
    const transcript = transcriptOf([
      ["bot", "Bonjour, ici un assistant IA. Combien de pains voulez-vous ?", 0, 5],
      ["user", "Je voudrais 12 pains.", 6, 9],
      ["bot", "Merci, au revoir.", 15, 17],
    ]);
    await addCalls(service, [order("commande", { transcript, result: { pains: 12, rue: "Voltaire" } })]);
    const check = async (ready: string) => {
      await expect(page.getByRole("main").getByText(ready).first()).toBeVisible();
      await expectNoSidewaysScroll(page);
      await expectTranslated(page, "fr");
    };
    await service.visit("/review");
    await check("commande");
    await page.getByRole("link", { name: "commande" }).click();
    await check("Preuves");
    await expect(region(page, "File")).toBeHidden();
    await page.getByRole("link", { name: "Tendances" }).click();
    await check("Calibration");
    const clipped = await group(page, "Confiance").evaluate((table) => table.scrollWidth - table.clientWidth);
    expect(clipped).toBe(0);
    await page.getByRole("link", { name: "Retour à la file" }).click();
    await page.getByRole("link", { name: "Ajouter des appels" }).click();
    await expect(heading(page)).toHaveText("Ajouter des appels");
    await check("Déposez");
  });
});
