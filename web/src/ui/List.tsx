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
  children: (item: Item, index: number) => ReactNode;
}

export function List<Item>({ query, empty, children }: Props<Item[], Item>) {
  return <Loaded query={query}>{(items) => (items.length > 0 ? <Rows>{items.map(children)}</Rows> : empty)}</Loaded>;
}

interface PagedProps<Item> extends Props<Page<Item>, Item> {
  paging: Paging;
  /** For a list that does not run from the newest to the oldest. */
  undated?: boolean;
}

export function PagedList<Item>({ query, paging, undated, empty, children }: PagedProps<Item>) {
  return (
    <Loaded query={query}>
      {({ items, total }) => (
        <>
          {total > 0 ? <Rows>{items.map(children)}</Rows> : empty}
          {(paging.newer ?? paging.older) && <Pager {...paging} shown={items.length} total={total} undated={undated} />}
        </>
      )}
    </Loaded>
  );
}

function Pager({
  offset,
  newer,
  older,
  shown,
  total,
  undated,
}: Paging & { shown: number; total: number; undated?: boolean }) {
  const { t } = useTranslation();
  return (
    <Group px="md" py="sm" gap="xs" justify="end" style={{ borderTop: "1px solid var(--line)" }}>
      {shown > 0 && (
        <Text c="dimmed" flex={1}>
          {t("common.range", { first: offset + 1, last: offset + shown, total })}
        </Text>
      )}
      <Button variant="default" size="xs" disabled={!newer} onClick={newer}>
        {t(undated ? "common.previous" : "common.newer")}
      </Button>
      <Button variant="default" size="xs" disabled={!older} onClick={older}>
        {t(undated ? "common.next" : "common.older")}
      </Button>
    </Group>
  );
}
