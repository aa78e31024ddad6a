import { Divider, Group, Stack, Switch, Text } from "@mantine/core";
import { Plus, X } from "lucide-react";
import { useState } from "react";
import { useWords } from "../../i18n/book";
import { useClock } from "../clock";
import { IconButton } from "../parts/IconButton";
import type { Hours } from "../types";
import { usePractice } from "../usePractice";
import { ClosedDays } from "./ClosedDays";
import { HoursInput } from "./HoursInput";
import { PartForm } from "./PartForm";

const wholeDay = { opens: "09:00", closes: "18:00" };

export function OpeningHours() {
  const clock = useClock();
  const practice = usePractice();
  const [week, setWeek] = useState(practice.hours);
  const [closedDays, setClosedDays] = useState(practice.closed_days);
  return (
    <PartForm change={() => ({ hours: week, closed_days: closedDays })}>
      <Stack gap="sm">
        {week.map((hours, index) => (
          <Weekday
            key={index}
            name={clock.weekdayName(index)}
            hours={hours}
            usual={week.find((day) => day.length > 0) ?? [wholeDay]}
            onChange={(changed) => setWeek(week.with(index, changed))}
          />
        ))}
      </Stack>
      <Divider color="var(--line)" />
      <ClosedDays days={closedDays} onChange={setClosedDays} />
    </PartForm>
  );
}

/** Makes room for a lunch break where there is one to make, and otherwise adds hours to fill in. */
function withMore(hours: Hours[]) {
  const last = hours.at(-1) ?? wholeDay;
  return last.opens < "12:00" && last.closes > "14:00"
    ? [...hours.slice(0, -1), { ...last, closes: "12:00" }, { ...last, opens: "14:00" }]
    : [...hours, { opens: "", closes: "" }];
}

interface Props {
  name: string;
  hours: Hours[];
  /** What it starts with when it is switched on. */
  usual: Hours[];
  onChange: (hours: Hours[]) => void;
}

function Weekday({ name, hours, usual, onChange }: Props) {
  const t = useWords();
  return (
    <Group gap="4px 12px" align="start">
      <Switch
        label={name}
        tt="capitalize"
        w="9rem"
        py={8}
        checked={hours.length > 0}
        onChange={(event) => onChange(event.currentTarget.checked ? usual : [])}
      />
      {hours.length === 0 && (
        <Text c="dimmed" py={8}>
          {t("planner.closed")}
        </Text>
      )}
      <Stack gap={6}>
        {hours.map((period, index) => (
          <Group key={index} gap={6} wrap="nowrap">
            <HoursInput label={name} value={period} onChange={(changed) => onChange(hours.with(index, changed))} />
            {index === 0 ? (
              <IconButton icon={Plus} label={t("hours.add", { day: name })} onClick={() => onChange(withMore(hours))} />
            ) : (
              <IconButton
                icon={X}
                label={t("hours.remove", { day: name })}
                onClick={() => onChange(hours.toSpliced(index, 1))}
              />
            )}
          </Group>
        ))}
      </Stack>
    </Group>
  );
}
