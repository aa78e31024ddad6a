import { lazy } from "react";
import { Route, Routes } from "react-router-dom";
import { useMay } from "../session/session";
import { NotFound } from "../shell/DeadEnds";
import { AddScreen } from "./add/AddScreen";
import { QueueScreen } from "./queue/QueueScreen";

// The charts are heavy, and triage does not need them.
const TrendsScreen = lazy(async () => ({ default: (await import("./trends/TrendsScreen")).TrendsScreen }));

export function ReviewDesk() {
  return (
    <Routes>
      {/* One screen for both, so that the queue keeps its page while calls open beside it. */}
      <Route element={<QueueScreen />}>
        <Route index element={null} />
        <Route path="calls/:review" element={null} />
      </Route>
      <Route path="trends" element={<TrendsScreen />} />
      <Route path="add" element={useMay("operator") ? <AddScreen /> : <NotFound />} />
      <Route path="*" element={<NotFound />} />
    </Routes>
  );
}
