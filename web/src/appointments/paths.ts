import type { CampaignKind, Slot } from "./types";

const wizard = "/book/campaigns/new";

export const paths = {
  home: "/book",
  planner: "/book/planner",
  day: (date: string) => `/book/planner?day=${date}`,
  toDo: "/book/to-do",
  clients: "/book/clients",
  client: (id: number) => `/book/clients/${id}`,
  import: "/book/clients/import",
  waitingList: "/book/waiting-list",
  campaigns: "/book/campaigns",
  campaign: (id: number) => `/book/campaigns/${id}`,
  wizard,
  wizardFor: (kind: CampaignKind) => `${wizard}?kind=${kind}`,
  fill: ({ start, minutes }: Pick<Slot, "start" | "minutes">) =>
    `${wizard}?kind=freed_slot&start=${start.slice(0, 16)}&minutes=${minutes}`,
  practice: "/book/practice",
  guide: "/book/guide",
};

/** The options of a request about one thing. */
export const byId = (id: number) => ({ params: { path: { id } } });
