import { useFormat } from "../../i18n/format";
import { useWords } from "../../i18n/notices";
import type { OutreachEvent } from "../types";

/** When the power is off, and in which zone. */
export function useWindow({ starts, ends, timezone }: OutreachEvent) {
  const t = useWords();
  return t("event.window", { span: useFormat().span({ from: starts, until: ends }), zone: timezone });
}
