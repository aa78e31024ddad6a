import {
  CartesianGrid,
  LabelList,
  ReferenceLine,
  ResponsiveContainer,
  Scatter,
  ScatterChart,
  XAxis,
  YAxis,
  ZAxis,
} from "recharts";
import { useFormat } from "../../i18n/format";
import { useWords } from "../../i18n/review";
import { axis } from "../../ui/DailyChart";
import type { Band } from "./calibration";

const diagonal = [
  { x: 0, y: 0 },
  { x: 1, y: 1 },
];

export function CalibrationPlot({ bands }: { bands: Band[] }) {
  const t = useWords();
  const format = useFormat();
  const points = bands
    .filter(({ share }) => share !== null)
    .map(({ from, until, share, held, failed }) => ({ confidence: (from + until) / 2, share, decided: held + failed }));
  const scale = {
    ...axis,
    type: "number" as const,
    domain: [0, 1],
    ticks: [0, 0.2, 0.4, 0.6, 0.8, 1],
    tickFormatter: format.percent,
  };
  return (
    <div role="img" aria-label={t("calibration.plot")}>
      {/* Recharts makes each dot an image with no name. */}
      <div aria-hidden>
        <ResponsiveContainer height={340}>
          <ScatterChart margin={{ top: 28, right: 20, bottom: 20 }}>
            <CartesianGrid stroke="var(--line)" />
            <XAxis
              {...scale}
              dataKey="confidence"
              tickMargin={8}
              label={{ ...axis.tick, value: t("calibration.confidence"), position: "bottom" }}
            />
            <YAxis
              {...scale}
              dataKey="share"
              width={64}
              label={{ ...axis.tick, value: t("calibration.share"), angle: -90, dx: -24 }}
            />
            <ZAxis dataKey="decided" domain={[0, "dataMax"]} range={[40, 360]} />
            <ReferenceLine segment={diagonal} stroke="var(--muted)" strokeDasharray="4 4" />
            <Scatter data={points} fill="var(--accent)" fillOpacity={0.8} isAnimationActive={false}>
              <LabelList dataKey="decided" position="top" fill="var(--text)" fontSize={12} />
            </Scatter>
          </ScatterChart>
        </ResponsiveContainer>
      </div>
    </div>
  );
}
