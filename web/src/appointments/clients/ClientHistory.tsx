import { Anchor, Stack, Text } from "@mantine/core";
import { CalendarDays } from "lucide-react";
import { Link } from "react-router-dom";
import { useWords } from "../../i18n/book";
import { Emblem } from "../../ui/Emblem";
import { Panel } from "../../ui/Panel";
import { Row, Rows } from "../../ui/Rows";
import { Verbatim } from "../../ui/Verbatim";
import { RecipientRow } from "../campaigns/RecipientRow";
import { dateOf, useClock } from "../clock";
import { paths } from "../paths";
import { AppointmentTag } from "../planner/AppointmentTag";
import type { ClientInFull } from "../types";

export function ClientHistory({ client: { appointments, calls } }: { client: ClientInFull }) {
  const t = useWords();
  const clock = useClock();
  const none = (
    <Text c="dimmed" p="md">
      {t("client.none")}
    </Text>
  );
  return (
    <Stack gap="lg">
      <Panel title={t("client.appointments")}>
        {appointments.length === 0 && none}
        <Rows>
          {appointments.map((each) => (
            <Row
              key={each.id}
              lead={<Emblem tone="neutral" icon={CalendarDays} />}
              title={
                <Anchor component={Link} to={paths.day(dateOf(each.start))} c="var(--text)" fw={600}>
                  {clock.dated(each.start)}
                </Anchor>
              }
              end={<AppointmentTag appointment={each} />}
            >
              <Verbatim>
                {[t("slot.length", { minutes: each.minutes }), each.reason].filter(Boolean).join(" · ")}
              </Verbatim>
            </Row>
          ))}
        </Rows>
      </Panel>
      <Panel title={t("client.calls")}>
        {calls.length === 0 && none}
        <Rows>
          {calls.map((call) => (
            <RecipientRow key={call.id} recipient={call} within="client" />
          ))}
        </Rows>
      </Panel>
    </Stack>
  );
}
