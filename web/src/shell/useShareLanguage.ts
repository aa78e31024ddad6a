import { useMutation, useQueryClient } from "@tanstack/react-query";
import { changePractice } from "../appointments/usePractice";
import type { Language } from "../i18n/setup";
import { useMay } from "../session/session";
import { toastFailure } from "../ui/toast";

/** Gives the console's new language to the practice's calls, and fetches the server's sentences again in it. */
export function useShareLanguage() {
  const queryClient = useQueryClient();
  const mayChange = useMay("operator");
  return useMutation({
    mutationFn: async (language: Language) => mayChange && (await changePractice({ language })),
    onError: toastFailure,
    onSettled: () => queryClient.invalidateQueries(),
  }).mutate;
}
