import { createRoutesFromElements, Navigate, Route } from "react-router-dom";
import { InboxScreen } from "./inbox/InboxScreen";
import { IncidentScreen } from "./incidents/IncidentScreen";
import { IncidentsScreen } from "./incidents/IncidentsScreen";
import { LedgerScreen } from "./ledger/LedgerScreen";
import { AdminOnly, SignedIn, WithSession } from "./session/guards";
import { SetupScreen } from "./session/SetupScreen";
import { SignInScreen } from "./session/SignInScreen";
import { Crashed, NotFound } from "./shell/DeadEnds";
import { Shell } from "./shell/Shell";

export const routes = createRoutesFromElements(
  <Route element={<WithSession />} errorElement={<Crashed />}>
    <Route path="sign-in" element={<SignInScreen />} />
    <Route path="setup" element={<SetupScreen />} />
    <Route element={<SignedIn />}>
      <Route element={<Shell />}>
        <Route errorElement={<Crashed />}>
          <Route index element={<Navigate to="/incidents" replace />} />
          <Route path="incidents" element={<IncidentsScreen />} />
          <Route path="incidents/:id" element={<IncidentScreen />} />
          <Route path="inbox" element={<InboxScreen />} />
          <Route path="ledger" element={<LedgerScreen />} />
          <Route element={<AdminOnly />}></Route>
          <Route path="*" element={<NotFound />} />
        </Route>
      </Route>
    </Route>
  </Route>,
);
