import { useTranslation } from "react-i18next";
import type { en } from "./en";

type Vocabulary = keyof typeof en.terms;

/** Translates a word from a set that the server or a sender may extend. An unknown word is shown as it came. */
export function useTerm() {
  const { i18n } = useTranslation();
  // Not through `t`, which would read the dots and colons of a sender's word as a path.
  const terms = i18n.getResource(i18n.resolvedLanguage ?? "en", "translation", "terms") as Record<
    Vocabulary,
    Record<string, string>
  >;
  return (vocabulary: Vocabulary, word: string) => new Map(Object.entries(terms[vocabulary])).get(word) ?? word;
}
