import { useQuery } from "@tanstack/react-query";
import { allPages, api, body } from "../../api/client";
import { live } from "../../api/queryClient";

export function useTenants() {
  return useQuery({
    queryKey: ["tenants"],
    queryFn: () => allPages((query) => body(api.GET("/api/v1/tenants", { params: { query } }))),
    ...live,
  });
}

export const fetchRecords = (tenant: string, query: { limit?: number; cursor?: string; call_sid?: string }) =>
  body(api.GET("/api/v1/tenants/{tenant}/records", { params: { path: { tenant }, query } }));
