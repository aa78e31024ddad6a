import { useQuery } from "@tanstack/react-query";
import { Outlet, Route, Routes, useParams } from "react-router-dom";
import { api, body } from "../api/client";
import { live } from "../api/queryClient";
import { useMay } from "../session/session";
import { NotFound } from "../shell/DeadEnds";
import { Loaded } from "../ui/Loaded";
import { EventScreen } from "./event/EventScreen";
import { EventsScreen } from "./EventsScreen";
import { HouseholdScreen } from "./households/HouseholdScreen";
import { EventClock } from "./parts/EventClock";
import { byEvent } from "./paths";
import { NewEventScreen } from "./start/NewEventScreen";
import { ReportContext } from "./useReport";

export function Notices() {
  return (
    <Routes>
      <Route index element={<EventsScreen />} />
      <Route path="new" element={useMay("operator") ? <NewEventScreen /> : <NotFound />} />
      <Route path=":event" element={<WithReport />}>
        <Route index element={<EventScreen />} />
        <Route path="households/:household" element={<HouseholdScreen />} />
      </Route>
      <Route path="*" element={<NotFound />} />
    </Routes>
  );
}

/** An event's screens all know its report, and keep its clock. */
function WithReport() {
  const id = Number(useParams().event);
  const query = useQuery({
    queryKey: ["outreach", id],
    queryFn: () => body(api.GET("/api/v1/outreach/events/{id}", byEvent(id))),
    ...live,
  });
  return (
    <Loaded query={query}>
      {(report) => (
        <ReportContext.Provider key={id} value={report}>
          <EventClock event={report.event}>
            <Outlet />
          </EventClock>
        </ReportContext.Provider>
      )}
    </Loaded>
  );
}
