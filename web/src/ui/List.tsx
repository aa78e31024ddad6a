import { Button, Group, Text } from "@mantine/core";
import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Page } from "../api/types";
import type { Paging } from "../api/usePages";
import { Loaded } from "./Loaded";
import { Rows } from "./Rows";

interface Props<Data, Item> {
  query: UseQueryResult<Data>;
  empty?: ReactNode;
  children: (item: Item) => ReactNode;
}

export function List<Item>({ query, empty, children }: Props<Item[], Item>) {
  return <Loaded query={query}>{(items) => (items.length > 0 ? <Rows>{items.map(children)}</Rows> : empty)}</Loaded>;
}

export function PagedList<Item>({ query, paging, empty, children }: Props<Page<Item>, Item> & { paging: Paging }) {
  return (
    <Loaded query={query}>
      {({ items, total }) => (
        <>
          {total > 0 ? <Rows>{items.map(children)}</Rows> : empty}
          {(paging.newer ?? paging.older) && <Pager {...paging} shown={items.length} total={total} />}
        </>
      )}
    </Loaded>
  );
}

function Pager({ offset, newer, older, shown, total }: Paging & { shown: number; total: number }) {
  const { t } = useTranslation();
  return (
    <Group px="md" py="sm" gap="xs" justify="end" style={{ borderTop: "1px solid var(--line)" }}>
      {shown > 0 && (
        <Text c="dimmed" flex={1}>
          {t("common.range", { first: offset + 1, last: offset + shown, total })}
        </Text>
      )}
      <Button variant="default" size="xs" disabled={!newer} onClick={newer}>
        {t("common.newer")}
      </Button>
      <Button variant="default" size="xs" disabled={!older} onClick={older}>
        {t("common.older")}
      </Button>
    </Group>
  );
}
