import { Group, TextInput, type TextInputProps } from "@mantine/core";
import { useState } from "react";
import { useWords } from "../../i18n/book";
import { isDate } from "../clock";

/** A whole number from 1. The server knows the upper limits. */
export function CountInput(props: TextInputProps) {
  return <TextInput type="number" inputMode="numeric" min={1} required withAsterisk={false} {...props} />;
}

export function PhoneInput(props: TextInputProps) {
  return <TextInput type="tel" name="phone" autoComplete="off" {...props} />;
}

/** The form fields `start` and `minutes`. */
export function SlotFields({ start, minutes }: { start: TextInputProps; minutes: TextInputProps }) {
  const t = useWords();
  return (
    <Group gap="sm" align="end">
      <TextInput
        type="datetime-local"
        name="start"
        label={t("slot.start")}
        flex="3 1 13rem"
        required
        withAsterisk={false}
        {...start}
      />
      <CountInput name="minutes" label={t("slot.minutes")} flex="1 1 7rem" {...minutes} />
    </Group>
  );
}

/** Tells of whole dates only, and leaves a half-typed one alone until the field is left. */
export function DayInput({
  day,
  onChoose,
  ...props
}: TextInputProps & { day: string; onChoose: (day: string) => void }) {
  const [typed, setTyped] = useState<string>();
  return (
    <TextInput
      type="date"
      {...props}
      value={typed ?? day}
      onBlur={() => setTyped(undefined)}
      onChange={({ currentTarget: { value } }) => {
        setTyped(value);
        if (isDate(value)) onChoose(value);
      }}
    />
  );
}
