import { Button, Group, UnstyledButton } from "@mantine/core";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { useWords } from "../../i18n/book";
import { addDays, dateOf, mondayOf, useClock } from "../clock";
import { DayInput } from "../parts/fields";
import { IconButton } from "../parts/IconButton";
import { usePractice } from "../usePractice";
import { weekFrom } from "./layout";
import classes from "./planner.module.css";

interface Props {
  day: string;
  onChoose: (date: string) => void;
}

export function WeekControls({ day, onChoose }: Props) {
  const t = useWords();
  const today = dateOf(usePractice().now);
  return (
    <Group gap={6} wrap="nowrap">
      <DayInput aria-label={t("planner.goTo")} visibleFrom="sm" day={day} onChoose={onChoose} />
      <IconButton icon={ChevronLeft} label={t("planner.previous")} onClick={() => onChoose(addDays(day, -7))} />
      <Button variant="default" px="sm" onClick={() => onChoose(today)}>
        {t("planner.today")}
      </Button>
      <IconButton icon={ChevronRight} label={t("planner.next")} onClick={() => onChoose(addDays(day, 7))} />
    </Group>
  );
}

export function DayName({ date }: { date: string }) {
  const clock = useClock();
  return (
    <span className={classes.dayName} data-today={date === dateOf(usePractice().now) || undefined}>
      {clock.shortWeekday(date)} <b>{Number(date.slice(8))}</b>
    </span>
  );
}

/** The week's days, for a screen that shows one at a time. */
export function DayStrip({ day, onChoose }: Props) {
  const clock = useClock();
  return (
    <div className={classes.strip}>
      {weekFrom(mondayOf(day)).map((date) => (
        <UnstyledButton
          key={date}
          data-tone="accent"
          aria-label={clock.longDay(date)}
          aria-pressed={date === day}
          onClick={() => onChoose(date)}
        >
          <DayName date={date} />
        </UnstyledButton>
      ))}
    </div>
  );
}
