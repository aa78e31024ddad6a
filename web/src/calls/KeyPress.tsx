import { useTranslation } from "react-i18next";
import type { Tone } from "../theme/theme";
import classes from "./calls.module.css";

/** A keycap for each key. They take the tone of the quote that rests on them, if one does. */
export function KeyPress({ keys, tone }: { keys: string; tone?: Tone }) {
  const { t } = useTranslation();
  return (
    <span className={classes.keys} data-tone={tone}>
      {t("call.pressed")}
      {Array.from(keys, (key, index) => (
        <kbd key={index}>{key}</kbd>
      ))}
    </span>
  );
}
