import { Group, SimpleGrid, Stack, Text } from "@mantine/core";
import { Info } from "lucide-react";
import { Aside } from "../../calls/Aside";
import { useFormat } from "../../i18n/format";
import { useWords } from "../../i18n/review";
import { Figure } from "../../ui/Figure";
import { Panel } from "../../ui/Panel";
import { Tag } from "../../ui/Tag";
import type { Review, Timing } from "../types";
import { pausesIn, pauseTones } from "./pauses";
import { TimingStrip } from "./TimingStrip";
import { TurnLink } from "./TurnLink";
import { useAttempts } from "./turns";

export function TimingPanel({ call }: { call: Review }) {
  const t = useWords();
  const format = useFormat();
  const pauses = pausesIn(call.timing);
  return (
    <Panel title={t("timing.title")} padded>
      <Stack gap="sm">
        {call.timing ? <Delays {...call.timing} /> : <Text c="dimmed">{t("timing.unmeasuredHint")}</Text>}
        {useAttempts(call).map(({ title, turns }, index) => (
          <TimingStrip key={index} title={title} turns={turns} pauses={pauses} />
        ))}
        {pauses.length > 0 && (
          <Group gap="xs">
            {pauses.map(({ kind, turn, ms }) => (
              <Tag key={`${kind}${turn}`} tone={pauseTones[kind]}>
                {t(`timing.${kind}`, { length: format.seconds(ms) })} <TurnLink turn={turn} />
              </Tag>
            ))}
          </Group>
        )}
      </Stack>
    </Panel>
  );
}

function Delays({ measured_from: from, median_ms: median, p95_ms: p95, gaps, overlaps }: Timing) {
  const t = useWords();
  const format = useFormat();
  const note = from === "start" ? t("timing.withSpeech") : undefined;
  return (
    <>
      <SimpleGrid cols={{ base: 2, sm: 4 }}>
        <Figure label={t("timing.median")} value={format.seconds(median)} note={note} />
        <Figure label={t("timing.p95")} value={format.seconds(p95)} note={note} />
        <Figure label={t("timing.gaps")} value={format.number(gaps.length)} />
        {overlaps ? (
          <Figure label={t("timing.overlaps")} value={format.number(overlaps.length)} />
        ) : (
          <Text c="dimmed" role="group" aria-label={t("timing.overlaps")}>
            <Text span fw={500} display="block" mb={8}>
              {t("timing.overlaps")}
            </Text>
            {t("timing.unmeasured")}
          </Text>
        )}
      </SimpleGrid>
      <Aside icon={Info}>{t(`timing.from.${from}`)}</Aside>
    </>
  );
}
