import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { live } from "./queryClient";
import type { Page } from "./types";

const pageSize = 20;

export interface Paging {
  /** How many items are on the pages before this one. */
  offset: number;
  newer?: () => void;
  older?: () => void;
}

/** One live page of a long list. Cursors only lead forward, so the way back is remembered here. */
export function usePages<Item>(
  key: string[],
  fetchPage: (query: { limit: number; cursor?: string }) => Promise<Page<Item>>,
) {
  const [trail, setTrail] = useState<string[]>([]);
  const cursor = trail.at(-1);
  const query = useQuery({
    queryKey: [...key, cursor],
    queryFn: () => fetchPage({ limit: pageSize, cursor }),
    placeholderData: keepPreviousData,
    ...live,
  });
  const next = query.isPlaceholderData ? null : query.data?.next;
  const paging: Paging = {
    offset: trail.length * pageSize,
    newer: cursor ? () => setTrail(trail.slice(0, -1)) : undefined,
    older: next ? () => setTrail([...trail, next]) : undefined,
  };
  return { query, paging };
}
