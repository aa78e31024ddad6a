export const paths = {
  queue: "/review",
  trends: "/review/trends",
  add: "/review/add",
  call: (review: number) => `/review/calls/${review}`,
};

/** The options of a request about one reviewed call. */
export const byReview = (review: number) => ({ params: { path: { id: String(review) } } });
