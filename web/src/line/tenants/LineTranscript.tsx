import { ShieldAlert } from "lucide-react";
import classes from "../../calls/calls.module.css";
import { stopwatch } from "../../i18n/format";
import { useWords } from "../../i18n/line";
import { Tag } from "../../ui/Tag";
import { revealControls } from "../../ui/Verbatim";
import type { LineRecord } from "../types";

export function LineTranscript({ turns }: { turns: LineRecord["transcript"] }) {
  const t = useWords();
  return (
    <ol className={classes.transcript}>
      {turns.map(({ speaker, text, at_ms: at }, index) => (
        <li key={index} className={classes.turn} data-speaker={speaker === "caller" ? "user" : speaker}>
          <span className={classes.offset}>{stopwatch(Math.floor(at / 1000))}</span>
          <span className={classes.speaker}>{t(`speaker.${speaker}`)}</span>
          <div className={classes.said}>
            <bdi className={classes.words} lang="" translate="no">
              {revealControls(text)}
            </bdi>
            {speaker === "line" && (
              <Tag tone="warn" icon={ShieldAlert}>
                {t("record.fixed")}
              </Tag>
            )}
          </div>
        </li>
      ))}
    </ol>
  );
}
