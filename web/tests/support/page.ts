import AxeBuilder from "@axe-core/playwright";
import { expect, type Locator, type Page } from "@playwright/test";

export const button = (scope: Page | Locator, name: string) => scope.getByRole("button", { name, exact: true });
export const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
export const group = (scope: Page | Locator, name: string) => scope.getByRole("group", { name, exact: true });
export const heading = (page: Page) => page.getByRole("heading", { level: 1 });
export const row = (scope: Page | Locator, hasText: string) => scope.getByRole("listitem").filter({ hasText });
export const goTo = (page: Page, name: string) => page.getByRole("navigation").getByRole("link", { name }).click();

/** Submits the open dialog, and waits for it to close. */
export async function confirm(page: Page, name: string) {
  await button(page.getByRole("dialog"), name).click();
  await expect(page.getByRole("dialog")).toBeHidden();
}

async function seriousFaults(axe: AxeBuilder) {
  // The legacy mode saves opening a second page, and differs only for frames, of which there are none.
  const { violations } = await axe.setLegacyMode().analyze();
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary = "" }) => `${id}: ${html}\n${failureSummary}`));
}

/** No serious or critical fault, in light or in dark. Only colours differ between them. */
export async function expectAccessible(page: Page) {
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator("html")).toHaveAttribute("data-mantine-color-scheme", colorScheme);
    const axe = new AxeBuilder({ page });
    if (colorScheme === "dark") axe.withRules(["color-contrast", "link-in-text-block"]);
    expect(await seriousFaults(axe), `${page.url()} in ${colorScheme}`).toEqual([]);
  }
}

export const phone = { width: 340, height: 720 };

export async function expectNoSidewaysScroll(page: Page) {
  const overflow = () => page.locator("html").evaluate((html) => html.scrollWidth - html.clientWidth);
  await expect.poll(overflow, { message: page.url() }).toBe(0);
}
