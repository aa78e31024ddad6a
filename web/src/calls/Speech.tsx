import type { Tone } from "../theme/theme";
import { revealControls } from "../ui/Verbatim";
import classes from "./calls.module.css";
import { highlight, type Marked } from "./highlight";

interface Props<Role> {
  said: string;
  quotes: Marked<Role>[];
  markOf: (role: Role) => { tone: Tone; title: string };
}

/** The words of one turn, with its quotes marked. */
export function Speech<Role>({ said, quotes, markOf }: Props<Role>) {
  return (
    <bdi className={classes.words} lang="" translate="no">
      {highlight(said, quotes).map(({ text, role }, index) => {
        if (!role) return revealControls(text);
        const { tone, title } = markOf(role);
        return (
          <mark key={index} data-tone={tone} title={title}>
            {revealControls(text)}
          </mark>
        );
      })}
    </bdi>
  );
}
