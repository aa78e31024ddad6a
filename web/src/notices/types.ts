import type { components } from "../../generated/schema";

type Schemas = components["schemas"];

export type Forecast = Schemas["Forecast"];
export type Funnel = Schemas["Funnel"];
export type HelpRequest = Schemas["HelpRequest"];
export type Household = Schemas["HouseholdInFull"];
export type HouseholdAction = Schemas["HouseholdAction"];
export type Notice = Schemas["HouseholdNotice"];
export type NoticeReason = Schemas["NoticeReason"];
export type NoticeState = Schemas["NoticeState"];
export type OutreachEvent = Schemas["OutreachEvent"];
export type Preflight = Schemas["Preflight"];
export type Report = Schemas["OutreachReport"];
export type Share = Schemas["Share"];
export type Stage = Schemas["NoticeStage"];
export type VisitResult = Schemas["VisitResult"];
