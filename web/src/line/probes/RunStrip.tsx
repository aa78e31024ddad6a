import { useFormat } from "../../i18n/format";
import { useWords } from "../../i18n/line";
import { resultLooks } from "../looks";
import classes from "../parts/parts.module.css";
import type { RunSummary } from "../types";

export function RunStrip({ runs }: { runs: RunSummary[] }) {
  const t = useWords();
  const format = useFormat();
  const counted = (wanted: RunSummary["result"]) => runs.filter(({ result }) => result === wanted).length;
  const label = t("probes.strip", { pass: counted("pass"), audio: counted("audio_only"), fail: counted("fail") });
  return (
    <div className={classes.strip} role="img" aria-label={label}>
      {runs.map(({ id, result, started_at: started }) => (
        <span
          key={id}
          data-tone={resultLooks[result].tone}
          data-result={result}
          title={`${format.moment(started)} · ${t(`result.${result}`)}`}
        />
      ))}
    </div>
  );
}
