/** First names repeat, so the roster's id always goes with them. */
export const nameOf = (household: { first_name: string; contact_id: string }) =>
  [household.first_name, household.contact_id].filter(Boolean).join(" · ");
