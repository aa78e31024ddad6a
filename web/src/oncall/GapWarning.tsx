import { Button, Group } from "@mantine/core";
import { TriangleAlert } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { Shift } from "../api/types";
import { useFormat } from "../i18n/format";
import { Callout } from "../ui/Callout";
import type { Span } from "./span";

export function GapWarning({ shifts, now, onCover }: { shifts: Shift[]; now: number; onCover?: (gap: Span) => void }) {
  const { t } = useTranslation();
  const format = useFormat();
  const gaps = shifts.filter(({ person, until }) => person === null && Date.parse(until) > now);
  if (!gaps[0]) return null;
  const first = { from: new Date(Math.max(now, Date.parse(gaps[0].from))), until: new Date(gaps[0].until) };
  return (
    <Callout tone="warn" icon={TriangleAlert} title={t("calendar.gaps", { count: gaps.length })}>
      <Group justify="space-between" gap="xs">
        {t("calendar.firstGap", { span: format.span(first) })}
        {onCover && (
          <Button variant="default" size="xs" onClick={() => onCover(first)}>
            {t("calendar.cover")}
          </Button>
        )}
      </Group>
    </Callout>
  );
}
