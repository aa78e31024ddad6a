import { Group, Text, Title } from "@mantine/core";
import callClasses from "../../calls/calls.module.css";
import { useFormat } from "../../i18n/format";
import { useWords } from "../../i18n/line";
import { Panel } from "../../ui/Panel";
import { Tag } from "../../ui/Tag";
import { useDelay } from "../parts/delays";
import { callSteps, extentOf } from "../parts/steps";
import { Waterfall } from "../parts/Waterfall";
import { ResultTag } from "../probes/RunParts";
import type { ProbeCall, Run } from "../types";
import { useCallName } from "./useCallName";

export function Calls({ run }: { run: Run }) {
  const t = useWords();
  const nameOf = useCallName(run);
  const extent = extentOf(run.calls.flatMap(callSteps));
  const listed = run.load && run.load.calls > run.calls.length && (
    <Tag>{t("calls.listed", { part: run.calls.length, whole: run.load.calls })}</Tag>
  );
  return (
    <Panel title={t("waterfall.title")} hint={t("calls.hint")} actions={listed}>
      {run.calls.map((call) => (
        <div key={call.call_sid} className={callClasses.section}>
          <Group gap="xs" mb={4} style={{ rowGap: 0 }}>
            <Title order={3}>{nameOf(call)}</Title>
            {!call.passed && <ResultTag result="fail" />}
            <CallFacts call={call} />
          </Group>
          <Waterfall label={nameOf(call)} steps={callSteps(call)} extent={extent} />
        </div>
      ))}
    </Panel>
  );
}

function CallFacts({ call: { duration_ms: duration, turns, gaps, card } }: { call: ProbeCall }) {
  const t = useWords();
  const format = useFormat();
  const delay = useDelay();
  const facts = [
    t("calls.lasted", { length: format.seconds(duration) }),
    ...turns.flatMap(({ reply_ms: reply, yield_ms: yielded }) => [
      yielded !== null && t("audio.mark.yield", { delay: delay(yielded) }),
      t("history.reply", { delay: delay(reply) }),
    ]),
    gaps.length > 0 && t("calls.gaps", { count: gaps.length }),
    card !== null && t(card ? "calls.card" : "calls.noCard"),
  ];
  return <Text c="dimmed">{facts.filter(Boolean).join(" · ")}</Text>;
}
