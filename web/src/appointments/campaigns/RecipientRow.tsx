import { Anchor, Text } from "@mantine/core";
import { Link } from "react-router-dom";
import { api, body } from "../../api/client";
import { useWords } from "../../i18n/book";
import { useMay } from "../../session/session";
import { ActionButton } from "../../ui/ActionButton";
import { CaseLink } from "../../ui/CaseLink";
import { Emblem } from "../../ui/Emblem";
import { Row } from "../../ui/Rows";
import { Tag } from "../../ui/Tag";
import { dateOf, useClock } from "../clock";
import { ClientLink } from "../parts/links";
import { OwnWords } from "../../calls/OwnWords";
import { byId, paths } from "../paths";
import type { Recipient } from "../types";
import { CallDetails } from "./CallDetails";
import { stateLooks } from "./looks";

/** How one client's part in a campaign went. What the screen around it says already is left out. */
export function RecipientRow({ recipient, within }: { recipient: Recipient; within?: "campaign" | "client" }) {
  const t = useWords();
  const clock = useClock();
  const { client, name, campaign, kind, state, phone, appointment, agreed, skip, review, notes, attempts } = recipient;
  const facts = [
    !within && t(`kind.${kind}`),
    within !== "client" && phone,
    appointment && t("recipient.appointment", { time: clock.moment(appointment.start) }),
  ];
  const title =
    within === "client" ? (
      <Anchor component={Link} to={paths.campaign(campaign)} c="var(--text)" fw={600}>
        {t(`kind.${kind}`)}
      </Anchor>
    ) : (
      <ClientLink id={client} name={name} />
    );
  return (
    <Row
      lead={<Emblem {...stateLooks[state]} />}
      title={
        <>
          {title}{" "}
          <Tag tone={stateLooks[state].tone}>{t(recipient.reviewed ? "recipient.reviewed" : `state.${state}`)}</Tag>
        </>
      }
    >
      <Text>{facts.filter(Boolean).join(" · ")}</Text>
      {skip && <Text c="var(--text)">{t(`skip.${skip}`)}</Text>}
      {state === "spared" && <Text>{t("recipient.spared")}</Text>}
      {review && (
        <Text c="var(--warn)" fw={550}>
          {t(`review.${review}`)}
        </Text>
      )}
      {agreed && (
        <Anchor component={Link} to={paths.day(dateOf(agreed))} fw={550} display="block" w="fit-content">
          {t(review ? "recipient.heard" : "recipient.agreed", { time: clock.moment(agreed) })}
        </Anchor>
      )}
      <OwnWords notes={notes} />
      {!within && <CaseLink campaign={campaign} />}
      {attempts.map((attempt) => (
        <CallDetails key={attempt.intent} attempt={attempt} />
      ))}
      {useMay("operator") && <Action recipient={recipient} />}
    </Row>
  );
}

function Action({ recipient: { id, state, review, reviewed } }: { recipient: Recipient }) {
  const t = useWords();
  const action = state === "to_call" ? "skip" : review && !reviewed ? "reviewed" : null;
  if (!action) return null;
  return (
    <ActionButton
      size="xs"
      mt="xs"
      display="block"
      run={() => body(api.POST(`/api/v1/recipients/{id}/${action}`, byId(id)))}
      done={t(`recipient.done.${action}`)}
    >
      {t(`recipient.action.${action}`)}
    </ActionButton>
  );
}
