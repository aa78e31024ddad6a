import { useWords } from "../../i18n/line";
import type { ProbeCall, Run } from "../types";

/** A load test's calls are all made at once, so none is first or warm. */
export function useCallName({ calls, load }: Run) {
  const t = useWords();
  return (call: ProbeCall) => {
    const index = calls.indexOf(call);
    if (load) return t("calls.numbered", { number: index + 1 });
    return index === 0 ? t("figure.first") : t("calls.warm", { number: index });
  };
}
