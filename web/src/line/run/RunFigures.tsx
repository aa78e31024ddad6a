import { SimpleGrid } from "@mantine/core";
import { useFormat } from "../../i18n/format";
import { useWords } from "../../i18n/line";
import { Figure } from "../../ui/Figure";
import { Panel } from "../../ui/Panel";
import { delayOf, measures, useDelay } from "../parts/delays";
import type { Delays, Run } from "../types";

const columns = { base: 2, sm: 4 };

export function RunFigures({ run }: { run: Run }) {
  const t = useWords();
  const format = useFormat();
  const gaps = run.calls.flatMap((call) => call.gaps.map(({ ms }) => ms));
  const longest = gaps.length > 0 ? t("figure.longest", { delay: format.milliseconds(Math.max(...gaps)) }) : undefined;
  return (
    <Panel padded>
      <SimpleGrid cols={columns}>
        <Compared own={run} other={run.warm} as="figure.whenWarm" />
        <Figure label={t("figure.gaps")} value={format.number(gaps.length)} note={longest} />
        <Figure label={t("figure.calls")} value={format.number(run.calls.length)} />
      </SimpleGrid>
    </Panel>
  );
}

export function LoadFigures({ medians, load }: { medians: Delays; load: NonNullable<Run["load"]> }) {
  const t = useWords();
  const format = useFormat();
  return (
    <Panel title={t("load.title")} hint={t("load.hint")} padded>
      <SimpleGrid cols={columns}>
        <Figure
          label={t("load.calls")}
          value={format.number(load.calls)}
          note={t("load.failed", { count: load.failed })}
        />
        <Compared own={medians} other={load.p95} as="load.p95" />
        <Figure label={t("load.late")} value={format.milliseconds(load.frames_late_p99_ms)} note={t("load.lateNote")} />
      </SimpleGrid>
    </Panel>
  );
}

function Compared({ own, other, as }: { own: Delays; other: Delays | null; as: "figure.whenWarm" | "load.p95" }) {
  const t = useWords();
  const delay = useDelay();
  return measures.map((measure) => (
    <Figure
      key={measure}
      label={t(measure === "reply" && own.turns.length > 1 ? "figure.slowest" : `figure.${measure}`)}
      value={delay(delayOf(own, measure))}
      note={other ? t(as, { delay: delay(delayOf(other, measure)) }) : undefined}
    />
  ));
}
