/** Words to mark in a turn, and what they stand for. */
export interface Marked<Role> {
  quote: string | null;
  role: Role;
}

export interface Stretch<Role> {
  text: string;
  /** The role of the quote that covers it, if one does. */
  role?: Role;
}

const letter = /[\p{L}\p{N}]/u;

// A quote has no offset. Prefer where it stands as whole words, so that "no" is not found in "know".
function locate(text: string, quote: string) {
  const first = text.indexOf(quote);
  for (let at = first; at >= 0; at = text.indexOf(quote, at + 1)) {
    if (!letter.test(text.charAt(at - 1) + text.charAt(at + quote.length))) return at;
  }
  return first;
}

/** Cuts a turn at the edges of its quotes. Where quotes overlap, the shorter one shows. */
export function highlight<Role>(text: string, quotes: Marked<Role>[]): Stretch<Role>[] {
  const spans = quotes
    .flatMap(({ quote, role }) => {
      const start = quote ? locate(text, quote) : -1;
      return quote && start >= 0 ? [{ start, end: start + quote.length, role }] : [];
    })
    .sort((a, b) => a.end - a.start - (b.end - b.start));
  const edges = [...new Set([0, text.length, ...spans.flatMap(({ start, end }) => [start, end])])].sort(
    (a, b) => a - b,
  );
  return edges.slice(0, -1).map((from, index) => ({
    text: text.slice(from, edges[index + 1]),
    role: spans.find(({ start, end }) => start <= from && from < end)?.role,
  }));
}
