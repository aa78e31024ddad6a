import { Button, FileButton, Group, NativeSelect, Stack, Text, Textarea } from "@mantine/core";
import { useMutation, useQueryClient } from "@tanstack/react-query";
import { FileUp } from "lucide-react";
import { useRef, useState } from "react";
import { api, body, codeOf, rawBytes } from "../../api/client";
import { useWords } from "../../i18n/book";
import { Failure } from "../../ui/Failure";
import { Verbatim } from "../../ui/Verbatim";
import type { Entry } from "../types";
import { ImportSummary } from "./ImportSummary";

const dateOrders = ["auto", "day_first", "month_first"] as const;
type DateOrder = (typeof dateOrders)[number];

function send(content: Blob, name: string, dates: DateOrder) {
  return body(
    api.POST("/api/v1/imports", {
      params: { query: { name, dates: dates === "auto" ? undefined : dates } },
      ...rawBytes(content),
    }),
  );
}

/** Takes a file or pasted lines into the book. */
export function Importer({ onImported }: { onImported?: (entries: Entry[]) => void }) {
  const t = useWords();
  const queryClient = useQueryClient();
  const [source, setSource] = useState<File | string>("");
  const [dates, setDates] = useState<DateOrder>("auto");
  const forgetFile = useRef<() => void>(null);
  const pasted = typeof source === "string";
  const action = useMutation({
    mutationFn: () => (pasted ? send(new Blob([source]), t("import.pasted"), dates) : send(source, source.name, dates)),
    onSuccess: ({ entries }) => {
      setSource("");
      onImported?.(entries);
      return queryClient.invalidateQueries();
    },
  });
  const choose = (file: File | null) => {
    if (file) setSource(file);
    forgetFile.current?.(); // Or the same file, once mended, could not be chosen again.
  };
  return (
    <Stack>
      <Group gap="sm">
        <FileButton onChange={choose} resetRef={forgetFile} accept=".csv,.tsv,.txt,.xlsx,.ics">
          {(props) => (
            <Button {...props} variant="default" leftSection={<FileUp size={15} aria-hidden />}>
              {t("import.choose")}
            </Button>
          )}
        </FileButton>
        <Text c={pasted ? "dimmed" : undefined} fw={pasted ? undefined : 600}>
          {pasted ? t("import.formats") : <Verbatim>{source.name}</Verbatim>}
        </Text>
      </Group>
      <Textarea
        label={t("import.paste")}
        description={t("import.pasteHint")}
        placeholder={t("import.example")}
        rows={4}
        value={pasted ? source : ""}
        onChange={(event) => setSource(event.currentTarget.value)}
      />
      <Group gap="sm" align="end" justify="space-between">
        <NativeSelect
          label={t("import.dates")}
          value={dates}
          data={dateOrders.map((value) => ({ value, label: t(`import.order.${value}`) }))}
          onChange={(event) => setDates(event.currentTarget.value as DateOrder)}
        />
        <Button disabled={pasted && !source.trim()} loading={action.isPending} onClick={() => action.mutate()}>
          {t("import.submit")}
        </Button>
      </Group>
      <Failure error={action.error}>
        {action.error && codeOf(action.error) === "bad_input" && (
          <Text fw={600} mt={6}>
            {t("import.nothing")}
          </Text>
        )}
      </Failure>
      {action.data && <ImportSummary report={action.data} />}
    </Stack>
  );
}
