import { Stack } from "@mantine/core";
import { useWords } from "../../i18n/notices";
import type { Tone } from "../../theme/theme";
import { ShareLine } from "../parts/ShareLine";
import type { Funnel, NoticeReason, Report } from "../types";

// Being rung, or even answering, is not having heard, so neither is green.
const tones: Record<keyof Funnel, Tone | undefined> = {
  in_scope: "neutral",
  attempted: "info",
  live_reached: "info",
  confirmed: "good",
  confirmed_by_operator: "manual",
  informed_at_door: "manual",
  voicemail_only: "warn",
  wrong_number: "warn",
  refused: "warn",
  language_callback: "warn",
  visits_pending: "bad",
  calls_placed: undefined,
};

export function FunnelLines({ counts }: { counts: Funnel }) {
  const t = useWords();
  return (
    <Stack gap={8}>
      {(Object.keys(tones) as (keyof Funnel)[]).map((name) => (
        <ShareLine key={name} label={t(`count.${name}`)} share={counts[name]} tone={tones[name]} />
      ))}
    </Stack>
  );
}

/** Why households have not confirmed, the commonest reason first. */
export function Reasons({ reasons, counts }: Pick<Report, "reasons" | "counts">) {
  const t = useWords();
  const given = (Object.entries(reasons) as [NoticeReason, number][]).filter(([, count]) => count > 0);
  const of =
    counts.in_scope.count - counts.confirmed.count - counts.confirmed_by_operator.count - counts.informed_at_door.count;
  return (
    <Stack gap={8}>
      {given
        .sort(([, a], [, b]) => b - a)
        .map(([reason, count]) => (
          <ShareLine
            key={reason}
            label={t(`reason.${reason}`)}
            share={{ count, of, of_what: "unconfirmed" }}
            tone="warn"
          />
        ))}
    </Stack>
  );
}
