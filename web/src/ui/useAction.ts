import { useMutation, useQueryClient } from "@tanstack/react-query";
import { toastSuccess } from "./toast";

/** A change on the server. It says `done`, if given, when it has worked, and refreshes the screen either way. */
export function useAction<Input = void>(
  run: (input: Input) => Promise<unknown>,
  done: string | undefined,
  onError?: (error: Error) => void,
) {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: run,
    onSuccess: () => done && toastSuccess(done),
    onError,
    onSettled: () => queryClient.invalidateQueries(),
  });
}
