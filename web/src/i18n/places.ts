import { usableLocale } from "./format";

export const browserPlace = () => ({
  timezone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  country: new Intl.Locale(usableLocale(navigator.language)).maximize().region ?? "",
});

/** The browser's zones, and one that it may know by another name. */
export const zonesWith = (zone: string) => [...new Set([zone, ...Intl.supportedValuesOf("timeZone")])].sort();

// Intl names these, and none is a country.
const notCountries = new Set(["EU", "EZ", "QO", "UN", "XA", "XB", "ZZ"]);

/** Intl can name a country and cannot list them, so every pair of letters is tried. */
export function countriesIn(language: string) {
  const names = new Intl.DisplayNames(language, { type: "region", fallback: "none" });
  const letters = Array.from("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
  return letters
    .flatMap((first) => letters.map((second) => first + second))
    .map((value) => ({ value, label: names.of(value) ?? "" }))
    .filter(({ value, label }) => label && !notCountries.has(value) && new Intl.Locale(`und-${value}`).region === value)
    .sort((a, b) => a.label.localeCompare(b.label, language));
}
