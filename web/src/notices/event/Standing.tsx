import { SimpleGrid, Stack, Text } from "@mantine/core";
import { useEffect, useState } from "react";
import { useFormat } from "../../i18n/format";
import { useWords } from "../../i18n/notices";
import { Figure } from "../../ui/Figure";
import { Panel } from "../../ui/Panel";
import { BucketBar, BucketTags } from "../parts/Buckets";
import { useReport } from "../useReport";

const headlines = ["confirmed", "confirmed_by_operator", "visits_pending"] as const;

/** The time left, and where every household stands. */
export function Standing() {
  const t = useWords();
  const { counts, buckets } = useReport();
  return (
    <Panel padded>
      <Stack gap="sm">
        <SimpleGrid cols={{ base: 2, md: 4 }}>
          <Cutoff />
          {headlines.map((name) => (
            <Figure
              key={name}
              label={t(`count.${name}`)}
              value={t("common.share", { part: counts[name].count, whole: counts[name].of })}
            />
          ))}
        </SimpleGrid>
        <BucketBar buckets={buckets} />
        <BucketTags buckets={buckets} />
      </Stack>
    </Panel>
  );
}

/** The report's time, ticking between polls. The sandbox's clock may be days from the browser's. */
function useTicking(now: string) {
  const [elapsed, setElapsed] = useState(0);
  useEffect(() => {
    const since = Date.now();
    const timer = setInterval(() => setElapsed(Date.now() - since), 1000);
    return () => {
      clearInterval(timer);
      setElapsed(0);
    };
  }, [now]);
  return Date.parse(now) + elapsed;
}

function Cutoff() {
  const t = useWords();
  const format = useFormat();
  const { event, status, now } = useReport();
  const left = Math.ceil((Date.parse(event.cutoff) - useTicking(now)) / 1000);
  const ended = status === "cancelled" || status === "restored";
  const running = left > 0 && !ended;
  return (
    <div role="timer">
      <Figure
        label={t(running ? "cutoff.left" : "cutoff.title")}
        value={running ? format.duration(left) : t(left > 0 ? "cutoff.void" : "cutoff.passed")}
      />
      <Text size="xs" c="dimmed">
        <time dateTime={event.cutoff}>{format.moment(event.cutoff)}</time>
      </Text>
    </div>
  );
}
