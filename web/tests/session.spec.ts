import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { button, expectAccessible, heading } from "./support/page";
import { password } from "./support/service";

async function submitCredentials(page: Page, name: string, secret: string) {
  await page.getByLabel("Name").fill(name);
  await page.getByLabel("Password").fill(secret);
  await page.keyboard.press("Enter");
}

test("the one-time link makes the first admin, and nothing else does", async ({ page, serve }) => {
  const service = await serve({ role: null });
  await service.visit("/");
  await expect(page.getByText("Open the one-time link")).toBeVisible();

  await service.visit("/setup#a-guess");
  await submitCredentials(page, "maria", password);
  await expect(page.getByRole("main").getByRole("alert")).toBeVisible();
  await expectAccessible(page);

  await page.goto(service.running.link);
  await expect(page).toHaveURL(/\/setup$/);
  await submitCredentials(page, "maria", password);
  await expect(heading(page)).toHaveText("Incidents");
  await expect(page.getByRole("link", { name: "Settings" })).toBeVisible();
});

test("signing in leads to the page that was wanted, and signing out leaves it", async ({ page, serve }) => {
  const service = await serve({ role: null });
  await service.addUser("operator");
  await service.visit("/ledger");
  await expect(page.getByText("SANDBOX", { exact: true })).toBeVisible();

  await submitCredentials(page, "the-operator", "not the password");
  await expect(page.getByRole("main").getByRole("alert")).toContainText("You are not signed in");
  await expectAccessible(page);
  await submitCredentials(page, "the-operator", password);
  await expect(heading(page)).toHaveText("Ledger");

  await button(page, "Account of the-operator").click();
  await page.getByRole("menuitem", { name: "Sign out" }).click();
  await expect(heading(page)).toHaveText("Sign in");
  await service.visit("/ledger");
  await expect(heading(page)).toHaveText("Sign in");
});

test("a session that ends leads back to the sign-in page", async ({ page, context, serve }) => {
  await (await serve()).visit("/inbox");
  await expect(heading(page)).toHaveText("Inbox");
  await context.clearCookies();
  await expect(heading(page)).toHaveText("Sign in");
});

test("the demo's link signs in, and leaves no password in the history", async ({ page, demo }) => {
  await page.goto(demo.link);
  await expect(page).toHaveURL(`${demo.url}/incidents`);
  await page.goBack();
  expect(page.url()).not.toContain("password");
});
