import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import {
  Bar,
  CartesianGrid,
  ComposedChart,
  Legend,
  Line,
  ResponsiveContainer,
  Tooltip,
  XAxis,
  YAxis,
  type YAxisProps,
} from "recharts";
import type { Times } from "../api/types";
import { stopwatch, useFormat } from "../i18n/format";
import { useMeasures, type Measure } from "./measures";

const axis = { axisLine: false, tickLine: false, tick: { fill: "var(--muted)", fontSize: 12 } };
const tooltip = { background: "var(--surface)", border: "1px solid var(--line)", borderRadius: 8 };

const series = ({ key, label }: Measure) => ({ dataKey: key, name: label, isAnimationActive: false });

/** Five marks on whole minutes or half-minutes, which the library's round numbers of seconds are not. */
function timeTicks(days: Times[]) {
  const longest = Math.max(1, ...days.map((day) => day.p90_seconds ?? 0));
  const unit = longest > 240 ? 60 : 30;
  const step = Math.ceil(longest / 4 / unit) * unit;
  return [0, 1, 2, 3, 4].map((mark) => mark * step);
}

export function TimeChart({ days }: { days: Times[] }) {
  const { t } = useTranslation();
  const { median, p90 } = useMeasures();
  const ticks = timeTicks(days);
  const dot = ({ colour }: Measure) => ({ r: 2.5, fill: colour, strokeWidth: 0 });
  return (
    <DailyChart
      label={t("reports.times")}
      days={days}
      height={260}
      show={median.show}
      scale={{ ticks, domain: [0, Math.max(...ticks)], tickFormatter: stopwatch }}
    >
      <Line {...series(median)} stroke={median.colour} strokeWidth={2.5} dot={dot(median)} connectNulls />
      <Line {...series(p90)} stroke={p90.colour} strokeDasharray="4 4" dot={dot(p90)} connectNulls />
    </DailyChart>
  );
}

export function CountChart({ days }: { days: Times[] }) {
  const { t } = useTranslation();
  const { onCall, byHand } = useMeasures();
  return (
    <DailyChart
      label={t("reports.counts")}
      days={days}
      height={190}
      show={onCall.show}
      scale={{ allowDecimals: false }}
    >
      {[onCall, byHand].map((measure) => (
        <Bar
          key={measure.key}
          {...series(measure)}
          fill={measure.colour}
          fillOpacity={0.8}
          stackId="day"
          maxBarSize={20}
        />
      ))}
    </DailyChart>
  );
}

interface DailyChartProps {
  label: string;
  days: Times[];
  height: number;
  show: Measure["show"];
  scale: YAxisProps;
  children: ReactNode;
}

function DailyChart({ label, days, height, show, scale, children }: DailyChartProps) {
  const format = useFormat();
  // The library spreads each row into an element's props, where `key` is reserved.
  const data = days.map(({ key, ...figures }) => ({ day: format.utcDay(key), ...figures }));
  return (
    <div role="img" aria-label={label}>
      <ResponsiveContainer height={height}>
        <ComposedChart data={data} margin={{ top: 8, right: 16 }}>
          <CartesianGrid vertical={false} stroke="var(--line)" />
          <XAxis {...axis} dataKey="day" minTickGap={28} tickMargin={8} />
          <YAxis {...axis} {...scale} width={48} />
          <Tooltip
            contentStyle={tooltip}
            cursor={{ stroke: "var(--line)" }}
            formatter={(value) => show(Number(value))}
          />
          <Legend iconType="circle" iconSize={8} />
          {children}
        </ComposedChart>
      </ResponsiveContainer>
    </div>
  );
}
