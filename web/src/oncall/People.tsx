import { MessageSquareOff, PhoneOff } from "lucide-react";
import { useTranslation } from "react-i18next";
import { api, body } from "../api/client";
import type { Person } from "../api/types";
import { usePeople } from "../api/usePeople";
import { useMay } from "../session/session";
import { DialogButton } from "../ui/Dialog";
import { Initials } from "../ui/Emblem";
import { List } from "../ui/List";
import { Panel } from "../ui/Panel";
import { Row } from "../ui/Rows";
import { Tag } from "../ui/Tag";

export function People() {
  const { t } = useTranslation();
  return (
    <Panel title={t("people.title")}>
      <List query={usePeople()}>{(person) => <PersonRow key={person.id} person={person} />}</List>
    </Panel>
  );
}

// It stands among the jobs in a list of opt-outs, and stops no call.
const texts = "texts";

const refusesCalls = (person: Person) => person.opted_out_of.some((what) => what !== texts);

/** What keeps a person's phone from ringing, if anything does. */
export function CallBlocks({ person }: { person: Person }) {
  const { t } = useTranslation();
  if (!person.do_not_call && !refusesCalls(person)) return null;
  return (
    <Tag tone="bad" icon={PhoneOff}>
      {t(person.do_not_call ? "people.doNotCall" : "people.optedOut")}
    </Tag>
  );
}

function PersonRow({ person }: { person: Person }) {
  const { t } = useTranslation();
  const mayAct = useMay("operator");
  const { id, name, phone, timezone, locale } = person;
  const lifted = refusesCalls(person) ? "calls" : "texts";
  return (
    <Row
      lead={<Initials name={name} />}
      title={name}
      end={
        <>
          <CallBlocks person={person} />
          {person.opted_out_of.includes(texts) && (
            <Tag tone="warn" icon={MessageSquareOff}>
              {t("people.noTexts")}
            </Tag>
          )}
          {mayAct && person.opted_out_of.length > 0 && (
            <DialogButton
              label={t("people.optIn")}
              button={{ size: "xs" }}
              title={t(`people.lift.${lifted}.title`, { name })}
              hint={t(`people.lift.${lifted}.hint`)}
              submit={t("people.optIn")}
              done={t(`people.lift.${lifted}.done`, { name })}
              run={() => body(api.POST("/api/v1/people/{id}/opt-in", { params: { path: { id } } }))}
            />
          )}
        </>
      }
    >
      {[phone, timezone, locale].join(" · ")}
    </Row>
  );
}
