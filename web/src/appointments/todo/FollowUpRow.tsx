import { Group, Text, TextInput } from "@mantine/core";
import { PhoneOutgoing } from "lucide-react";
import { useNavigate } from "react-router-dom";
import { api, body } from "../../api/client";
import { useWords } from "../../i18n/book";
import { useMay } from "../../session/session";
import { CaseLink } from "../../ui/CaseLink";
import { DialogButton } from "../../ui/Dialog";
import { Emblem } from "../../ui/Emblem";
import { Row } from "../../ui/Rows";
import { Tag } from "../../ui/Tag";
import { useSubject } from "../campaigns/CampaignRow";
import { stateLooks } from "../campaigns/looks";
import { useClock, wallOf } from "../clock";
import { ClientLink } from "../parts/links";
import { OwnWords } from "../../calls/OwnWords";
import { byId, paths } from "../paths";
import type { FollowUp } from "../types";
import { usePractice } from "../usePractice";

export function FollowUpRow({ followUp }: { followUp: FollowUp }) {
  const t = useWords();
  const clock = useClock();
  const subjectOf = useSubject();
  const mayChange = useMay("operator");
  const {
    client,
    kind,
    slot,
    appointment,
    status,
    tries,
    most_tries: most,
    last_state: last,
    due_at: dueAt,
  } = followUp;
  const due = Date.parse(dueAt) <= Date.parse(usePractice().now);
  return (
    <Row
      lead={<Emblem {...stateLooks[last]} />}
      title={
        <>
          <ClientLink {...client} />{" "}
          {status === "running" ? (
            <Tag tone="info">{t("state.calling")}</Tag>
          ) : (
            <Tag tone={due ? "warn" : "neutral"}>
              {t(due ? "followUp.dueSince" : "followUp.due", { time: clock.moment(dueAt) })}
            </Tag>
          )}
        </>
      }
    >
      <Text>{subjectOf({ kind, slot: slot ?? appointment })}</Text>
      <Text>
        {t(`state.${last}`)} · {t("followUp.tries", { tries, most })}
      </Text>
      <OwnWords notes={followUp.notes} />
      <CaseLink campaign={followUp.campaign} />
      {mayChange && status === "open" && <Actions followUp={followUp} />}
    </Row>
  );
}

function Actions({ followUp: { id, client, due_at: dueAt } }: { followUp: FollowUp }) {
  const t = useWords();
  const navigate = useNavigate();
  const start = async () => {
    const campaign = await body(api.POST("/api/v1/follow-ups/{id}/start", byId(id)));
    navigate(paths.campaign(campaign.id));
  };
  return (
    <Group gap="xs" mt="xs">
      <DialogButton
        label={t("followUp.start")}
        title={t("followUp.startTitle", { name: client.name })}
        hint={t("followUp.startHint")}
        submit={t("followUp.start")}
        done={t("preview.started")}
        button={{ size: "xs", variant: "filled", leftSection: <PhoneOutgoing size={14} aria-hidden /> }}
        run={start}
      />
      <DialogButton
        title={t("followUp.postpone")}
        submit={t("common.save")}
        done={t("common.saved")}
        button={{ size: "xs" }}
        run={(field) => body(api.PATCH("/api/v1/follow-ups/{id}", { ...byId(id), body: { due_at: field("due") } }))}
      >
        <TextInput
          type="datetime-local"
          name="due"
          label={t("followUp.deadline")}
          defaultValue={wallOf(dueAt)}
          required
          data-autofocus
        />
      </DialogButton>
      <DialogButton
        label={t("followUp.dismiss")}
        title={t("followUp.dismissTitle", { name: client.name })}
        hint={t("followUp.dismissHint")}
        submit={t("followUp.dismiss")}
        done={t("followUp.dismissed")}
        button={{ size: "xs" }}
        run={() => body(api.POST("/api/v1/follow-ups/{id}/dismiss", byId(id)))}
      />
    </Group>
  );
}
