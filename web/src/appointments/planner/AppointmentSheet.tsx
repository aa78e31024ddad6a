import { Button, Checkbox, Group, Stack, Text, TextInput } from "@mantine/core";
import { CalendarCheck, PhoneOutgoing, Repeat, User } from "lucide-react";
import { useState } from "react";
import { api, body } from "../../api/client";
import { useWords } from "../../i18n/book";
import { useMay } from "../../session/session";
import { DialogForm, Sheet } from "../../ui/Dialog";
import { EmptyState } from "../../ui/EmptyState";
import type { Fields } from "../../ui/form";
import { Tag } from "../../ui/Tag";
import { Verbatim } from "../../ui/Verbatim";
import { useClock, wallOf } from "../clock";
import { SlotFields } from "../parts/fields";
import { LinkButton } from "../../ui/links";
import { byId, paths } from "../paths";
import type { Appointment, BookChange, Slot } from "../types";
import { AppointmentTag } from "./AppointmentTag";

type View = "details" | "move" | "cancel";

/** An appointment, moving or cancelling it, and then the offer to fill the time that it leaves. */
export function AppointmentSheet({ appointment, onClose }: { appointment?: Appointment; onClose: () => void }) {
  return (
    <Sheet opened={appointment !== undefined} onClose={onClose} title={appointment?.name ?? ""}>
      {appointment && <Views key={appointment.id} appointment={appointment} onClose={onClose} />}
    </Sheet>
  );
}

function Views({ appointment, onClose }: { appointment: Appointment; onClose: () => void }) {
  const t = useWords();
  const clock = useClock();
  const [view, setView] = useState<View>("details");
  const [freed, setFreed] = useState<Slot>();
  const { id, start, minutes, reason, series } = appointment;
  const back = () => setView("details");
  const changed = (change: BookChange) => (change.freed ? setFreed(change.freed) : onClose());

  const move = async (field: Fields) => {
    const change = { start: field("start"), minutes: Number(field("minutes")), reason: field("reason") };
    changed(await body(api.PATCH("/api/v1/appointments/{id}", { ...byId(id), body: change })));
  };
  const cancel = async (field: Fields) => {
    const scope = { series: field("series") === "on" };
    changed(await body(api.POST("/api/v1/appointments/{id}/cancel", { ...byId(id), body: scope })));
  };

  if (freed) return <Freed slot={freed} onClose={onClose} />;
  if (view === "details") return <Details appointment={appointment} onView={setView} />;
  return view === "move" ? (
    <DialogForm submit={t("common.save")} dismiss={t("common.back")} done={t("common.saved")} run={move} onClose={back}>
      <SlotFields start={{ defaultValue: wallOf(start), autoFocus: true }} minutes={{ defaultValue: minutes }} />
      <TextInput name="reason" label={t("appointment.reason")} defaultValue={reason} />
    </DialogForm>
  ) : (
    <DialogForm
      hint={t("appointment.cancelHint", { time: clock.moment(start) })}
      submit={t("appointment.cancelSubmit")}
      dismiss={t("appointment.keep")}
      done={t("appointment.cancelDone")}
      run={cancel}
      onClose={back}
      destructive
    >
      {series !== null && <Checkbox name="series" label={t("appointment.cancelSeries")} />}
    </DialogForm>
  );
}

function Details({ appointment, onView }: { appointment: Appointment; onView: (view: View) => void }) {
  const t = useWords();
  const clock = useClock();
  const mayChange = useMay("operator");
  const { client, name, reason, series, start, all_day: allDay } = appointment;
  return (
    <Stack>
      <div>
        <Text fw={600}>
          {allDay ? t("appointment.allDay", { day: clock.longDay(start) }) : clock.slot(appointment)}
        </Text>
        <Text c="dimmed">
          <Verbatim>{reason}</Verbatim>
        </Text>
        <Group gap={6} mt={6}>
          {client !== null && <AppointmentTag appointment={appointment} />}
          {series !== null && <Tag icon={Repeat}>{t("appointment.series")}</Tag>}
        </Group>
      </div>
      {client !== null && (
        <Stack gap={6}>
          <LinkButton to={paths.client(client)} icon={User} justify="start">
            {t("appointment.openClient")}
          </LinkButton>
          {mayChange &&
            (["confirmation", "rescheduling"] as const).map((kind) => (
              <LinkButton
                key={kind}
                to={paths.wizardFor(kind)}
                state={{ client: { id: client, name }, appointment }}
                icon={PhoneOutgoing}
                justify="start"
              >
                {t(`appointment.ring.${kind}`)}
              </LinkButton>
            ))}
        </Stack>
      )}
      {mayChange && (
        <Group gap="xs" justify="end">
          <Button variant="default" c="var(--bad)" onClick={() => onView("cancel")}>
            {t("appointment.cancel")}
          </Button>
          {!allDay && <Button onClick={() => onView("move")}>{t("appointment.move")}</Button>}
        </Group>
      )}
    </Stack>
  );
}

function Freed({ slot, onClose }: { slot: Slot; onClose: () => void }) {
  const t = useWords();
  const clock = useClock();
  return (
    <EmptyState
      icon={CalendarCheck}
      tone="good"
      title={t("freed.title", { time: clock.slot(slot) })}
      hint={t("freed.hint")}
    >
      <Group gap="xs" justify="center">
        <Button variant="default" onClick={onClose} autoFocus>
          {t("freed.later")}
        </Button>
        <LinkButton to={paths.fill(slot)} icon={PhoneOutgoing} variant="filled">
          {t("freed.fill")}
        </LinkButton>
      </Group>
    </EmptyState>
  );
}
