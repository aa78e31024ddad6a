export const claims = ["success", "failure", "none"] as const;

/** What the carrier said of a call. */
export function claimOf(claimed: boolean | null) {
  if (claimed === null) return "none";
  return claimed ? "success" : "failure";
}
