import { SimpleGrid, Text } from "@mantine/core";
import { Activity } from "lucide-react";
import { useParams } from "react-router-dom";
import { usePages } from "../../api/usePages";
import { useFormat } from "../../i18n/format";
import { useWords } from "../../i18n/line";
import { NotFound } from "../../shell/DeadEnds";
import { Emblem } from "../../ui/Emblem";
import { EmptyState } from "../../ui/EmptyState";
import { BackLink } from "../../ui/links";
import { PagedList } from "../../ui/List";
import { Loaded } from "../../ui/Loaded";
import { Panel } from "../../ui/Panel";
import { Row } from "../../ui/Rows";
import { Screen } from "../../ui/Screen";
import { Tag } from "../../ui/Tag";
import { ServerText } from "../../ui/Verbatim";
import { resultLooks } from "../looks";
import { delayOf, measures, useDelay } from "../parts/delays";
import { RowLink } from "../parts/RowLink";
import { paths } from "../paths";
import type { Probe, RunSummary } from "../types";
import { FirstAndWarm } from "./FirstAndWarm";
import { fetchRuns, useProbes, useRecentRuns } from "./queries";
import { Failures, ResultTag } from "./RunParts";
import { RunNow, Schedule } from "./Schedule";

export function HistoryScreen() {
  const { name } = useParams();
  return (
    <Loaded query={useProbes()}>
      {(probes) => {
        const probe = probes.find((other) => other.name === name);
        return probe ? <History key={name} probe={probe} /> : <NotFound />;
      }}
    </Loaded>
  );
}

function History({ probe }: { probe: Probe }) {
  const t = useWords();
  const pages = usePages(["probe-runs", probe.name], (query) => fetchRuns(probe.name, query));
  // A load test's figures are medians under load, and no first call's.
  const charted = useRecentRuns(probe).data?.filter(({ load }) => !load) ?? [];
  return (
    <>
      <BackLink to={paths.probes}>{t("probes.back")}</BackLink>
      <Screen title={probe.name} lead={<Schedule probe={probe} />} actions={<RunNow probe={probe} />}>
        {charted.length > 0 && (
          <SimpleGrid cols={{ base: 1, lg: 2 }} spacing="lg">
            {measures.map((measure) => (
              <FirstAndWarm key={measure} runs={charted} measure={measure} />
            ))}
          </SimpleGrid>
        )}
        <Panel title={t("history.title")}>
          <PagedList
            {...pages}
            empty={<EmptyState icon={Activity} title={t("probes.never")} hint={t("history.emptyHint")} />}
          >
            {(run) => <RunRow key={run.id} run={run} />}
          </PagedList>
        </Panel>
      </Screen>
    </>
  );
}

function RunRow({ run }: { run: RunSummary }) {
  const t = useWords();
  const format = useFormat();
  const delay = useDelay();
  return (
    <Row
      lead={<Emblem {...resultLooks[run.result]} />}
      title={<RowLink to={paths.run(run)}>{format.moment(run.started_at)}</RowLink>}
      end={
        <>
          {run.load && <Tag>{t("load.title")}</Tag>}
          <ResultTag result={run.result} />
        </>
      }
    >
      {measures.map((measure) => t(`history.${measure}`, { delay: delay(delayOf(run, measure)) })).join(" · ")}
      <Failures failures={run.failures} c="var(--bad)" />
      {run.warnings.map((warning) => (
        <Text key={warning} c="var(--warn)">
          <ServerText>{warning}</ServerText>
        </Text>
      ))}
    </Row>
  );
}
