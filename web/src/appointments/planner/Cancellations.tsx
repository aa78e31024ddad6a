import { Text } from "@mantine/core";
import { useWords } from "../../i18n/book";
import { Disclosure } from "../../ui/Disclosure";
import { Verbatim } from "../../ui/Verbatim";
import { useClock } from "../clock";
import type { Appointment } from "../types";

export function Cancellations({ appointments }: { appointments: Appointment[] }) {
  const t = useWords();
  const clock = useClock();
  const cancelled = appointments.filter(({ status }) => status === "cancelled");
  if (cancelled.length === 0) return null;
  return (
    <Disclosure
      label={t("planner.cancelled", { count: cancelled.length })}
      px="md"
      py="sm"
      style={{ borderTop: "1px solid var(--line)" }}
    >
      {cancelled.map((each) => (
        <Text key={each.id}>
          {clock.slot(each)} · <Verbatim>{each.name}</Verbatim>
        </Text>
      ))}
    </Disclosure>
  );
}
