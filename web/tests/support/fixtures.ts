import { test as base, expect } from "@playwright/test";
import { start, type Running } from "./program";
import { Service } from "./service";
import { team } from "./team";

interface ServeOptions {
  /** Added to the team's configuration. */
  config?: string;
  /** In place of the team's configuration. */
  base?: string;
  /** Who is signed in. With null there are no users at all. */
  role?: "viewer" | "operator" | "admin" | null;
  /** Put beside the configuration, by name. */
  files?: Record<string, string>;
  flags?: string[];
  env?: Record<string, string>;
  /** A command that fills the data first. */
  before?: string[];
}

interface TestFixtures {
  serve: (options?: ServeOptions) => Promise<Service>;
  watchdog: undefined;
}

const isLocal = ({ protocol, hostname }: URL) => protocol === "file:" || hostname === "127.0.0.1";

export const test = base.extend<TestFixtures, { demo: Running }>({
  // Fails any test whose page reaches beyond loopback, throws, runs injected script or breaks the security policy.
  watchdog: [
    async ({ context, page }, use) => {
      const faults: string[] = [];
      await context.route(
        (url) => !isLocal(url),
        (route) => {
          faults.push(`request to ${route.request().url()}`);
          return route.abort();
        },
      );
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("dialog", (dialog) => {
        faults.push(`dialog: ${dialog.message()}`);
        void dialog.dismiss();
      });
      page.on("console", (message) => {
        if (message.text().includes("Content Security Policy")) faults.push(message.text());
      });
      await use(undefined);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],

  serve: async ({ page }, use) => {
    const started: Running[] = [];
    await use(
      async ({ base = team, config = "", role = "operator", flags = ["--sandbox"], files, env, before } = {}) => {
        const running = await start(["serve", ...flags], { config: base + config, files, env, before });
        started.push(running);
        const service = new Service(running, page);
        if (role) await service.signInAs(role);
        return service;
      },
    );
    await Promise.all(started.map(({ stop }) => stop()));
  },

  // Shared, so tests must only read from it.
  demo: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const running = await start(["demo", "--serve"]);
      await use(running);
      await running.stop();
    },
    { scope: "worker" },
  ],
});

export { expect };
