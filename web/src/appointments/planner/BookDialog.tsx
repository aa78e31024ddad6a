import { Button, Group, NativeSelect, SegmentedControl, Text, TextInput } from "@mantine/core";
import { useState } from "react";
import { api, body } from "../../api/client";
import { useWords } from "../../i18n/book";
import { DialogForm, Sheet } from "../../ui/Dialog";
import { Initials } from "../../ui/Emblem";
import type { Fields } from "../../ui/form";
import { Verbatim } from "../../ui/Verbatim";
import { clientOf, NameAndPhone } from "../clients/ClientFields";
import { ClientSearch } from "../clients/ClientSearch";
import { dateOf } from "../clock";
import { CountInput, SlotFields } from "../parts/fields";
import type { Client } from "../types";
import { usePractice } from "../usePractice";

interface Props {
  onClose: () => void;
  onBooked: (date: string) => void;
}

/** Open while it has a `start`. */
export function BookDialog({ start, ...props }: Props & { start?: string }) {
  const t = useWords();
  return (
    <Sheet opened={start !== undefined} onClose={props.onClose} title={t("booking.title")}>
      {start && <BookForm start={start} {...props} />}
    </Sheet>
  );
}

const subjects = ["client", "newClient", "other"] as const;

function BookForm({ start, onClose, onBooked }: Props & { start: string }) {
  const t = useWords();
  const [subject, setSubject] = useState<string>("client");
  const [client, setClient] = useState<Client>();

  const subjectOf = async (field: Fields) => {
    if (subject === "other") return { title: field("title") };
    if (subject === "client") return { client: client?.id };
    const added = await body(api.POST("/api/v1/clients", { body: clientOf(field) }));
    // If the time turns out to be taken, the next try must not add them again.
    setClient(added);
    setSubject("client");
    return { client: added.id };
  };
  const book = async (field: Fields) => {
    const weeks = Number(field("every_weeks"));
    const appointment = {
      ...(await subjectOf(field)),
      start: field("start"),
      minutes: Number(field("minutes")),
      reason: field("reason"),
      repeat: weeks ? { every_weeks: weeks, count: Number(field("count")) } : undefined,
    };
    await body(api.POST("/api/v1/appointments", { body: appointment }));
    onBooked(dateOf(appointment.start));
  };

  return (
    <DialogForm submit={t("booking.submit")} done={t("booking.done")} run={book} onClose={onClose}>
      <SegmentedControl
        size="xs"
        value={subject}
        onChange={setSubject}
        data={subjects.map((value) => ({ value, label: t(`booking.${value}`) }))}
      />
      {subject === "client" && <ClientChoice client={client} onChoose={setClient} />}
      {subject === "newClient" && <NameAndPhone />}
      {subject === "other" && <TextInput name="title" label={t("booking.otherTitle")} required />}
      <SlotFields start={{ defaultValue: start }} minutes={{ defaultValue: usePractice().usual_minutes }} />
      <TextInput name="reason" label={t("appointment.reason")} />
      <Repeat />
    </DialogForm>
  );
}

function ClientChoice({ client, onChoose }: { client?: Client; onChoose: (client?: Client) => void }) {
  const t = useWords();
  if (!client) return <ClientSearch onChoose={onChoose} />;
  return (
    <Group gap="sm" wrap="nowrap">
      <Initials name={client.name} />
      <Text fw={600} flex={1}>
        <Verbatim>{client.name}</Verbatim>
      </Text>
      <Button variant="default" size="xs" onClick={() => onChoose(undefined)} autoFocus>
        {t("booking.change")}
      </Button>
    </Group>
  );
}

function Repeat() {
  const t = useWords();
  const [weeks, setWeeks] = useState("0");
  const intervals = [1, 2, 3, 4, 6, 8].map((count) => ({ value: String(count), label: t("booking.every", { count }) }));
  return (
    <Group gap="sm" align="end">
      <NativeSelect
        name="every_weeks"
        label={t("booking.repeat")}
        flex="3 1 13rem"
        value={weeks}
        data={[{ value: "0", label: t("booking.once") }, ...intervals]}
        onChange={(event) => setWeeks(event.currentTarget.value)}
      />
      {weeks !== "0" && <CountInput name="count" label={t("booking.count")} min={2} defaultValue={6} flex="1 1 7rem" />}
    </Group>
  );
}
