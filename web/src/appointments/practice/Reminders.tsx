import { Switch } from "@mantine/core";
import { useWords } from "../../i18n/book";
import { CountInput } from "../parts/fields";
import { usePractice } from "../usePractice";
import { PartForm } from "./PartForm";

export function Reminders() {
  const t = useWords();
  const { enabled, days_before: days } = usePractice().reminders;
  return (
    <PartForm
      change={(field) => ({ reminders: { enabled: field("enabled") === "on", days_before: Number(field("days")) } })}
    >
      <Switch
        name="enabled"
        label={t("practice.reminders")}
        description={t("practice.remindersHint")}
        defaultChecked={enabled}
      />
      <CountInput
        name="days"
        label={t("practice.daysBefore")}
        defaultValue={days}
        styles={{ wrapper: { width: "6rem" } }}
      />
    </PartForm>
  );
}
