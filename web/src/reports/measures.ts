import { useTranslation } from "react-i18next";
import type { Times } from "../api/types";
import { useFormat } from "../i18n/format";

export interface Measure {
  key: Exclude<keyof Times, "key">;
  label: string;
  colour: string;
  show: (value: number | null) => string;
}

/** The four figures of a report, as the totals, the charts and the tables all show them. */
export function useMeasures() {
  const { t } = useTranslation();
  const format = useFormat();
  const time = (seconds: number | null) => (seconds === null ? "–" : format.duration(seconds));
  const count = (value: number | null) => format.number(value ?? 0);
  return {
    median: { key: "median_seconds", label: t("reports.median"), colour: "var(--accent)", show: time },
    p90: { key: "p90_seconds", label: t("reports.p90"), colour: "var(--muted)", show: time },
    onCall: { key: "acknowledged", label: t("reports.onCall"), colour: "var(--good)", show: count },
    byHand: { key: "by_hand", label: t("reports.byHand"), colour: "var(--manual)", show: count },
  } satisfies Record<string, Measure>;
}
