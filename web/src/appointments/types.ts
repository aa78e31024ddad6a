import type { components } from "../../generated/schema";

type Schemas = components["schemas"];

export type Appointment = Schemas["Appointment"];
export type BookChange = Schemas["BookChange"];
export type CalendarLink = Schemas["CalendarLink"];
export type Campaign = Schemas["Campaign"];
export type CampaignKind = Schemas["CampaignKind"];
export type CampaignPlan = Schemas["CampaignPlan"];
export type CampaignPreview = Schemas["CampaignPreview"];
export type Client = Schemas["Client"];
export type ClientChange = Schemas["ClientChange"];
export type ClientInFull = Schemas["ClientInFull"];
export type Entry = Schemas["Entry"];
export type FollowUp = Schemas["FollowUp"];
export type ImportReport = Schemas["ImportReport"];
export type Planner = Schemas["Planner"];
export type Practice = Schemas["Practice"];
export type PracticeChange = Schemas["PracticeChange"];
export type Recipient = Schemas["Recipient"];
export type RecipientState = Schemas["RecipientState"];
export type Slot = Schemas["Slot"];

export type Hours = Practice["calling_window"];

/** Somebody to ring, and the appointment that it is about. */
export interface Callee {
  client: Pick<Client, "id" | "name">;
  appointment: Appointment | null;
}
