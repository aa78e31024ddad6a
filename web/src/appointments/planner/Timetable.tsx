import { UnstyledButton } from "@mantine/core";
import type { CSSProperties } from "react";
import { useWords } from "../../i18n/book";
import { Verbatim } from "../../ui/Verbatim";
import { dateOf, minutesOf, timeAt, timeOf, useClock } from "../clock";
import type { Planner } from "../types";
import { BlockFace, type Handlers } from "./BlockFace";
import { DayName } from "./DateControls";
import { allDayOn, blocksOn, frameOf, openSpans, type Span } from "./layout";
import classes from "./planner.module.css";

/** Days side by side, each a list in the order of time. With `only`, that day alone. */
export function Timetable({ planner, only, ...handlers }: Handlers & { planner: Planner; only?: string }) {
  const t = useWords();
  const clock = useClock();
  const days = planner.days
    .filter(({ date }) => !only || date === only)
    .map((day) => ({ ...day, open: openSpans(day), blocks: blocksOn(day.date, planner) }));
  const frame = frameOf(days.flatMap(({ open, blocks }) => [...open, ...blocks]));
  const place = ({ from, until }: Span) => ({ "--from": from - frame.from, "--length": until - from }) as CSSProperties;
  const hours = Array.from({ length: (frame.until - frame.from) / 60 }, (_, hour) => frame.from + hour * 60);
  const now = minutesOf(timeOf(planner.now));
  const widths = days.map(({ open, blocks }) => `minmax(0, ${open.length + blocks.length > 0 ? 2 : 1}fr)`);

  return (
    <div className={classes.timetable} style={{ ...place(frame), gridTemplateColumns: `3.25rem ${widths.join(" ")}` }}>
      <div className={classes.hours} aria-hidden>
        {hours.map((hour) => (
          <div key={hour}>{timeAt(hour)}</div>
        ))}
      </div>
      {days.map(({ date, closed, label, open, blocks }) => (
        <section key={date} className={classes.day} aria-label={clock.longDay(date)}>
          <div className={classes.head}>
            {!only && <DayName date={date} />}
            {closed && (
              <span className={classes.closed}>
                <Verbatim>{label || t("planner.closed")}</Verbatim>
              </span>
            )}
            {allDayOn(date, planner).map((event) => (
              <UnstyledButton
                key={event.id}
                className={classes.allDay}
                data-tone="neutral"
                onClick={() => handlers.onOpen(event)}
              >
                <Verbatim>{event.name}</Verbatim>
              </UnstyledButton>
            ))}
          </div>
          <div className={classes.body}>
            {open.map((span) => (
              <div key={span.from} className={classes.open} style={place(span)} />
            ))}
            <ol className={classes.blocks}>
              {blocks.map((block) => (
                <li
                  key={block.kind === "appointment" ? block.appointment.id : `${block.kind} ${block.until}`}
                  className={classes.block}
                  style={{
                    ...place(block),
                    left: `${(100 * block.lane) / block.lanes}%`,
                    width: `${100 / block.lanes}%`,
                  }}
                >
                  <BlockFace date={date} block={block} {...handlers} />
                </li>
              ))}
            </ol>
            {date === dateOf(planner.now) && frame.from <= now && now < frame.until && (
              <div className={classes.now} style={place({ from: now, until: now })} />
            )}
          </div>
        </section>
      ))}
    </div>
  );
}
