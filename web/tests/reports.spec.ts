import { expect, test } from "./support/fixtures";
import { goTo, group, region } from "./support/page";

test("response times are charted for the chosen period", async ({ page, demo }) => {
  await page.goto(demo.link);
  await goTo(page, "Response times");
  await expect(group(page, "Median")).toHaveText(/\d+[ms]/);
  await expect(region(page, "By person")).toContainText("Alice Okafor");
  await expect(page.getByRole("img", { name: "Time to acknowledge" }).locator(".recharts-line-curve")).toHaveCount(2);

  await page.getByText("The figures for each day").click();
  const days = group(page, "Day").getByRole("rowheader");
  await expect(days).toHaveCount(30);
  await page.getByText("7 days").click();
  await expect(days).toHaveCount(7);
});

test("with no acknowledgement there is nothing to chart", async ({ page, serve }) => {
  await (await serve()).visit("/reports");
  await expect(page.getByText("Nothing was acknowledged in this period")).toBeVisible();
});
