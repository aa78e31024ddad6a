import { ShieldAlert } from "lucide-react";
import { useFormat } from "../../i18n/format";
import { useWords } from "../../i18n/line";
import { Tag } from "../../ui/Tag";
import { Verbatim } from "../../ui/Verbatim";
import { archiveLooks } from "../looks";
import type { LineRecord } from "../types";

/** Who rang, for how long, and how it ended. A crash leaves no duration, and zero would be a false one. */
export function RecordFacts({ record: { caller, duration_ms: ms, end_reason: reason } }: { record: LineRecord }) {
  const t = useWords();
  const format = useFormat();
  const length = reason !== "crashed" && format.duration(Math.round(ms / 1000));
  return [caller, length, reason && t(`end.${reason}`)].filter(Boolean).join(" · ");
}

export function RecordTags({ record: { screened, archive } }: { record: LineRecord }) {
  const t = useWords();
  return (
    <>
      {screened.map((rule, index) => (
        <Tag key={index} tone={rule === "emergency" ? "bad" : "warn"} icon={ShieldAlert}>
          {t("record.rule")} <Verbatim>{rule}</Verbatim>
        </Tag>
      ))}
      <Tag {...archiveLooks[archive]}>{t(`archive.${archive}`)}</Tag>
    </>
  );
}
