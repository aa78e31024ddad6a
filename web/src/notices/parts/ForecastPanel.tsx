import { SimpleGrid, Stack, Text } from "@mantine/core";
import { useFormat } from "../../i18n/format";
import { useWords } from "../../i18n/notices";
import { Figure } from "../../ui/Figure";
import { Panel } from "../../ui/Panel";
import type { Forecast } from "../types";

export function ForecastPanel({ forecast }: { forecast: Forecast }) {
  const t = useWords();
  const format = useFormat();
  const { households: whole, lines, lines_enough: enough, lost_to_quiet_hours: lost } = forecast;
  return (
    <Panel title={t("forecast.title")} hint={t("forecast.hint")} padded>
      <SimpleGrid cols={2} mb="sm">
        <Figure label={t("forecast.reached")} value={t("common.share", { part: forecast.reached, whole })} />
        <Figure label={t("forecast.lines")} value={format.number(lines)} />
      </SimpleGrid>
      <Stack gap={4}>
        <Text c={enough === null || enough > lines ? "var(--warn)" : undefined} fw={600}>
          {enough === null
            ? t("forecast.neverEnough")
            : t("forecast.enough", { count: enough, part: forecast.reached_with_enough_lines, whole })}
        </Text>
        <Text c={lost > 0 ? "var(--warn)" : undefined}>
          {lost > 0 ? t("forecast.quiet", { count: lost }) : t("forecast.quietFree")}
        </Text>
        <Text c="dimmed">{t("forecast.basis", { calls: forecast.calls, percent: forecast.confirm_percent })}</Text>
      </Stack>
    </Panel>
  );
}
