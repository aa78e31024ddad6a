// The API writes times on the practice's clock. Reading their digits as UTC keeps the browser's zone out of it.
import { useMemo } from "react";
import { useTranslation } from "react-i18next";
import { usableLocale } from "../i18n/format";

export const dateOf = (time: string) => time.slice(0, 10);
export const timeOf = (time: string) => time.slice(11, 16);
export const wallOf = (time: string) => time.slice(0, 16);

/** Since midnight, of an HH:MM. */
export const minutesOf = (time: string) => Number(time.slice(0, 2)) * 60 + Number(time.slice(3, 5));

export const timeAt = (minutes: number) => new Date(minutes * 60_000).toISOString().slice(11, 16);

const midnight = (time: string) => new Date(`${dateOf(time)}T00:00Z`);

export const isDate = (text: string) => /^[12]\d{3}-\d\d-\d\d$/.test(text) && !Number.isNaN(midnight(text).getTime());

export const addDays = (date: string, days: number) =>
  dateOf(new Date(midnight(date).getTime() + days * 86_400_000).toISOString());

export const mondayOf = (date: string) => addDays(date, -((midnight(date).getUTCDay() + 6) % 7));

function formats(locale: string) {
  const formatter = (options: Intl.DateTimeFormatOptions) =>
    new Intl.DateTimeFormat(locale, { timeZone: "UTC", ...options });
  const dates = (options: Intl.DateTimeFormatOptions) => {
    const format = formatter(options);
    return (time: string) => format.format(midnight(time));
  };
  const day = dates({ weekday: "short", day: "numeric", month: "short" });
  const weekday = dates({ weekday: "long" });
  const moment = (time: string) => `${day(time)}, ${timeOf(time)}`.replaceAll(" ", "\u00a0");
  return {
    moment,
    longDay: dates({ weekday: "long", day: "numeric", month: "long" }),
    shortWeekday: dates({ weekday: "short" }),
    /** From 0, for Monday. */
    weekdayName: (index: number) => weekday(addDays("2024-01-01", index)),
    dated: (time: string) => `${dates({ dateStyle: "full" })(time)}, ${timeOf(time)}`,
    slot: ({ start, end }: { start: string; end: string }) => `${moment(start)}–${timeOf(end)}`,
    days: (from: string, until: string) =>
      formatter({ dateStyle: "long" }).formatRange(midnight(from), midnight(until)),
  };
}

/** Times of the book, as the chosen language writes them. */
export function useClock() {
  const { language } = useTranslation().i18n;
  return useMemo(() => formats(usableLocale(language)), [language]);
}
