import { Text } from "@mantine/core";
import { useFormat } from "../../i18n/format";
import { useWords } from "../../i18n/notices";
import { noticesEn } from "../../i18n/notices.en";
import type { Tone } from "../../theme/theme";
import type { Share } from "../types";
import classes from "./parts.module.css";

const isKnown = (whole: string): whole is keyof typeof noticesEn.whole => Object.hasOwn(noticesEn.whole, whole);

/** A count beside its denominator. With no tone it is a ratio, which a bar would misstate. */
export function ShareLine({ label, share, tone }: { label: string; share: Share; tone?: Tone }) {
  const t = useWords();
  const format = useFormat();
  const { count, of, of_what: named } = share;
  const whole = named.replaceAll(" ", "_");
  return (
    <div className={classes.share} role="group" aria-label={label}>
      <Text>{label}</Text>
      {tone ? (
        <div className={classes.bar} aria-hidden>
          {count > 0 && <span data-tone={tone} style={{ width: `${(100 * count) / of}%` }} />}
        </div>
      ) : (
        <div className={classes.bar} style={{ visibility: "hidden" }} />
      )}
      <Text c="dimmed">
        <Text component="b" c="var(--text)" fw={650}>
          {format.number(count)}
        </Text>{" "}
        {t(tone ? "funnel.of" : "funnel.to", { whole: of, what: isKnown(whole) ? t(`whole.${whole}`) : named })}
      </Text>
    </div>
  );
}
