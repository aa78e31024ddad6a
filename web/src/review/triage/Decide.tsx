import { Button, Group, TextInput } from "@mantine/core";
import { Check, Undo2, X } from "lucide-react";
import { useRef, useState, type KeyboardEvent } from "react";
import { api, body } from "../../api/client";
import { useWords } from "../../i18n/review";
import { toastFailure } from "../../ui/toast";
import { useAction } from "../../ui/useAction";
import { byReview } from "../paths";
import type { Decision, ReviewRow } from "../types";
import { useKeys } from "./useKeys";

const maxNoteBytes = 500;

export type OnDecided = (call: ReviewRow, decision: Decision | null) => void;

/** The buttons and the keys that record a decision on the call that is shown. */
export function Decide({ call, onDecided }: { call: ReviewRow; onDecided: OnDecided }) {
  const t = useWords();
  const field = useRef<HTMLInputElement>(null);
  const { review, disposition } = call;
  const [typed, setTyped] = useState<string>();
  const note = typed ?? disposition?.note ?? "";
  const tooLong = new Blob([note]).size > maxNoteBytes;
  const action = useAction(
    (decision: Decision | null) =>
      body(
        api.PUT("/api/v1/reviews/{id}/disposition", {
          ...byReview(review),
          body: decision ? { decision, note } : { decision },
        }),
      ),
    undefined,
    toastFailure,
  );

  function record(decision: Decision | null, then?: OnDecided) {
    if (action.isPending || (decision && tooLong)) return;
    action.mutate(decision, {
      onSuccess: () => {
        setTyped(undefined);
        then?.(call, decision);
      },
    });
  }

  const approve = () => record("approve", onDecided);
  const reject = () => record("reject", onDecided);
  const withdraw = disposition ? () => record(null, onDecided) : undefined;
  const saveNote = disposition && note !== disposition.note ? () => record(disposition.decision) : undefined;
  useKeys({ a: approve, r: reject, u: withdraw, n: () => field.current?.focus() });

  function leaveNote({ key, nativeEvent }: KeyboardEvent) {
    if (nativeEvent.isComposing || (key !== "Enter" && key !== "Escape")) return;
    if (key === "Enter") saveNote?.();
    field.current?.blur();
  }

  return (
    <Group gap="xs" align="start">
      <TextInput
        ref={field}
        flex="1 1 14rem"
        aria-label={t("decide.note")}
        aria-keyshortcuts="n"
        placeholder={t("decide.noteHint")}
        value={note}
        error={tooLong && t("decide.tooLong", { bytes: maxNoteBytes })}
        onChange={(event) => setTyped(event.currentTarget.value)}
        onKeyDown={leaveNote}
      />
      {saveNote && (
        <Button variant="default" disabled={tooLong} onClick={saveNote}>
          {t("decide.saveNote")}
        </Button>
      )}
      <Button aria-keyshortcuts="a" leftSection={<Check size={15} aria-hidden />} disabled={tooLong} onClick={approve}>
        {t("decide.approve")}
      </Button>
      <Button
        variant="default"
        aria-keyshortcuts="r"
        leftSection={<X size={15} aria-hidden />}
        disabled={tooLong}
        onClick={reject}
      >
        {t("decide.reject")}
      </Button>
      {withdraw && (
        <Button
          variant="default"
          aria-keyshortcuts="u"
          leftSection={<Undo2 size={15} aria-hidden />}
          onClick={withdraw}
        >
          {t("decide.withdraw")}
        </Button>
      )}
    </Group>
  );
}
