import type { EventContentArg, EventInput } from "@fullcalendar/core";
import french from "@fullcalendar/core/locales/fr";
import dayGrid from "@fullcalendar/daygrid";
import interaction from "@fullcalendar/interaction";
import FullCalendar from "@fullcalendar/react";
import { memo } from "react";
import { useTranslation } from "react-i18next";
import type { Shift } from "../api/types";
import { usePeople } from "../api/usePeople";
import { useFormat } from "../i18n/format";
import type { Tone } from "../theme/theme";
import { useNameOf } from "../ui/names";
import classes from "./oncall.module.css";
import type { Span } from "./span";

// Red is left for gaps.
const personTones: Tone[] = ["info", "good", "manual", "warn", "accent", "neutral"];

interface Props {
  shifts: Shift[];
  month: Date;
  today: number;
  /** Makes days selectable with a pointer. The keyboard has a button for the same thing. */
  onSelect?: (days: Span) => void;
}

// Memoised because its parent ticks every second, and a new render would drop a selection in mid-drag.
export const ShiftCalendar = memo(function ShiftCalendar({ shifts, month, today, onSelect }: Props) {
  const { t, i18n } = useTranslation();
  const nameOf = useNameOf();
  const people = usePeople().data ?? [];

  const toEvent = (shift: Shift): EventInput => {
    const { person, from, until, source } = shift;
    const name = person === null ? t("calendar.gap") : nameOf(person);
    const tone =
      person === null ? "bad" : personTones[people.findIndex(({ id }) => id === person) % personTones.length];
    const title = source === "override" ? t("calendar.override", { name }) : name;
    return { start: from, end: until, title, extendedProps: { tone, shift } };
  };

  return (
    <div className={classes.calendar}>
      <FullCalendar
        key={`${month.getTime()} ${today}`}
        plugins={[dayGrid, interaction]}
        initialDate={month}
        now={today}
        locales={[french]}
        locale={i18n.resolvedLanguage}
        firstDay={1}
        fixedWeekCount={false}
        headerToolbar={false}
        height="auto"
        events={shifts.map(toEvent)}
        eventDisplay="block"
        eventContent={(bar) => <ShiftBar {...bar} />}
        selectable={onSelect !== undefined}
        select={({ start, end }) => onSelect?.({ from: start, until: end })}
      />
    </div>
  );
});

/** One week's piece of a shift. It gives a time only for the ends that it holds. */
function ShiftBar({ event, isStart, isEnd }: EventContentArg) {
  const { t } = useTranslation();
  const format = useFormat();
  const { tone, shift } = event.extendedProps as { tone?: Tone; shift: Shift };
  return (
    <div
      className={classes.shift}
      data-tone={tone ?? "neutral"}
      data-source={shift.source}
      title={`${event.title}, ${format.span(shift)}`}
    >
      <span>{event.title}</span>
      {isStart && <time>{t("calendar.from", { time: format.shortClock(shift.from) })}</time>}
      {isEnd && <time>{t("calendar.until", { time: format.shortClock(shift.until) })}</time>}
    </div>
  );
}
