import { expect, test } from "@playwright/test";
import { highlight } from "../src/calls/highlight";

const quote = (text: string | null, role: string) => ({ turn: 0, quote: text, role });

test("a quote is found where it stands as whole words", () => {
  expect(highlight("I know, no.", [quote("no", "refusal")])).toEqual([
    { text: "I know, " },
    { text: "no", role: "refusal" },
    { text: "." },
  ]);
});

test("a quote inside another keeps its own role", () => {
  expect(highlight("On it in five", [quote("On it in five", "commitment"), quote("five", "eta")])).toEqual([
    { text: "On it in ", role: "commitment" },
    { text: "five", role: "eta" },
  ]);
});

test("an erased or absent quote marks nothing", () => {
  expect(highlight("Speaking.", [quote(null, "identity"), quote("Yes", "commitment")])).toEqual([
    { text: "Speaking." },
  ]);
});
