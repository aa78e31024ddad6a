import { Stack, Text } from "@mantine/core";
import { useState } from "react";
import { useWords } from "../../i18n/notices";
import { CodeBlock } from "../../ui/CodeBlock";
import { FileChoice } from "./FileChoice";

export interface Roster {
  /** In Base64. */
  roster: string;
  roster_name: string;
}

const columns = "contact_id, first_name, phone, alt_phone, locale, timezone, address";

// Base64 adds a third, and a request may be 4 MiB with its event.
const mostBytes = 3_100_000;

/** The bytes go as they are: the server works out the format and the encoding. */
function base64Of(file: File) {
  return new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).split(",")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}

export function RosterChoice({ value, onChange }: { value?: Roster; onChange: (roster?: Roster) => void }) {
  const t = useWords();
  const [fault, setFault] = useState<"tooLarge" | "unreadable">();
  const choose = (file: File) => {
    onChange(undefined);
    const tooLarge = file.size > mostBytes;
    setFault(tooLarge ? "tooLarge" : undefined);
    if (tooLarge) return;
    base64Of(file).then(
      (roster) => onChange({ roster, roster_name: file.name }),
      () => setFault("unreadable"),
    );
  };
  return (
    <Stack gap="xs">
      <Text>{t("roster.columns")}</Text>
      <CodeBlock>{columns}</CodeBlock>
      <FileChoice
        label={t("roster.choose")}
        accept=".csv,.tsv,.txt,.xlsx"
        chosen={value?.roster_name}
        onChoose={choose}
      />
      {fault && (
        <Text c="var(--bad)" fw={600} role="alert">
          {t(`roster.${fault}`)}
        </Text>
      )}
      <Text c="dimmed" size="xs">
        {t("roster.limit")}
      </Text>
    </Stack>
  );
}
