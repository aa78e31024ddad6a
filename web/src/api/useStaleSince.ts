import { notifyManager, useQueryClient } from "@tanstack/react-query";
import { useCallback, useSyncExternalStore } from "react";

/** When the oldest data on screen that failed to refresh was fetched, or null while all of it is current. */
export function useStaleSince() {
  const cache = useQueryClient().getQueryCache();
  const subscribe = useCallback((notify: () => void) => cache.subscribe(notifyManager.batchCalls(notify)), [cache]);
  return useSyncExternalStore(subscribe, () => {
    const times = cache
      .findAll({ type: "active" })
      .filter(({ state }) => state.status === "error" && state.data !== undefined)
      .map(({ state }) => state.dataUpdatedAt);
    return times.length > 0 ? Math.min(...times) : null;
  });
}
