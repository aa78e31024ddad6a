import { expect, test } from "./support/fixtures";
import { button, row } from "./support/page";
import { nobodyAnswers } from "./support/team";

test("an inbox item is counted in the navigation until it is done", async ({ page, serve }) => {
  const service = await serve({ config: nobodyAnswers });
  await service.alert("Search is stale");
  await service.visit("/inbox");
  const link = page.getByRole("navigation").getByRole("link", { name: "Inbox" });
  await expect(link).toHaveAccessibleName("Inbox 1");

  await button(row(page, "Nobody took an incident"), "Done").click();
  await expect(page.getByText("Nothing needs you")).toBeVisible();
  await expect(link).toHaveAccessibleName("Inbox");
});
