import { useQuery } from "@tanstack/react-query";
import { api, body } from "../api/client";
import { slow } from "../api/queryClient";

export function useTrends() {
  return useQuery({ queryKey: ["review-trends"], queryFn: () => body(api.GET("/api/v1/reviews/trends")), ...slow });
}
