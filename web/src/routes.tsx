import { lazy } from "react";
import { createRoutesFromElements, Route } from "react-router-dom";
import { InboxScreen } from "./inbox/InboxScreen";
import { IncidentScreen } from "./incidents/IncidentScreen";
import { IncidentsScreen } from "./incidents/IncidentsScreen";
import { LedgerScreen } from "./ledger/LedgerScreen";
import { AdminOnly, SignedIn, WithSession } from "./session/guards";
import { SetupScreen } from "./session/SetupScreen";
import { SignInScreen } from "./session/SignInScreen";
import { Crashed, NotFound } from "./shell/DeadEnds";
import { Home } from "./shell/Home";
import { Shell } from "./shell/Shell";

// The calendar and the charts are heavy, and nobody needs them or the settings to answer a page.
const OnCallScreen = lazy(async () => ({ default: (await import("./oncall/OnCallScreen")).OnCallScreen }));
const ReportsScreen = lazy(async () => ({ default: (await import("./reports/ReportsScreen")).ReportsScreen }));
const SettingsScreen = lazy(async () => ({ default: (await import("./settings/SettingsScreen")).SettingsScreen }));
const Appointments = lazy(async () => ({ default: (await import("./appointments/Appointments")).Appointments }));
const Notices = lazy(async () => ({ default: (await import("./notices/Notices")).Notices }));
const ReviewDesk = lazy(async () => ({ default: (await import("./review/ReviewDesk")).ReviewDesk }));
const VoiceLine = lazy(async () => ({ default: (await import("./line/VoiceLine")).VoiceLine }));

export const routes = createRoutesFromElements(
  <Route element={<WithSession />} errorElement={<Crashed />}>
    <Route path="sign-in" element={<SignInScreen />} />
    <Route path="setup" element={<SetupScreen />} />
    <Route element={<SignedIn />}>
      <Route element={<Shell />}>
        <Route errorElement={<Crashed />}>
          <Route index element={<Home />} />
          <Route path="incidents" element={<IncidentsScreen />} />
          <Route path="incidents/:id" element={<IncidentScreen />} />
          <Route path="inbox" element={<InboxScreen />} />
          <Route path="ledger" element={<LedgerScreen />} />
          <Route path="on-call" element={<OnCallScreen />} />
          <Route path="reports" element={<ReportsScreen />} />
          <Route path="book/*" element={<Appointments />} />
          <Route path="notices/*" element={<Notices />} />
          <Route path="review/*" element={<ReviewDesk />} />
          <Route path="line/*" element={<VoiceLine />} />
          <Route element={<AdminOnly />}>
            <Route path="settings" element={<SettingsScreen />} />
          </Route>
          <Route path="*" element={<NotFound />} />
        </Route>
      </Route>
    </Route>
  </Route>,
);
