import { expect, test } from "@playwright/test";
import { bookEn } from "../src/i18n/book.en";
import { bookFr } from "../src/i18n/book.fr";
import { en } from "../src/i18n/en";
import { fr } from "../src/i18n/fr";
import { lineEn } from "../src/i18n/line.en";
import { lineFr } from "../src/i18n/line.fr";
import { noticesEn } from "../src/i18n/notices.en";
import { noticesFr } from "../src/i18n/notices.fr";
import { reviewEn } from "../src/i18n/review.en";
import { reviewFr } from "../src/i18n/review.fr";

function placeholders(words: object): object {
  return Object.fromEntries(
    Object.entries(words).map(([key, value]: [string, object | string]) => [
      key,
      typeof value === "string" ? value.match(/{{.*?}}/g)?.sort() : placeholders(value),
    ]),
  );
}

// The compiler checks the keys, and cannot see inside the sentences.
test("each French sentence has the placeholders of its English one", () => {
  expect(placeholders(fr)).toEqual(placeholders(en));
  expect(placeholders(bookFr)).toEqual(placeholders(bookEn));
  expect(placeholders(noticesFr)).toEqual(placeholders(noticesEn));
  expect(placeholders(reviewFr)).toEqual(placeholders(reviewEn));
  expect(placeholders(lineFr)).toEqual(placeholders(lineEn));
});
