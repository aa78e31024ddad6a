import { Button, Fieldset, Group, Stack } from "@mantine/core";
import { createContext, useContext, type ReactNode } from "react";
import { useWords } from "../../i18n/book";
import { useMay } from "../../session/session";
import { Failure } from "../../ui/Failure";
import { submitTo, type Fields } from "../../ui/form";
import { useAction } from "../../ui/useAction";
import type { PracticeChange } from "../types";
import { changePractice, usePractice } from "../usePractice";

/** Which part this is and, in the guide, how to go on to the next. */
export const Part = createContext<{ name: string; next?: () => void }>({ name: "" });

interface Props {
  /** Without it there is nothing to save, and only the guide has a button. */
  change?: (field: Fields) => PracticeChange;
  onSaved?: (change: PracticeChange) => void;
  children?: ReactNode;
}

/** Saves one part of the settings, and ticks it. */
export function PartForm({ change, onSaved, children }: Props) {
  const t = useWords();
  const { name, next } = useContext(Part);
  const { guide } = usePractice();
  const mayChange = useMay("operator");
  const done = next ? undefined : t("common.saved"); // In the guide, the tick says so.
  const save = useAction(async (field: Fields) => {
    const changed = change?.(field) ?? {};
    await changePractice({ ...changed, guide: { ...guide, done: [...new Set([...guide.done, name])] } });
    onSaved?.(changed);
  }, done);
  if (!change && !next) return null;
  return (
    <form onSubmit={submitTo((field) => save.mutate(field, { onSuccess: next }))}>
      <Fieldset variant="unstyled" disabled={!mayChange} miw={0}>
        <Stack>
          {children}
          <Failure error={save.error} />
          {mayChange && (
            <Group justify="end" gap="xs">
              {next && (
                <Button variant="default" onClick={next}>
                  {t("guide.skip")}
                </Button>
              )}
              <Button type="submit" variant={next ? "filled" : "default"} loading={save.isPending}>
                {t(next ? "common.continue" : "common.save")}
              </Button>
            </Group>
          )}
        </Stack>
      </Fieldset>
    </form>
  );
}
