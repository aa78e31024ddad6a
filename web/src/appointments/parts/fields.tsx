import { Group, TextInput, type TextInputProps } from "@mantine/core";
import { useWords } from "../../i18n/book";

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
