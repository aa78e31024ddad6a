import { useTranslation } from "react-i18next";
import { Line } from "recharts";
import { useFormat } from "../../i18n/format";
import { useWords } from "../../i18n/line";
import { DailyChart } from "../../ui/DailyChart";
import { Disclosure } from "../../ui/Disclosure";
import { FigureTable } from "../../ui/FigureTable";
import { Panel } from "../../ui/Panel";
import { delayOf, useDelay, type Measure } from "../parts/delays";
import type { RunSummary } from "../types";

/** A cold start shows as the distance between the two lines. */
export function FirstAndWarm({ runs, measure }: { runs: RunSummary[]; measure: Measure }) {
  const t = useWords();
  const common = useTranslation().t;
  const format = useFormat();
  const delay = useDelay();
  const points = runs.map((run) => ({
    day: run.started_at,
    first: delayOf(run, measure),
    warm: run.warm ? delayOf(run.warm, measure) : undefined,
  }));
  const lines = [
    { dataKey: "first", name: t("figure.first"), stroke: "var(--accent)" },
    { dataKey: "warm", name: t("figure.warm"), stroke: "var(--mantine-color-orange-7)", strokeDasharray: "4 4" },
  ] as const;
  const series = lines.filter(({ dataKey }) => points.some((point) => point[dataKey] !== undefined));
  const isBrief = points.every(({ first, warm }) => Math.max(first ?? 0, warm ?? 0) < 100);
  const cell = (ms?: number | null) => (ms === undefined ? "–" : delay(ms));
  return (
    <Panel title={t(`figure.${measure}`)} hint={t(`history.${measure}Hint`)} padded>
      <DailyChart
        label={t(`figure.${measure}`)}
        days={points}
        nameOf={format.dayAndClock}
        height={220}
        show={delay}
        scale={{ tickFormatter: isBrief ? format.milliseconds : format.seconds }}
      >
        {series.map((line) => (
          <Line
            key={line.dataKey}
            {...line}
            strokeWidth={2}
            dot={{ r: 3, fill: line.stroke, strokeWidth: 0 }}
            isAnimationActive={false}
          />
        ))}
      </DailyChart>
      <Disclosure label={t("history.table")} mt="sm">
        <FigureTable
          dense
          heading={common("reports.day")}
          columns={series.map(({ name }) => name)}
          rows={points.map((point) => ({
            name: format.dayAndClock(point.day),
            cells: series.map(({ dataKey }) => cell(point[dataKey])),
          }))}
        />
      </Disclosure>
    </Panel>
  );
}
