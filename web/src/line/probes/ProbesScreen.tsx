import { Anchor, Box } from "@mantine/core";
import { Activity } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router-dom";
import { useWords } from "../../i18n/line";
import { Ago } from "../../ui/Ago";
import { CodeBlock } from "../../ui/CodeBlock";
import { Emblem } from "../../ui/Emblem";
import { EmptyState } from "../../ui/EmptyState";
import { List } from "../../ui/List";
import { Panel } from "../../ui/Panel";
import { Row } from "../../ui/Rows";
import { Screen } from "../../ui/Screen";
import { resultLooks } from "../looks";
import { RowLink } from "../parts/RowLink";
import { paths } from "../paths";
import type { Probe } from "../types";
import { useProbes, useRecentRuns } from "./queries";
import { Failures, ResultTag } from "./RunParts";
import { RunStrip } from "./RunStrip";
import { RunNow, Schedule } from "./Schedule";

const example = '[[probes]]\nscenario = "northside.toml"\nat = "03:00"';

export function ProbesScreen() {
  const t = useWords();
  const empty = (
    <EmptyState icon={Activity} tone="accent" title={t("probes.empty")} hint={t("probes.emptyHint")}>
      <CodeBlock ta="left">{example}</CodeBlock>
    </EmptyState>
  );
  return (
    <Screen title={useTranslation().t("nav.probes")} lead={t("probes.lead")}>
      <Panel>
        <List query={useProbes()} empty={empty}>
          {(probe) => <ProbeRow key={probe.name} probe={probe} />}
        </List>
      </Panel>
    </Screen>
  );
}

function ProbeRow({ probe }: { probe: Probe }) {
  const t = useWords();
  const { name, last } = probe;
  const runs = useRecentRuns(probe).data ?? [];
  return (
    <Row
      lead={last ? <Emblem {...resultLooks[last.result]} /> : <Emblem tone="neutral" icon={Activity} />}
      title={<RowLink to={paths.probe(name)}>{name}</RowLink>}
      end={
        <>
          {last && <ResultTag result={last.result} />}
          <RunNow probe={probe} size="xs" />
        </>
      }
    >
      {last ? (
        <>
          <Failures failures={last.failures} c="var(--bad)" />
          <Box my={6}>
            <RunStrip runs={runs} />
          </Box>
          <Anchor component={Link} to={paths.run(last)} fw={500} underline="always">
            {t("probes.last")} <Ago time={last.started_at} />
          </Anchor>
        </>
      ) : (
        t("probes.never")
      )}
      {" · "}
      <Schedule probe={probe} />
    </Row>
  );
}
