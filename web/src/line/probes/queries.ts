import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { allPages, api, body } from "../../api/client";
import { live } from "../../api/queryClient";
import type { Probe } from "../types";

const recentRuns = 30;

export function useProbes() {
  return useQuery({
    queryKey: ["probes"],
    queryFn: () => allPages((query) => body(api.GET("/api/v1/probes", { params: { query } }))),
    ...live,
  });
}

export const fetchRuns = (name: string, query: { limit: number; cursor?: string }) =>
  body(api.GET("/api/v1/probes/{name}/runs", { params: { path: { name }, query } }));

/** The oldest first. They are fetched again only when there is a new one. */
export function useRecentRuns({ name, last }: Probe) {
  return useQuery({
    queryKey: ["recent-probe-runs", name, last?.id],
    queryFn: async () => (await fetchRuns(name, { limit: recentRuns })).items.reverse(),
    placeholderData: keepPreviousData,
  });
}
