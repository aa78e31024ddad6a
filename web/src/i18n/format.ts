import { createContext, useContext, useMemo } from "react";
import { useTranslation } from "react-i18next";

type Instant = string | number | Date;

const units = [
  { unit: "day", seconds: 86_400 },
  { unit: "hour", seconds: 3600 },
  { unit: "minute", seconds: 60 },
  { unit: "second", seconds: 1 },
] as const;

/** Minutes and seconds, as a stopwatch shows them. */
export function stopwatch(seconds: number) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function formats(locale: string, zone: string | undefined) {
  const dates = (options: Intl.DateTimeFormatOptions) => {
    const format = new Intl.DateTimeFormat(locale, { hourCycle: "h23", timeZone: zone, ...options });
    return (instant: Instant) => format.format(new Date(instant));
  };
  const relative = new Intl.RelativeTimeFormat(locale, { numeric: "auto", style: "short" });
  const hourAndMinute = { hour: "2-digit", minute: "2-digit" } as const;
  const moment = dates({ weekday: "short", day: "numeric", month: "short", ...hourAndMinute });

  return {
    clock: dates({ timeStyle: "medium" }),
    shortClock: dates(hourAndMinute),
    day: dates({ dateStyle: "medium" }),
    month: dates({ month: "long", year: "numeric" }),
    moment,
    dayAndClock: dates({ day: "numeric", month: "short", ...hourAndMinute }),
    span: ({ from, until }: { from: Instant; until: Instant }) => `${moment(from)} – ${moment(until)}`,
    exact: dates({ dateStyle: "medium", timeStyle: "long" }),
    utcDay: dates({ day: "numeric", month: "short", timeZone: "UTC" }),
    number: (value: number) => value.toLocaleString(locale),
    percent: (share: number) => share.toLocaleString(locale, { style: "percent" }),
    milliseconds: (ms: number) =>
      ms.toLocaleString(locale, {
        style: "unit",
        unit: "millisecond",
        unitDisplay: "narrow",
        maximumFractionDigits: 1,
      }),
    seconds: (ms: number) =>
      (ms / 1000).toLocaleString(locale, {
        style: "unit",
        unit: "second",
        unitDisplay: "narrow",
        maximumFractionDigits: 2,
      }),

    /** Null for a zone that the server knows and this browser does not. */
    clockIn(timeZone: string, instant: Instant) {
      try {
        return dates({ ...hourAndMinute, timeZone })(instant);
      } catch {
        return null;
      }
    },

    ago(instant: Instant, now: number) {
      const elapsed = (now - new Date(instant).getTime()) / 1000;
      const step = units.find(({ seconds }) => seconds > 1 && elapsed >= seconds);
      return step ? relative.format(-Math.floor(elapsed / step.seconds), step.unit) : relative.format(0, "second");
    },

    /** In its two largest units: "2m 5s". */
    duration(total: number) {
      const amount = (value: number, unit: string) =>
        value.toLocaleString(locale, { style: "unit", unit, unitDisplay: "narrow" });
      const parts = units.flatMap(({ unit, seconds }, index) => {
        const value = Math.floor((total % (units[index - 1]?.seconds ?? Infinity)) / seconds);
        return value > 0 ? [amount(value, unit)] : [];
      });
      return parts.slice(0, 2).join(" ") || amount(0, "second");
    },
  };
}

/** The zone that times are shown in: the browser's, unless one is provided. */
export const TimeZone = createContext<string | undefined>(undefined);

/** Dates and numbers, as the chosen language writes them. */
export function useFormat() {
  const { language } = useTranslation().i18n;
  const zone = useContext(TimeZone);
  return useMemo(() => formats(usableLocale(language), zone), [language, zone]);
}

// Some systems report a tag that Intl refuses, such as "en-US@posix".
export function usableLocale(language: string) {
  return /^[a-z]{2}(-[A-Z]{2})?/.exec(language)?.[0] ?? "en";
}
