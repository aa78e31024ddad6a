import { expect, test } from "./support/fixtures";
import { button, expectAccessible, heading, region, row } from "./support/page";

test("the ledger verifies, a forged copy does not, and the ledger still does", async ({ page, serve }) => {
  const service = await serve();
  await service.visit("/ledger");
  await button(page, "Tamper and reseal").click();
  await expect(page.getByRole("main").getByRole("alert")).toContainText("That cannot be done now");

  await service.alert("Checkout is down");
  const verdict = row(page, "Verdict: Acknowledged by Alice Okafor");
  await expect(verdict).toBeVisible();
  await button(page, "Tamper and reseal").click();
  await expect(region(page, "A forged copy")).toContainText(
    /as written.*Alice Okafor.*Verification failed at record \d+/,
  );
  await button(page, "Verify").click();
  await expect(region(page, "Verification")).toContainText(/Verified.*Quotes found3/);

  await verdict.locator("summary").click();
  await expect(verdict.locator("pre")).toContainText('"type": "case.verdict"');
  await expectAccessible(page);
  await verdict.getByRole("link").click();
  await expect(heading(page)).toHaveText("Checkout is down");
});

test("a record of a type from a later version is shown by its name", async ({ page, serve }) => {
  const service = await serve();
  await page.route("**/api/v1/ledger?*", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replace("ledger.opened", "visit.approved") });
  });
  await service.visit("/ledger");
  await expect(page.getByText("visit.approved", { exact: true })).toBeVisible();
  await page.unrouteAll({ behavior: "wait" });
});
