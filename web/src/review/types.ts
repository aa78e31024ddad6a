import type { components } from "../../generated/schema";

type Schemas = components["schemas"];

export type Check = Schemas["ReviewCheck"];
export type Decision = Disposition["decision"];
export type Disposition = Schemas["ReviewDisposition"];
export type Evidence = Schemas["ReviewEvidence"];
export type Flag = Schemas["ReviewFlag"];
export type Review = Schemas["Review"];
export type ReviewRow = Schemas["ReviewRow"];
export type Timing = Schemas["ReviewTiming"];
export type Trends = Schemas["ReviewTrends"];
export type Turn = Schemas["ReviewTurn"];
export type Upload = Schemas["ReviewUpload"];
export type Verdict = Schemas["ReviewVerdict"];
