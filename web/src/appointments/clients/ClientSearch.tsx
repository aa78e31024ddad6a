import { Box, Text, TextInput, UnstyledButton } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Plus, Search } from "lucide-react";
import { useState } from "react";
import { api, body } from "../../api/client";
import { useWords } from "../../i18n/book";
import { Initials } from "../../ui/Emblem";
import { Loaded } from "../../ui/Loaded";
import { Verbatim } from "../../ui/Verbatim";
import classes from "../parts/parts.module.css";
import type { Client } from "../types";

/** A search field, and what it holds once the typing has paused. */
export function useSearchField() {
  const t = useWords();
  const [text, setText] = useState("");
  const [search] = useDebouncedValue(text.trim(), 150);
  const field = (
    <TextInput
      type="search"
      aria-label={t("clients.search")}
      placeholder={t("clients.search")}
      leftSection={<Search size={15} aria-hidden />}
      autoComplete="off"
      value={text}
      onChange={(event) => setText(event.currentTarget.value)}
      data-autofocus
    />
  );
  return { field, search };
}

export const findClients = (search: string, page: { limit: number; cursor?: string }) =>
  body(api.GET("/api/v1/clients", { params: { query: { ...page, q: search || undefined } } }));

/** Finds somebody in the book. */
export function ClientSearch({
  onChoose,
  except,
}: {
  onChoose: (client: Client) => void;
  except?: (client: Client) => boolean;
}) {
  const t = useWords();
  const { field, search } = useSearchField();
  const query = useQuery({
    queryKey: ["client-search", search],
    queryFn: () => findClients(search, { limit: 50 }),
    placeholderData: keepPreviousData,
  });
  return (
    <div>
      {field}
      <Box mt={6}>
        <Loaded query={query}>
          {({ items }) => {
            const found = items.filter((client) => !except?.(client)).slice(0, 5);
            if (found.length === 0)
              return (
                <Text c="dimmed" p="xs">
                  {t("clients.noMatch")}
                </Text>
              );
            return found.map((client) => (
              <UnstyledButton key={client.id} className={classes.choice} onClick={() => onChoose(client)}>
                <Initials name={client.name} size={30} />
                <Text component="span" fw={550} flex={1}>
                  <Verbatim>{client.name}</Verbatim>
                </Text>
                <Text component="span" c="dimmed" size="xs">
                  {client.phone}
                </Text>
                <Plus size={15} aria-hidden />
              </UnstyledButton>
            ));
          }}
        </Loaded>
      </Box>
    </div>
  );
}
