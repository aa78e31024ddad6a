// screens.mjs URL TOKEN SCREEN...: how long Chromium takes to show each screen of the console with its data.
import { execSync } from "node:child_process";
import { createRequire } from "node:module";

const { chromium } = createRequire(new URL("../web/", import.meta.url))("playwright-core");
const [url, token, ...screens] = process.argv.slice(2);

const browser = await chromium.launch({
  executablePath: execSync("command -v chromium", { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-background-networking", "--disable-component-update"],
});
const page = await browser.newPage({ baseURL: url });
const user = { name: "bench", password: "correct horse battery" };
const headers = { Authorization: `Bearer ${token}` };
await page.request.post("/api/v1/users", { data: { ...user, role: "admin" }, headers, failOnStatusCode: true });
await page.request.post("/api/v1/session", { data: user, failOnStatusCode: true });

/** From the start of the navigation until nothing on the screen is loading. */
async function open(path) {
  await page.goto(path, { waitUntil: "commit" });
  const shown = await page.waitForFunction(
    () =>
      (document.querySelector("pre") ?? document.querySelector("main h1")) &&
      !document.querySelector("[aria-busy=true]") &&
      performance.now(),
  );
  return shown.jsonValue();
}

await open("/healthz");
const first = await open(`/${screens[0]}`);
const bytes = await page.evaluate(async () => {
  await document.fonts.ready;
  const loads = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
  return loads.filter(({ name }) => !name.includes("/api/")).reduce((sum, load) => sum + load.encodedBodySize, 0);
});
console.log(`  console, first load: ${first.toFixed(0)} ms, ${(bytes / 1000).toFixed(0)} KB`);

for (const screen of ["healthz", ...screens]) {
  const times = [];
  while (times.length < 5) times.push(await open(`/${screen}`));
  const median = times.sort((one, other) => one - other)[2];
  console.log(`  console /${screen.padEnd(33)} ${median.toFixed(0).padStart(7)} ms`);
}
await browser.close();
