import { ActionIcon, Button, Group, NativeSelect, Stack, Text } from "@mantine/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { CalendarOff, ChevronLeft, ChevronRight, Plus } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { allPages, api, body } from "../api/client";
import { slow } from "../api/queryClient";
import type { Schedule } from "../api/types";
import { useNow, useStatus } from "../api/useStatus";
import { useFormat } from "../i18n/format";
import { useMay } from "../session/session";
import { EmptyState } from "../ui/EmptyState";
import { Loaded } from "../ui/Loaded";
import { Panel } from "../ui/Panel";
import { GapWarning } from "./GapWarning";
import { OverrideDialog, Overrides } from "./Overrides";
import { ShiftCalendar } from "./ShiftCalendar";
import { dayFrom, monthOf, spanAround, type Span } from "./span";

export function Schedules() {
  // Which month it is depends on the server's clock.
  return <Loaded query={useStatus()}>{() => <SchedulesByMonth />}</Loaded>;
}

function SchedulesByMonth() {
  const { t } = useTranslation();
  const now = useNow();
  const [month, setMonth] = useState(() => monthOf(now));
  const [chosenId, setChosenId] = useState<string>();
  const { from, until } = spanAround(month);
  const span = { from: from.toISOString(), until: until.toISOString() };
  const query = useQuery({
    queryKey: ["schedules", span],
    queryFn: () => allPages((page) => body(api.GET("/api/v1/schedules", { params: { query: { ...page, ...span } } }))),
    placeholderData: keepPreviousData,
    ...slow,
  });
  const ids = query.data?.map(({ id }) => id) ?? [];
  const schedule = query.data?.find(({ id }) => id === chosenId) ?? query.data?.[0];
  return (
    <Panel
      title={t("calendar.title")}
      hint={t("calendar.zone", { zone: Intl.DateTimeFormat().resolvedOptions().timeZone })}
      actions={
        schedule && (
          <NativeSelect
            aria-label={t("calendar.schedule")}
            data={ids}
            value={schedule.id}
            onChange={(event) => setChosenId(event.currentTarget.value)}
          />
        )
      }
    >
      <Loaded query={query}>
        {() =>
          schedule ? (
            <ScheduleMonth schedule={schedule} month={month} now={now} onMonth={setMonth} />
          ) : (
            <EmptyState icon={CalendarOff} title={t("calendar.empty")} hint={t("calendar.emptyHint")} />
          )
        }
      </Loaded>
    </Panel>
  );
}

interface MonthProps {
  schedule: Schedule;
  month: Date;
  now: number;
  onMonth: (month: Date) => void;
}

function ScheduleMonth({ schedule, month, now, onMonth }: MonthProps) {
  const { t } = useTranslation();
  const format = useFormat();
  const [draft, setDraft] = useState<Span | null>(null);
  const propose = useMay("operator") ? setDraft : undefined;
  return (
    <>
      <Stack p="md">
        <Group gap="xs">
          <ActionIcon
            variant="default"
            size={30}
            aria-label={t("calendar.previous")}
            onClick={() => onMonth(monthOf(month, -1))}
          >
            <ChevronLeft size={16} aria-hidden />
          </ActionIcon>
          <ActionIcon
            variant="default"
            size={30}
            aria-label={t("calendar.next")}
            onClick={() => onMonth(monthOf(month, 1))}
          >
            <ChevronRight size={16} aria-hidden />
          </ActionIcon>
          <Button variant="default" size="xs" onClick={() => onMonth(monthOf(now))}>
            {t("calendar.today")}
          </Button>
          <Text fw={650} size="md" flex="1 0 auto" aria-live="polite">
            {format.month(month)}
          </Text>
          {propose && (
            <Button size="xs" leftSection={<Plus size={14} aria-hidden />} onClick={() => propose(dayFrom(now))}>
              {t("overrides.add")}
            </Button>
          )}
        </Group>
        <GapWarning shifts={schedule.shifts} now={now} onCover={propose} />
        <ShiftCalendar
          shifts={schedule.shifts}
          month={month}
          today={new Date(now).setHours(0, 0, 0, 0)}
          onSelect={propose}
        />
      </Stack>
      <Overrides shifts={schedule.shifts} />
      <OverrideDialog schedule={schedule.id} draft={draft} onClose={() => setDraft(null)} />
    </>
  );
}
