import type { components } from "../../generated/schema";

type Schemas = components["schemas"];

export type Delays = Schemas["ProbeFigures"];
export type LineRecord = Schemas["LineRecord"];
export type Probe = Schemas["Probe"];
export type ProbeCall = Schemas["ProbeCall"];
export type Run = Schemas["ProbeRun"];
export type RunSummary = Schemas["ProbeSummary"];
export type Tenant = Schemas["Tenant"];
export type Timeline = Schemas["Timeline"];
