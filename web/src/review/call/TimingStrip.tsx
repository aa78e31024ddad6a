import { Title } from "@mantine/core";
import { Fragment, useContext } from "react";
import { stopwatch } from "../../i18n/format";
import { useWords } from "../../i18n/review";
import classes from "./call.module.css";
import { pauseTones, type Pause } from "./pauses";
import { ChooseTurn, type NumberedTurn } from "./turns";

const laneTones = { bot: "accent", user: "good", unknown: "neutral" } as const;
const marks = [0, 1, 2, 3, 4];

/** One attempt along time. A turn whose end is not known is a tick: no length is made up for it. */
export function TimingStrip({ title, turns, pauses }: { title?: string; turns: NumberedTurn[]; pauses: Pause[] }) {
  const t = useWords();
  const choose = useContext(ChooseTurn);
  const timed = turns.flatMap(({ number, speaker, start_ms: start, end_ms: end }) =>
    start === null ? [] : [{ number, speaker, start, end: Math.max(start, end ?? start) }],
  );
  if (timed.length === 0) return null;

  const latest = timed.reduce((most, { end }) => Math.max(most, end), 1);
  const secondsPerMark = Math.ceil(latest / 1000 / (marks.length - 1));
  const wholeMs = secondsPerMark * 1000 * (marks.length - 1);
  const place = (from: number, until: number) => ({
    left: `${(100 * from) / wholeMs}%`,
    width: `${(100 * (until - from)) / wholeMs}%`,
  });
  const bands = pauses.flatMap(({ kind, turn, ms }) => {
    const start = timed.find(({ number }) => number === turn)?.start;
    if (start === undefined) return [];
    return [{ kind, style: kind === "gap" ? place(start - ms, start) : place(start, Math.min(start + ms, wholeMs)) }];
  });
  const unattributed = timed.some(({ speaker }) => speaker === "unknown") ? (["unknown"] as const) : [];

  return (
    <>
      {title && <Title order={3}>{title}</Title>}
      <div className={classes.strip} role="img" aria-label={t("timing.strip")}>
        {(["bot", "user", ...unattributed] as const).map((lane) => (
          <Fragment key={lane}>
            <span>{t(`speaker.${lane}`)}</span>
            <div className={classes.lane} data-tone={laneTones[lane]}>
              {bands.map(({ kind, style }, index) => (
                <span key={index} className={classes.pause} data-tone={pauseTones[kind]} style={style} />
              ))}
              {timed
                .filter(({ speaker }) => speaker === lane)
                .map(({ number, start, end }) => (
                  <span
                    key={number}
                    className={classes.speech}
                    style={place(start, end)}
                    title={t("transcript.turn", { turn: number })}
                    onClick={() => choose?.({ turn: number })}
                  />
                ))}
            </div>
          </Fragment>
        ))}
        <div className={classes.scale}>
          {marks.map((mark) => (
            <span key={mark}>{stopwatch(mark * secondsPerMark)}</span>
          ))}
        </div>
      </div>
    </>
  );
}
