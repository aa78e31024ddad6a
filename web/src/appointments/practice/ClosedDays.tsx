import { Button, Group, Stack, Text, TextInput } from "@mantine/core";
import { Plus, X } from "lucide-react";
import { useWords } from "../../i18n/book";
import { IconButton } from "../parts/IconButton";
import type { Practice } from "../types";

type Days = Practice["closed_days"];

export function ClosedDays({ days, onChange }: { days: Days; onChange: (days: Days) => void }) {
  const t = useWords();
  return (
    <Stack gap="xs">
      <div>
        <Text fw={600}>{t("closed.title")}</Text>
        <Text c="dimmed">{t("closed.hint")}</Text>
      </div>
      {days.map((day, index) => {
        const set = (change: Partial<Days[number]>) => onChange(days.with(index, { ...day, ...change }));
        return (
          <Group key={index} gap={6} align="end">
            <TextInput
              type="date"
              label={t("closed.from")}
              value={day.from}
              onChange={({ currentTarget: { value } }) =>
                set({ from: value, until: day.until < value ? value : day.until })
              }
              required
            />
            <TextInput
              type="date"
              label={t("closed.until")}
              min={day.from}
              value={day.until}
              onChange={(event) => set({ until: event.currentTarget.value })}
              required
            />
            <TextInput
              label={t("closed.label")}
              flex="1 1 8rem"
              value={day.label}
              onChange={(event) => set({ label: event.currentTarget.value })}
            />
            <IconButton icon={X} label={t("closed.remove")} onClick={() => onChange(days.toSpliced(index, 1))} />
          </Group>
        );
      })}
      <Button
        variant="default"
        size="xs"
        w="fit-content"
        leftSection={<Plus size={14} aria-hidden />}
        onClick={() => onChange([...days, { from: "", until: "", label: "" }])}
      >
        {t("closed.add")}
      </Button>
    </Stack>
  );
}
