import i18next from "i18next";
import createClient from "openapi-fetch";
import type { paths } from "../../generated/schema";
import type { Page, Refusal } from "./types";

/** The server's refusal, with its sentence, or `unreachable` when the server itself did not answer. */
class ApiError extends Error {
  constructor(
    readonly code: Refusal["error"]["code"] | "unreachable",
    message = "",
  ) {
    super(message);
  }
}

export const codeOf = (error: Error) => (error instanceof ApiError ? error.code : "unexpected");

let csrfToken: string | null = null;

export function setCsrfToken(token: string | null) {
  csrfToken = token;
}

// A request that hangs must fail, or old data would pass for live data. Verifying a long ledger is the exception.
const pollTimeoutMs = 15_000;
const slowPath = "/api/v1/ledger/";

export const api = createClient<paths>();
api.use({
  onRequest({ request, schemaPath }) {
    request.headers.set("Accept-Language", i18next.resolvedLanguage ?? "en");
    if (request.method !== "GET") {
      if (csrfToken) request.headers.set("X-CSRF-Token", csrfToken);
      return request;
    }
    if (schemaPath.startsWith(slowPath)) return request;
    return new Request(request, { signal: AbortSignal.timeout(pollTimeoutMs) });
  },
});

/** The body of a reply. Throws an `ApiError` for anything but success. */
export async function body<Data>(request: Promise<{ data?: Data; error?: Partial<Refusal>; response: Response }>) {
  const reply = await request.catch(() => null);
  if (reply?.response.ok) return reply.data as Data;
  // A proxy's error page is not one of our refusals.
  const refusal = reply?.error?.error;
  throw refusal ? new ApiError(refusal.code, refusal.message) : new ApiError("unreachable");
}

/** The options of a request that sends a file's bytes as they are: the server works out the format and the encoding. */
export const rawBytes = (content: Blob) => ({
  headers: { "Content-Type": "application/octet-stream" },
  body: "",
  bodySerializer: () => content,
});

/** Every item of a list that is short enough to show whole. */
export async function allPages<Item>(fetchPage: (query: { limit: number; cursor?: string }) => Promise<Page<Item>>) {
  const items: Item[] = [];
  let cursor: string | undefined;
  do {
    const page = await fetchPage({ limit: 1000, cursor });
    items.push(...page.items);
    cursor = page.next ?? undefined;
  } while (cursor);
  return items;
}
