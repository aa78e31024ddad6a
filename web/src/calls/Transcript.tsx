import { useTranslation } from "react-i18next";
import type { Quote, Turn } from "../api/types";
import { stopwatch } from "../i18n/format";
import { useTerm } from "../i18n/useTerm";
import { Tag } from "../ui/Tag";
import classes from "./calls.module.css";
import { keysIn } from "./keypad";
import { KeyPress } from "./KeyPress";
import { toneOfRole } from "./looks";
import { Speech } from "./Speech";

export function Transcript({ turns, evidence }: { turns: Turn[]; evidence: Quote[] }) {
  return (
    <ol className={classes.transcript} data-timed={turns.some((turn) => turn.offset_seconds !== null)}>
      {turns.map((turn, index) => (
        <TurnLine key={index} turn={turn} quotes={evidence.filter((quote) => quote.turn === index)} />
      ))}
    </ol>
  );
}

// The recipient is never given a name here: whether it was the right person is what the words must show.
function TurnLine({ turn, quotes }: { turn: Turn; quotes: Quote[] }) {
  const { t } = useTranslation();
  const term = useTerm();
  const keys = keysIn(turn);
  return (
    <li className={classes.turn} data-speaker={turn.speaker}>
      <span className={classes.offset}>{turn.offset_seconds !== null && stopwatch(turn.offset_seconds)}</span>
      <span className={classes.speaker}>{t(`call.speaker.${turn.speaker}`)}</span>
      <div className={classes.said}>
        {keys ? (
          <KeyPress keys={keys} tone={quotes[0] && toneOfRole(quotes[0].role)} />
        ) : (
          <Speech
            said={turn.text}
            quotes={quotes}
            markOf={(role) => ({ tone: toneOfRole(role), title: term("quoteRole", role) })}
          />
        )}
        {[...new Set(quotes.map(({ role }) => role))].map((role) => (
          <Tag key={role} tone={toneOfRole(role)}>
            {term("quoteRole", role)}
          </Tag>
        ))}
      </div>
    </li>
  );
}
