import { Button, type ButtonProps } from "@mantine/core";
import { toastFailure } from "./toast";
import { useAction } from "./useAction";

/** A change that is harmless enough to need no dialog. */
export function ActionButton({ run, done, ...button }: ButtonProps & { run: () => Promise<unknown>; done: string }) {
  const action = useAction(run, done, toastFailure);
  return <Button variant="default" {...button} loading={action.isPending} onClick={() => action.mutate()} />;
}
