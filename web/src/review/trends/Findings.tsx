import { Anchor, Group, Progress, SimpleGrid, Text } from "@mantine/core";
import { Link } from "react-router-dom";
import { useFormat } from "../../i18n/format";
import { useWords } from "../../i18n/review";
import { Panel } from "../../ui/Panel";
import { queueOf } from "../queue/filter";
import type { Trends } from "../types";

export function Findings({ trends: { flags, total } }: { trends: Trends }) {
  const t = useWords();
  const format = useFormat();
  return (
    <Panel title={t("trends.findings")} hint={t("trends.findingsHint")} padded>
      {flags.length === 0 && <Text c="dimmed">{t("trends.noFindings")}</Text>}
      <SimpleGrid cols={{ base: 1, sm: 2, lg: 3 }} spacing="xl" verticalSpacing="md">
        {flags.map(({ flag, calls }) => (
          <Anchor key={flag} component={Link} to={queueOf({ flag })} fw={500}>
            <Group justify="space-between" wrap="nowrap" mb={4}>
              {t(`flag.${flag}`)}{" "}
              <Text span c="dimmed" flex="none">
                {format.number(calls)} · {format.percent(calls / total)}
              </Text>
            </Group>
            <Progress size="sm" value={(100 * calls) / total} aria-hidden />
          </Anchor>
        ))}
      </SimpleGrid>
    </Panel>
  );
}
