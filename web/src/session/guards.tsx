import { Navigate, Outlet, useLocation } from "react-router-dom";
import { NotFound } from "../shell/DeadEnds";
import { Loaded } from "../ui/Loaded";
import { SessionContext, useMay, useSessionQuery } from "./session";

/** Holds every route back until the server has said who is here. */
export function WithSession() {
  return (
    <Loaded query={useSessionQuery()}>
      {(session) => (
        <SessionContext.Provider value={session}>
          <Outlet />
        </SessionContext.Provider>
      )}
    </Loaded>
  );
}

/** Sends a stranger to sign in, and remembers where they were going. */
export function SignedIn() {
  const { pathname, search } = useLocation();
  return useMay("viewer") ? <Outlet /> : <Navigate to="/sign-in" state={pathname + search} replace />;
}

export function AdminOnly() {
  return useMay("admin") ? <Outlet /> : <NotFound />;
}
