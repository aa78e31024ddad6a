import { memo, type ReactNode } from "react";
import { stopwatch, useFormat } from "../../i18n/format";
import { useWords } from "../../i18n/line";
import { markTones, type Mark } from "./marks";
import classes from "./run.module.css";
import { columns, type Sound } from "./sound";

const lanes = ["caller", "service"] as const;
const tickSeconds = [1, 2, 5, 10, 30, 60];
const mostTicks = 7;

/** Both sides of a call along one time axis. The children lie over the lanes. */
export function Waveform({ sound, marks, children }: { sound: Sound; marks: Mark[]; children: ReactNode }) {
  const t = useWords();
  const format = useFormat();
  const share = (ms: number) => `${(100 * ms) / sound.ms}%`;
  const step = tickSeconds.find((seconds) => seconds * 1000 * mostTicks >= sound.ms) ?? 300;
  const ticks = Array.from({ length: Math.ceil((0.95 * sound.ms) / 1000 / step) }, (_, index) => index * step);
  return (
    <div className={classes.waveform}>
      {lanes.map((lane) => (
        <div key={lane} className={classes.lane} data-tone={lane === "service" ? "accent" : "neutral"}>
          <span className={classes.laneName}>{t(`audio.${lane}`)}</span>
          <Trace peaks={sound.peaks[lane]} label={t(`audio.${lane}`)} />
        </div>
      ))}
      {marks.map(({ kind, from, ms }) => (
        <span
          key={`${kind}${from}`}
          className={classes.mark}
          data-tone={markTones[kind]}
          data-kind={kind}
          style={{ left: share(from), width: share(ms) }}
          aria-hidden
        >
          {/* Gaps come in clusters, where their figures would collide. */}
          {kind !== "gap" && <span>{format.milliseconds(ms)}</span>}
        </span>
      ))}
      {ticks.map((second) => (
        <span key={second} className={classes.tick} style={{ left: share(second * 1000) }} aria-hidden>
          {stopwatch(second)}
        </span>
      ))}
      {children}
    </div>
  );
}

// Kept from one frame to the next, while the playhead moves.
const Trace = memo(function Trace({ peaks, label }: { peaks: number[]; label: string }) {
  const edge = (sign: number) => peaks.map((peak, x) => `${x},${(sign * (0.6 + 49 * peak)).toFixed(1)}`);
  return (
    <svg viewBox={`0 -50 ${columns} 100`} preserveAspectRatio="none" role="img" aria-label={label}>
      <polygon points={[...edge(-1), ...edge(1).reverse()].join(" ")} />
    </svg>
  );
});
