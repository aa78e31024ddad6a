import i18next from "i18next";
import LanguageDetector from "i18next-browser-languagedetector";
import { initReactI18next } from "react-i18next";
import type { bookEn } from "./book.en";
import { en } from "./en";
import { fr } from "./fr";
import type { lineEn } from "./line.en";
import type { noticesEn } from "./notices.en";
import type { reviewEn } from "./review.en";

declare module "i18next" {
  interface CustomTypeOptions {
    resources: {
      translation: typeof en;
      book: typeof bookEn;
      notices: typeof noticesEn;
      review: typeof reviewEn;
      line: typeof lineEn;
    };
  }
}

/** Each language under its own name. */
export const languages = { en: "English", fr: "Français" };

export type Language = keyof typeof languages;

i18next.on("languageChanged", () => {
  document.documentElement.lang = i18next.resolvedLanguage ?? "en";
});

void i18next
  .use(LanguageDetector)
  .use(initReactI18next)
  .init({
    resources: { en: { translation: en }, fr: { translation: fr } },
    supportedLngs: Object.keys(languages),
    // Keeps the region of en-GB or fr-CA, which decides how dates are written.
    nonExplicitSupportedLngs: true,
    fallbackLng: "en",
    detection: { order: ["localStorage", "navigator"] },
    interpolation: { escapeValue: false }, // React escapes.
  });
