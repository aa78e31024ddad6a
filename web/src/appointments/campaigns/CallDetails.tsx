import { Box } from "@mantine/core";
import type { Attempt } from "../../api/types";
import { Recording, Words } from "../../calls/CallCard";
import classes from "../../calls/calls.module.css";
import { Readings, type Describe } from "../../calls/Readings";
import { RecordingPlayer } from "../../calls/RecordingPlayer";
import { useWords } from "../../i18n/book";
import { useFormat } from "../../i18n/format";
import { useTerm } from "../../i18n/useTerm";
import { Disclosure } from "../../ui/Disclosure";
import { useClock } from "../clock";

/** A call's transcript and its two readings, for whoever wants the proof. */
export function CallDetails({ attempt }: { attempt: Attempt }) {
  const t = useWords();
  const format = useFormat();
  const term = useTerm();
  const clock = useClock();
  const describe: Describe = ({ outcome, at }) =>
    [t(`outcome.${outcome ?? "none"}`), at && clock.moment(at)].filter(Boolean).join(" · ");
  return (
    <Disclosure label={t("recipient.call", { time: format.moment(attempt.started_at) })} mt={4}>
      <Box c="var(--text)" bd="1px solid var(--line)" style={{ borderRadius: "0.5rem" }}>
        <Recording state={attempt.recording} player={<RecordingPlayer intent={attempt.intent} />} />
        <Words attempt={attempt} />
        {attempt.result !== "in_progress" && (
          <div className={classes.section}>
            {(attempt.claim ?? attempt.outcome) ? (
              <Readings attempt={attempt} describe={describe} />
            ) : (
              term("result", attempt.result)
            )}
          </div>
        )}
      </Box>
    </Disclosure>
  );
}
