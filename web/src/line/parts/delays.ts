import { useFormat } from "../../i18n/format";
import { useWords } from "../../i18n/line";
import type { Delays } from "../types";

export const measures = ["greeting", "reply"] as const;

export type Measure = (typeof measures)[number];

/** Of several replies, the slowest. Null if one never came, or there was no turn. */
export function delayOf({ greeting_ms: greeting, turns }: Delays, measure: Measure) {
  if (measure === "greeting") return greeting;
  const replies = turns.flatMap(({ reply_ms: reply }) => reply ?? []);
  return replies.length > 0 && replies.length === turns.length ? Math.max(...replies) : null;
}

/** Writes a delay. One that never came must not read as zero. */
export function useDelay() {
  const t = useWords();
  const format = useFormat();
  return (ms: number | null) => (ms === null ? t("figure.none") : format.milliseconds(ms));
}
