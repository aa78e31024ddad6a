import { createContext, useContext } from "react";
import type { Report } from "./types";

export const ReportContext = createContext<Report | null>(null);

/** The event that the screen is about. */
export function useReport() {
  const report = useContext(ReportContext);
  if (!report) throw new Error("There is no ReportContext above this component.");
  return report;
}
