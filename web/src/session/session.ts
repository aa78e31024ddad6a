import { useQuery } from "@tanstack/react-query";
import { createContext, useContext } from "react";
import { api, body, setCsrfToken } from "../api/client";
import { live, queryClient, sessionKey } from "../api/queryClient";
import type { Role, Session } from "../api/types";

/** From the least to the most allowed. */
export const roles: readonly Role[] = ["viewer", "operator", "admin"];

export const SessionContext = createContext<Session | null>(null);

export function useSessionQuery() {
  return useQuery({
    queryKey: sessionKey,
    queryFn: async () => {
      const session = await body(api.GET("/api/v1/session"));
      setCsrfToken(session.csrf_token);
      return session;
    },
    // A tab that was opened while the server restarted comes back by itself.
    refetchInterval: ({ state }) => (state.data ? false : live.refetchInterval),
  });
}

/** After a sign-in or a sign-out: forgets what the last user saw, and learns who is here now. */
export async function refreshSession() {
  await queryClient.invalidateQueries({ queryKey: sessionKey });
  queryClient.removeQueries({ type: "inactive" });
}

export function useSession() {
  const session = useContext(SessionContext);
  if (!session) throw new Error("There is no SessionContext above this component.");
  return session;
}

/** Whether to offer something. The server checks again. */
export function useMay(needed: Role) {
  const { read_only: readOnly, user } = useSession();
  const role = readOnly ? "viewer" : user?.role;
  return role !== undefined && roles.indexOf(role) >= roles.indexOf(needed);
}
