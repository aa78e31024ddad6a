import { useQuery } from "@tanstack/react-query";
import { allPages, api, body } from "./client";
import { slow } from "./queryClient";

export function usePeople() {
  return useQuery({
    queryKey: ["people"],
    queryFn: () => allPages((query) => body(api.GET("/api/v1/people", { params: { query } }))),
    ...slow,
  });
}
