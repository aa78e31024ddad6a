import { useMutation, useQueryClient } from "@tanstack/react-query";
import { toastSuccess } from "./toast";

/** A change on the server. It says `done` when it has worked, and refreshes the screen either way. */
export function useAction<Input = void>(
  run: (input: Input) => Promise<unknown>,
  done: string,
  onError?: (error: Error) => void,
) {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: run,
    onSuccess: () => toastSuccess(done),
    onError,
    onSettled: () => queryClient.invalidateQueries(),
  });
}
