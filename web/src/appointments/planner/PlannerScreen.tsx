import { Button, Group, Text } from "@mantine/core";
import { useMediaQuery } from "@mantine/hooks";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { CalendarPlus, PhoneOutgoing } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useSearchParams } from "react-router-dom";
import { api, body } from "../../api/client";
import { live } from "../../api/queryClient";
import { useWords } from "../../i18n/book";
import { useMay } from "../../session/session";
import { Loaded } from "../../ui/Loaded";
import { Panel } from "../../ui/Panel";
import { Screen } from "../../ui/Screen";
import { addDays, dateOf, isDate, mondayOf, useClock, wallOf } from "../clock";
import { LinkButton } from "../../ui/links";
import { paths } from "../paths";
import type { Appointment } from "../types";
import { usePractice } from "../usePractice";
import { AppointmentSheet } from "./AppointmentSheet";
import { BookDialog } from "./BookDialog";
import { Cancellations } from "./Cancellations";
import { DayStrip, WeekControls } from "./DateControls";
import { Timetable } from "./Timetable";

export function PlannerScreen() {
  const t = useWords();
  const clock = useClock();
  const mayChange = useMay("operator");
  const practice = usePractice();
  const oneDay = useMediaQuery("(max-width: 48em)", false, { getInitialValueInEffect: false });
  const [params, setParams] = useSearchParams();
  const asked = params.get("day") ?? "";
  const day = isDate(asked) ? asked : dateOf(practice.now);
  const goTo = (date: string) => setParams({ day: date }, { replace: true });
  const monday = mondayOf(day);
  const query = useQuery({
    queryKey: ["planner", monday],
    queryFn: () => body(api.GET("/api/v1/planner", { params: { query: { from: monday } } })),
    placeholderData: oneDay ? undefined : keepPreviousData,
    ...live,
  });
  const [opened, setOpened] = useState<Appointment>();
  const [bookingAt, setBookingAt] = useState<string>();
  const firstFree = query.data?.gaps.find(({ start }) => dateOf(start) >= day)?.start ?? `${day}T09:00`;

  const actions = mayChange && (
    <>
      <LinkButton to={paths.wizard} icon={PhoneOutgoing}>
        {t("campaigns.new")}
      </LinkButton>
      <Button leftSection={<CalendarPlus size={15} aria-hidden />} onClick={() => setBookingAt(wallOf(firstFree))}>
        {t("booking.submit")}
      </Button>
    </>
  );
  return (
    <Screen
      title={useTranslation().t("nav.planner")}
      lead={mayChange && !oneDay && t("planner.lead")}
      actions={actions}
    >
      <Panel>
        <Group p="sm" gap="xs" justify="space-between">
          <Text component="h2" size="md" fw={650} px={4} aria-live="polite">
            {oneDay ? clock.longDay(day) : clock.days(monday, addDays(monday, 6))}
          </Text>
          <WeekControls day={day} onChoose={goTo} />
        </Group>
        {oneDay && <DayStrip day={day} onChoose={goTo} />}
        <Loaded query={query}>
          {(planner) => (
            <>
              <Timetable planner={planner} only={oneDay ? day : undefined} onOpen={setOpened} onBook={setBookingAt} />
              <Cancellations appointments={planner.appointments} />
            </>
          )}
        </Loaded>
      </Panel>
      <BookDialog start={bookingAt} onClose={() => setBookingAt(undefined)} onBooked={goTo} />
      <AppointmentSheet appointment={opened} onClose={() => setOpened(undefined)} />
    </Screen>
  );
}
