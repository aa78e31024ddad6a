import { useTranslation } from "react-i18next";
import { Bar, Line } from "recharts";
import type { Times } from "../api/types";
import { stopwatch } from "../i18n/format";
import { DailyChart } from "../ui/DailyChart";
import { useMeasures, type Measure } from "./measures";

// The library spreads each row into an element's props, where `key` is reserved.
const byDay = (days: Times[]) => days.map(({ key, ...figures }) => ({ day: key, ...figures }));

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
      days={byDay(days)}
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
      days={byDay(days)}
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
