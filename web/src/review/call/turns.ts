import { createContext } from "react";
import { useWords } from "../../i18n/review";
import type { Review, Turn } from "../types";

/** An object, so that choosing the same turn again scrolls to it again. */
export interface Choice {
  turn: number;
}

export const ChooseTurn = createContext<((choice: Choice) => void) | undefined>(undefined);

/** With its place in the whole call, from 0, as the server's reasons count. */
export type NumberedTurn = Turn & { number: number };

/** A call's turns by attempt. An attempt has a title only where there are several. */
export function useAttempts({ attempts, turns }: Review) {
  const t = useWords();
  const numbered = turns.map((turn, number) => ({ ...turn, number }));
  const severalRecipients = attempts.some(({ recipient }) => recipient > 0);
  return attempts.map(({ recipient, status }, index) => {
    const attempt = attempts.slice(0, index + 1).filter((earlier) => earlier.recipient === recipient).length;
    const title = t(severalRecipients ? "transcript.recipientAttempt" : "transcript.attempt", {
      recipient: recipient + 1,
      attempt,
    });
    return {
      title: attempts.length > 1 ? title : undefined,
      status,
      turns: numbered.filter((turn) => turn.attempt === index),
    };
  });
}
