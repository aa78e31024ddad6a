import type { ReactNode } from "react";
import {
  CartesianGrid,
  ComposedChart,
  Legend,
  ResponsiveContainer,
  Tooltip,
  XAxis,
  YAxis,
  type YAxisProps,
} from "recharts";
import { useFormat } from "../i18n/format";

export const axis = { axisLine: false, tickLine: false, tick: { fill: "var(--muted)", fontSize: 12 } };
const text = { color: "var(--text)" };
const tooltip = { background: "var(--surface)", border: "1px solid var(--line)", borderRadius: 8 };

interface Props {
  label: string;
  days: { day: string }[];
  /** For points that are instants, and not whole days. */
  nameOf?: (day: string) => string;
  height: number;
  show: (value: number) => string;
  scale: YAxisProps;
  children: ReactNode;
}

/** The frame of a chart whose bars or lines run along days in UTC. */
export function DailyChart({ label, days, nameOf, height, show, scale, children }: Props) {
  const format = useFormat();
  const data = days.map((figures) => ({ ...figures, day: (nameOf ?? format.utcDay)(figures.day) }));
  return (
    <div role="img" aria-label={label}>
      <ResponsiveContainer height={height}>
        <ComposedChart data={data} margin={{ top: 8, right: 16 }}>
          <CartesianGrid vertical={false} stroke="var(--line)" />
          <XAxis {...axis} dataKey="day" minTickGap={28} tickMargin={8} />
          <YAxis {...axis} {...scale} width={48} />
          <Tooltip
            contentStyle={tooltip}
            itemStyle={text}
            cursor={{ stroke: "var(--line)" }}
            formatter={(value) => show(Number(value))}
          />
          <Legend iconType="circle" iconSize={8} formatter={(name: string) => <span style={text}>{name}</span>} />
          {children}
        </ComposedChart>
      </ResponsiveContainer>
    </div>
  );
}
