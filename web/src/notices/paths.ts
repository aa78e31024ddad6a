export const paths = {
  events: "/notices",
  new: "/notices/new",
  event: (id: number) => `/notices/${id}`,
  household: (event: number, household: number) => `/notices/${event}/households/${household}`,
  export: (event: number, what: "report" | "visits" | "households", format: "csv" | "html") =>
    `/api/v1/outreach/events/${event}/export?what=${what}&format=${format}`,
};

/** The options of a request about one event. */
export const byEvent = (id: number) => ({ params: { path: { id: String(id) } } });

/** The options of a request about one household. */
export const byHousehold = (event: number, household: number) => ({
  params: { path: { id: String(event), household: String(household) } },
});
