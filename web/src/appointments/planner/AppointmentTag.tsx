import { CheckCheck, X } from "lucide-react";
import { useWords } from "../../i18n/book";
import { Tag } from "../../ui/Tag";
import type { Appointment } from "../types";

export function AppointmentTag({ appointment: { status, confirmed } }: { appointment: Appointment }) {
  const t = useWords();
  if (status === "cancelled")
    return (
      <Tag tone="bad" icon={X}>
        {t("appointment.cancelled")}
      </Tag>
    );
  return confirmed ? (
    <Tag tone="good" icon={CheckCheck}>
      {t("appointment.confirmed")}
    </Tag>
  ) : (
    <Tag>{t("appointment.unconfirmed")}</Tag>
  );
}
