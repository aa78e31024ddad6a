import { reviewEn } from "../../i18n/review.en";
import { verdicts } from "../looks";
import { paths } from "../paths";
import type { Flag, Verdict } from "../types";

export const dispositions = ["none", "approve", "reject"] as const;
export const flags = Object.keys(reviewEn.flag satisfies Record<Flag, string>) as Flag[];

export interface Filter {
  verdict?: Verdict;
  disposition?: (typeof dispositions)[number];
  source?: string;
  flag?: Flag;
  call?: string;
}

export const needsPerson: Filter = { verdict: "needs_human", disposition: "none" };

const names = ["verdict", "disposition", "source", "flag", "call"] as const;

/** An address that names no filter shows what needs a person. A word that is not known filters nothing. */
export function filterIn(search: URLSearchParams): Filter {
  if (!names.some((name) => search.has(name))) return needsPerson;
  const oneOf = <Word>(name: string, words: readonly Word[]) => words.find((word) => word === search.get(name));
  return {
    verdict: oneOf("verdict", verdicts),
    disposition: oneOf("disposition", dispositions),
    source: search.get("source") || undefined,
    flag: oneOf("flag", flags),
    call: search.get("call") || undefined,
  };
}

/** The same text for the same filter, so it also serves to compare two. */
export function searchFor(filter: Filter) {
  const chosen = names.flatMap((name) => (filter[name] ? [[name, filter[name]]] : []));
  return `?${new URLSearchParams(chosen.length > 0 ? chosen : { verdict: "any" }).toString()}`;
}

export const queueOf = (filter: Filter) => paths.queue + searchFor(filter);
