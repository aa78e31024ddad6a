import { Anchor } from "@mantine/core";
import { useContext } from "react";
import { useWords } from "../../i18n/review";
import { ChooseTurn } from "./turns";

export function TurnLink({ turn }: { turn: number }) {
  const t = useWords();
  const choose = useContext(ChooseTurn);
  return (
    <Anchor
      component="button"
      type="button"
      fw={500}
      fz="inherit"
      style={{ whiteSpace: "nowrap" }}
      onClick={() => choose?.({ turn })}
    >
      {t("transcript.turn", { turn })}
    </Anchor>
  );
}
