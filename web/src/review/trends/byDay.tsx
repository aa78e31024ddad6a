import { Text } from "@mantine/core";
import { useTranslation } from "react-i18next";
import { Bar, Line } from "recharts";
import { useFormat } from "../../i18n/format";
import { useWords } from "../../i18n/review";
import { useTerm } from "../../i18n/useTerm";
import { DailyChart } from "../../ui/DailyChart";
import { Disclosure } from "../../ui/Disclosure";
import { FigureTable } from "../../ui/FigureTable";
import { Panel } from "../../ui/Panel";
import { verdicts } from "../looks";
import type { Trends } from "../types";

type Days = Trends["days"];

interface Series {
  dataKey: Exclude<keyof Days[number], "day">;
  name: string;
}

const height = 240;

// The tones' own colours are made for text, and are muddy as areas.
const fills = {
  approve: "var(--mantine-color-teal-6)",
  needs_human: "var(--mantine-color-yellow-5)",
  reject: "var(--mantine-color-red-7)",
};

export function VerdictsByDay({ days }: { days: Days }) {
  const t = useWords();
  const term = useTerm();
  const { number } = useFormat();
  const series = verdicts.map((verdict) => ({ dataKey: verdict, name: term("reviewVerdict", verdict) }));
  return (
    <Panel title={t("trends.verdicts")} hint={t("trends.verdictsHint")} padded>
      <DailyChart
        label={t("trends.verdicts")}
        days={days}
        height={height}
        show={number}
        scale={{ allowDecimals: false }}
      >
        {series.map((bar) => (
          <Bar
            key={bar.dataKey}
            {...bar}
            fill={fills[bar.dataKey]}
            stackId="day"
            maxBarSize={24}
            isAnimationActive={false}
          />
        ))}
      </DailyChart>
      <DayTable days={days} series={series} show={number} />
    </Panel>
  );
}

/** Two lines and never their mean: one of the measures includes the person's speech. */
export function DelayByDay({ days }: { days: Days }) {
  const t = useWords();
  const { seconds } = useFormat();
  const measures = [
    { dataKey: "delay_from_end_ms", name: t("trends.fromEnd"), stroke: "var(--accent)" },
    { dataKey: "delay_from_start_ms", name: t("trends.fromStart"), stroke: "var(--muted)", strokeDasharray: "4 4" },
  ] as const;
  const series = measures.filter(({ dataKey }) => days.some((day) => day[dataKey] !== null));
  return (
    <Panel title={t("trends.delay")} hint={t("trends.delayHint")} padded>
      {series.length === 0 ? (
        <Text c="dimmed">{t("timing.unmeasured")}</Text>
      ) : (
        <>
          <DailyChart
            label={t("trends.delay")}
            days={days}
            height={height}
            show={seconds}
            scale={{ tickFormatter: seconds }}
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
          <DayTable days={days} series={series} show={seconds} />
        </>
      )}
    </Panel>
  );
}

function DayTable({ days, series, show }: { days: Days; series: Series[]; show: (value: number) => string }) {
  const t = useWords();
  const common = useTranslation().t;
  const format = useFormat();
  const cell = (value: number | null) => (value === null ? t("timing.unmeasured") : show(value));
  return (
    <Disclosure label={common("reports.table")} mt="sm">
      <FigureTable
        dense
        heading={common("reports.day")}
        columns={series.map(({ name }) => name)}
        rows={days.map((day) => ({
          name: format.utcDay(day.day),
          cells: series.map(({ dataKey }) => cell(day[dataKey])),
        }))}
      />
    </Disclosure>
  );
}
