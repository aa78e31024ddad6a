import { useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { api, body } from "./client";
import { live } from "./queryClient";

export function useStatus() {
  return useQuery({
    queryKey: ["status"],
    queryFn: () => body(api.GET("/api/v1/status")),
    // Every relative time on a screen reads this, and mounting one need not ask again.
    staleTime: live.refetchInterval,
    ...live,
  });
}

/** The server's time in milliseconds, ticking between polls. The sandbox's clock may be days ahead of the browser's. */
export function useNow() {
  const { data, dataUpdatedAt } = useStatus();
  const [browserNow, setBrowserNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setBrowserNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return data ? Date.parse(data.now) + Math.max(0, browserNow - dataUpdatedAt) : browserNow;
}
