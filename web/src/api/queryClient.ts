import { MutationCache, QueryCache, QueryClient } from "@tanstack/react-query";
import { codeOf } from "./client";

export const sessionKey = ["session"];

/** Spread into a query that must stay current. */
export const live = { refetchInterval: 2000 };

/** Spread into a query of the configuration, which seldom changes. */
export const slow = { refetchInterval: 15_000 };

// Asking again who is signed in leads to the sign-in page once a session has ended.
function noticeSignOut(error: Error) {
  if (codeOf(error) === "unauthorized") {
    void queryClient.invalidateQueries({ queryKey: sessionKey });
  }
}

export const queryClient = new QueryClient({
  queryCache: new QueryCache({ onError: noticeSignOut }),
  mutationCache: new MutationCache({ onError: noticeSignOut }),
  // The server may be on this machine, so the browser's idea of being offline says nothing. Polling is the retry.
  defaultOptions: { queries: { networkMode: "always", retry: false }, mutations: { networkMode: "always" } },
});
