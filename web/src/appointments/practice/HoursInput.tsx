import { Group, TextInput } from "@mantine/core";
import { useWords } from "../../i18n/book";
import classes from "../parts/parts.module.css";
import type { Hours } from "../types";

// A time field has no 24:00, so a closing time of 00:00 stands for it.
export function HoursInput({
  label,
  value,
  onChange,
}: {
  label: string;
  value: Hours;
  onChange: (hours: Hours) => void;
}) {
  const t = useWords();
  return (
    <Group className={classes.hours} gap={6} wrap="nowrap">
      <TextInput
        type="time"
        aria-label={t("hours.from", { label })}
        value={value.opens}
        onChange={(event) => onChange({ ...value, opens: event.currentTarget.value })}
        required
      />
      <span aria-hidden>–</span>
      <TextInput
        type="time"
        aria-label={t("hours.until", { label })}
        value={value.closes.replace("24:00", "00:00")}
        onChange={(event) => onChange({ ...value, closes: event.currentTarget.value.replace("00:00", "24:00") })}
        required
      />
    </Group>
  );
}
