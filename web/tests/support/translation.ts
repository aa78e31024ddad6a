import { expect, type Page } from "@playwright/test";
import { bookEn } from "../../src/i18n/book.en";
import { bookFr } from "../../src/i18n/book.fr";
import { en } from "../../src/i18n/en";
import { fr } from "../../src/i18n/fr";
import { lineEn } from "../../src/i18n/line.en";
import { lineFr } from "../../src/i18n/line.fr";
import { noticesEn } from "../../src/i18n/notices.en";
import { noticesFr } from "../../src/i18n/notices.fr";
import { reviewEn } from "../../src/i18n/review.en";
import { reviewFr } from "../../src/i18n/review.fr";

export const words = {
  en: { ...bookEn, shell: en, notices: noticesEn, review: reviewEn, line: lineEn },
  fr: { ...bookFr, shell: fr, notices: noticesFr, review: reviewFr, line: lineFr },
};

/** A sentence with its placeholders filled. */
export const say = (sentence: string, values: Record<string, string | number>) =>
  sentence.replace(/{{(\w+).*?}}/g, (_, key: string) => String(values[key]));

const sentences = (tree: object): string[] =>
  Object.values(tree).flatMap((value: object | string) => (typeof value === "string" ? value : sentences(value)));

// These catch the server's sentences and dates, which are in no dictionary.
const giveaways = {
  en: /(?<!\S)(the|is|are|and|your?|of|not|to|with|has|\w+day)(?![\p{L}-])/iu,
  fr: /\b(le|les|des|est|et|vous|votre|pas|une)\b/i,
};

const keyOrPlaceholder = /^[a-z]\w+(\.\w+)+$|^[a-z]+(_[a-z]+)+$|{{/;

/** Nothing that is shown or read aloud is in the other language, or is a bare key. */
export async function expectTranslated(page: Page, language: "en" | "fr") {
  const other = language === "en" ? "fr" : "en";
  const own = new Set(sentences(words[language]));
  const foreign = new Set(sentences(words[other]).filter((sentence) => !own.has(sentence)));
  const texts = await page
    .locator("body *:not(style, pre *, select[name=timezone] *, select[name=country] *)")
    .evaluateAll((elements) =>
      elements.flatMap((element) => [
        ...[...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data.trim()),
        ...["aria-label", "title", "placeholder"].map((name) => element.getAttribute(name) ?? ""),
      ]),
    );
  expect(texts.filter((text) => own.has(text)).length).toBeGreaterThan(0);
  const untranslated = texts.filter(
    (text) => foreign.has(text) || giveaways[other].test(text) || keyOrPlaceholder.test(text),
  );
  expect(untranslated, page.url()).toEqual([]);
}
