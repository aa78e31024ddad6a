import { lazy } from "react";
import { Navigate, Route, Routes } from "react-router-dom";
import { NotFound } from "../shell/DeadEnds";
import { paths } from "./paths";
import { ProbesScreen } from "./probes/ProbesScreen";
import { RunScreen } from "./run/RunScreen";
import { RecordScreen } from "./tenants/RecordScreen";
import { TenantScreen } from "./tenants/TenantScreen";
import { TenantsScreen } from "./tenants/TenantsScreen";

// The charts are heavy, and only this screen has any.
const HistoryScreen = lazy(async () => ({ default: (await import("./probes/HistoryScreen")).HistoryScreen }));

export function VoiceLine() {
  return (
    <Routes>
      <Route index element={<Navigate to={paths.probes} replace />} />
      <Route path="probes" element={<ProbesScreen />} />
      <Route path="probes/:name" element={<HistoryScreen />} />
      <Route path="probes/:name/runs/:id" element={<RunScreen />} />
      <Route path="tenants" element={<TenantsScreen />} />
      <Route path="tenants/:tenant" element={<TenantScreen />} />
      <Route path="tenants/:tenant/calls/:call" element={<RecordScreen />} />
      <Route path="*" element={<NotFound />} />
    </Routes>
  );
}
