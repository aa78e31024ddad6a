import { Group, RingProgress, Text } from "@mantine/core";
import { useTranslation } from "react-i18next";
import { useNow } from "../api/useStatus";
import { stopwatch, useFormat } from "../i18n/format";

/** The time left until the owner is rung again. */
export function Countdown({ dueAt, minutes }: { dueAt: string; minutes: number | null }) {
  const { t } = useTranslation();
  const format = useFormat();
  const left = Math.max(0, Math.ceil((Date.parse(dueAt) - useNow()) / 1000));
  const percent = minutes ? Math.min(100, (100 * left) / (minutes * 60)) : 0;
  return (
    <Group gap="xs" wrap="nowrap" role="timer" aria-label={t("incident.eta")}>
      <RingProgress
        size={52}
        thickness={5}
        rootColor="var(--line)"
        sections={[{ value: percent, color: "var(--tone)" }]}
        aria-hidden
      />
      <div>
        <Text fz={22} fw={650} lh={1.2} c={left > 0 ? undefined : "var(--bad)"}>
          <time dateTime={dueAt}>{left > 0 ? stopwatch(left) : t("incident.etaPassed")}</time>
        </Text>
        <Text size="xs" c="dimmed">
          {t("incident.ringsAgain", { time: format.clock(dueAt) })}
        </Text>
      </div>
    </Group>
  );
}
