import { Text } from "@mantine/core";
import { Block } from "../../calls/Block";
import shared from "../../calls/calls.module.css";
import { useFormat } from "../../i18n/format";
import { useWords } from "../../i18n/review";
import { useTerm } from "../../i18n/useTerm";
import { Callout } from "../../ui/Callout";
import { Tag } from "../../ui/Tag";
import { ServerText, Verbatim } from "../../ui/Verbatim";
import { claimOf } from "../claim";
import { decisionLooks, verdictLooks } from "../looks";
import type { Disposition, ReviewRow } from "../types";
import classes from "./call.module.css";

/** Three words on one call: Readback's, the carrier's and a person's. None replaces another. */
export function Standing({ call: { verdict, reasons, claimed, confidence, disposition } }: { call: ReviewRow }) {
  const t = useWords();
  const term = useTerm();
  const format = useFormat();
  return (
    <>
      <Callout {...verdictLooks[verdict]} title={t("call.verdict", { verdict: term("reviewVerdict", verdict) })}>
        <ul className={classes.reasons}>
          {reasons.map((reason, index) => (
            <li key={index}>
              <ServerText>{reason}</ServerText>
            </li>
          ))}
        </ul>
      </Callout>
      <div className={shared.pair}>
        <Block label={t("call.claim")}>
          <Text fw={600}>{t(`claim.${claimOf(claimed)}`)}</Text>
          <Text c="dimmed">
            {confidence === null ? t("call.noConfidence") : t("call.confidence", { share: format.percent(confidence) })}
          </Text>
        </Block>
        <Block label={t("call.disposition")} result={disposition ? undefined : "unanswered"}>
          {disposition ? <Recorded {...disposition} /> : <Text c="dimmed">{t("disposition.none")}</Text>}
        </Block>
      </div>
    </>
  );
}

function Recorded({ decision, by, at, note }: Disposition) {
  const t = useWords();
  const term = useTerm();
  const format = useFormat();
  return (
    <>
      <Tag {...decisionLooks[decision]}>{t(`disposition.${decision}`)}</Tag>
      <Text c="dimmed" mt={2}>
        <Verbatim>{term("actor", by)}</Verbatim> ·{" "}
        <time dateTime={at} title={format.exact(at)}>
          {format.moment(at)}
        </time>
      </Text>
      {note && (
        <Text fs="italic">
          <Verbatim>{note}</Verbatim>
        </Text>
      )}
    </>
  );
}
