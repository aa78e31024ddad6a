import type { ReactNode } from "react";
import { Navigate, Route, Routes } from "react-router-dom";
import { live } from "../api/queryClient";
import { TimeZone, useFormat } from "../i18n/format";
import { useMay } from "../session/session";
import { NotFound } from "../shell/DeadEnds";
import { Loaded } from "../ui/Loaded";
import { CampaignScreen } from "./campaigns/CampaignScreen";
import { CampaignsScreen } from "./campaigns/CampaignsScreen";
import { ClientScreen } from "./clients/ClientScreen";
import { ClientsScreen } from "./clients/ClientsScreen";
import { ImportScreen } from "./clients/ImportScreen";
import { WaitingListScreen } from "./clients/WaitingListScreen";
import { paths } from "./paths";
import { PlannerScreen } from "./planner/PlannerScreen";
import { GuideScreen } from "./practice/GuideScreen";
import { PracticeScreen } from "./practice/PracticeScreen";
import { ToDoScreen } from "./todo/ToDoScreen";
import { PracticeContext, usePractice, usePracticeQuery } from "./usePractice";
import { WizardScreen } from "./wizard/WizardScreen";

/** The job's screens, which all know the practice and keep its clock. */
export function Appointments() {
  const format = useFormat();
  return (
    <Loaded query={usePracticeQuery(live)}>
      {(practice) => (
        <PracticeContext.Provider value={practice}>
          <TimeZone.Provider value={format.clockIn(practice.timezone, practice.now) ? practice.timezone : undefined}>
            <Screens />
          </TimeZone.Provider>
        </PracticeContext.Provider>
      )}
    </Loaded>
  );
}

function Screens() {
  const mayChange = useMay("operator");
  const { guide } = usePractice();
  const operatorsOnly = (screen: ReactNode) => (mayChange ? screen : <NotFound />);
  return (
    <Routes>
      <Route index element={<Navigate to={mayChange && !guide.dismissed ? paths.guide : paths.planner} replace />} />
      <Route path="planner" element={<PlannerScreen />} />
      <Route path="to-do" element={<ToDoScreen />} />
      <Route path="clients" element={<ClientsScreen />} />
      <Route path="clients/import" element={operatorsOnly(<ImportScreen />)} />
      <Route path="clients/:id" element={<ClientScreen />} />
      <Route path="waiting-list" element={<WaitingListScreen />} />
      <Route path="campaigns" element={<CampaignsScreen />} />
      <Route path="campaigns/new" element={operatorsOnly(<WizardScreen />)} />
      <Route path="campaigns/:id" element={<CampaignScreen />} />
      <Route path="practice" element={<PracticeScreen />} />
      <Route path="guide" element={operatorsOnly(<GuideScreen />)} />
      <Route path="*" element={<NotFound />} />
    </Routes>
  );
}
