import { VisuallyHidden } from "@mantine/core";
import { useWords } from "../../i18n/line";
import { useTerm } from "../../i18n/useTerm";
import { Verbatim } from "../../ui/Verbatim";
import { useDelay } from "./delays";
import classes from "./parts.module.css";
import { extentOf, type Step } from "./steps";

const tones = { setup: "neutral", service: "accent", heard: "info" } as const;

interface Props {
  label: string;
  steps: Step[];
  /** Given when several waterfalls must be on one scale. */
  extent?: ReturnType<typeof extentOf>;
}

export function Waterfall({ label, steps, extent = extentOf(steps) }: Props) {
  const t = useWords();
  const term = useTerm();
  const delay = useDelay();
  const share = (ms: number) => `${(100 * ms) / (extent.until - extent.from)}%`;
  return (
    <table className={classes.waterfall} aria-label={label}>
      <thead>
        <tr>
          <th scope="col">{t("waterfall.step")}</th>
          <th scope="col">
            <VisuallyHidden>{t("waterfall.title")}</VisuallyHidden>
          </th>
          <th scope="col">{t("waterfall.took")}</th>
          <th scope="col">{t("waterfall.at")}</th>
        </tr>
      </thead>
      <tbody>
        {steps.map(({ kind, event, from, until }, index) => (
          <tr key={index} data-tone={until === null ? "bad" : tones[kind]} data-missing={until === null}>
            <th scope="row">
              <Verbatim>{term("lineStep", event)}</Verbatim>
            </th>
            <td className={classes.track}>
              <span className={classes.origin} style={{ left: share(-extent.from) }} />
              {until !== null && (
                <span className={classes.bar} style={{ left: share(from - extent.from), width: share(until - from) }} />
              )}
            </td>
            <td>{delay(until === null ? null : until - from)}</td>
            <td>{until !== null && kind !== "setup" && delay(until)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
