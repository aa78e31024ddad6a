import { Group, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { PhoneIncoming } from "lucide-react";
import { useParams } from "react-router-dom";
import { live } from "../../api/queryClient";
import { useFormat } from "../../i18n/format";
import { useWords } from "../../i18n/line";
import { EmptyState } from "../../ui/EmptyState";
import { BackLink } from "../../ui/links";
import { Loaded } from "../../ui/Loaded";
import { Panel } from "../../ui/Panel";
import { Screen } from "../../ui/Screen";
import { Verbatim } from "../../ui/Verbatim";
import { serviceSteps } from "../parts/steps";
import { Waterfall } from "../parts/Waterfall";
import { paths } from "../paths";
import type { LineRecord } from "../types";
import { LineTranscript } from "./LineTranscript";
import { fetchRecords, useTenants } from "./queries";
import { RecordFacts, RecordTags } from "./RecordParts";

export function RecordScreen() {
  const t = useWords();
  const { tenant = "", call = "" } = useParams();
  const name = useTenants().data?.find(({ id }) => id === tenant)?.name ?? tenant;
  // Live, because a notice of danger leads here before the call has ended.
  const query = useQuery({
    queryKey: ["line-record", tenant, call],
    queryFn: () => fetchRecords(tenant, { call_sid: call }),
    ...live,
  });
  return (
    <>
      <BackLink to={paths.tenant(tenant)}>{t("records.back")}</BackLink>
      <Screen title={t("record.title", { tenant: name })} lead={<Verbatim>{call}</Verbatim>}>
        <Loaded query={query}>
          {({ items }) =>
            items.length > 0 ? (
              items.map((record) => <RecordPanels key={record.id} record={record} />)
            ) : (
              <Panel>
                <EmptyState icon={PhoneIncoming} title={t("record.missing")} hint={t("record.missingHint")} />
              </Panel>
            )
          }
        </Loaded>
      </Screen>
    </>
  );
}

function RecordPanels({ record }: { record: LineRecord }) {
  const t = useWords();
  const format = useFormat();
  return (
    <>
      <Panel title={format.exact(record.started_at)} hint={t("record.trace", { trace: record.trace })} padded>
        <Group gap="xs">
          <Text mr="auto">
            <RecordFacts record={record} />
          </Text>
          <RecordTags record={record} />
        </Group>
      </Panel>
      <Panel title={t("record.transcript")} hint={t("record.redacted")} padded>
        {record.transcript.length > 0 ? (
          <LineTranscript turns={record.transcript} />
        ) : (
          <Text c="dimmed">{t("record.wordless")}</Text>
        )}
      </Panel>
      {record.timeline.length > 0 && (
        <Panel title={t("waterfall.title")} hint={t("record.waterfallHint")} padded>
          <Waterfall label={t("waterfall.title")} steps={serviceSteps(record.timeline)} />
        </Panel>
      )}
    </>
  );
}
