import { Divider, Stack } from "@mantine/core";
import { useWords } from "../../i18n/notices";
import { Disclosure } from "../../ui/Disclosure";
import { Panel } from "../../ui/Panel";
import { Row, Rows } from "../../ui/Rows";
import { BucketBar, BucketTags } from "../parts/Buckets";
import { useReport } from "../useReport";
import { FunnelLines, Reasons } from "./Funnel";

export function Stages() {
  const t = useWords();
  const { stages, calls_placed: calls } = useReport();
  return (
    <Panel title={t("funnel.stages")} hint={t("funnel.calls", { count: calls })}>
      <Rows>
        {stages.map(({ stage, counts, buckets, reasons }) => (
          <Row key={stage} title={t(`stage.${stage}`)}>
            <Stack gap={8}>
              {t("events.confirmed", { part: counts.confirmed.count, whole: counts.confirmed.of })}
              <BucketBar buckets={buckets} />
              <Disclosure label={t("funnel.details")} c="var(--text)">
                <BucketTags buckets={buckets} />
                <Divider my="sm" />
                <FunnelLines counts={counts} />
                <Divider my="sm" />
                <Reasons reasons={reasons} counts={counts} />
              </Disclosure>
            </Stack>
          </Row>
        ))}
      </Rows>
    </Panel>
  );
}
