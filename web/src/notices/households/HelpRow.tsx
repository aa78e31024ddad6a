import { Group, NativeSelect, Text } from "@mantine/core";
import { HandHelping, Siren } from "lucide-react";
import { api, body } from "../../api/client";
import { OwnWords } from "../../calls/OwnWords";
import { useFormat } from "../../i18n/format";
import { useWords } from "../../i18n/notices";
import { useMay } from "../../session/session";
import { CaseLink } from "../../ui/CaseLink";
import { DialogButton } from "../../ui/Dialog";
import { Emblem } from "../../ui/Emblem";
import { Row } from "../../ui/Rows";
import { Tag } from "../../ui/Tag";
import { Verbatim } from "../../ui/Verbatim";
import { nameOf } from "../parts/nameOf";
import { byHousehold } from "../paths";
import type { HelpRequest } from "../types";
import { useReport } from "../useReport";
import { HouseholdLink } from "./ListParts";

export function HelpRow({ request }: { request: HelpRequest }) {
  const t = useWords();
  const format = useFormat();
  const { danger, handled_by: handler, stock_call: stockCall } = request;
  const tone = handler ? "neutral" : danger ? "bad" : "warn";
  const codes = [
    t(`help.kind.${request.kind}`),
    t(`help.urgency.${request.urgency}`),
    t(request.may_contact_provider ? "help.mayContact" : "help.mayNotContact"),
  ];
  return (
    <Row
      alarming={danger && !handler}
      lead={<Emblem tone={tone} icon={danger ? Siren : HandHelping} />}
      title={
        <Group gap="2px 8px">
          <HouseholdLink id={request.household} name={nameOf(request)} />
          {danger && <Tag tone={tone}>{t("help.danger")}</Tag>}
          {handler && <Tag>{t("help.handledBy", { name: handler })}</Tag>}
        </Group>
      }
      end={useMay("operator") && <HelpActions request={request} />}
    >
      <Verbatim>{[request.address, format.moment(request.asked_at)].filter(Boolean).join(" · ")}</Verbatim>
      <Text c="var(--text)">{codes.join(" · ")}</Text>
      {stockCall && <StockCall call={stockCall} />}
      <CaseLink incident={request.incident} />
    </Row>
  );
}

function StockCall({ call }: { call: NonNullable<HelpRequest["stock_call"]> }) {
  const t = useWords();
  const provider = useReport().providers.find(({ id }) => id === call.provider)?.name ?? call.provider;
  return (
    <>
      <Group gap="2px 8px" mt={4}>
        <Verbatim>{t("stock.approved", { provider, name: call.approved_by })}</Verbatim>
        <Tag tone={call.status === "not_reached" ? "warn" : "info"}>{t(`stock.status.${call.status}`)}</Tag>
      </Group>
      {call.words && <OwnWords notes={[call.words]} />}
    </>
  );
}

function HelpActions({ request }: { request: HelpRequest }) {
  const t = useWords();
  const { id, providers } = useReport();
  const household = byHousehold(id, request.household);
  return (
    <>
      {request.may_contact_provider && !request.stock_call && (
        <DialogButton
          title={t("stock.title")}
          hint={t(providers.length > 0 ? "stock.hint" : "stock.noProviders")}
          submit={t("stock.submit")}
          done={t("stock.done")}
          button={{ size: "xs" }}
          incomplete={providers.length === 0}
          run={(field) =>
            body(
              api.POST("/api/v1/outreach/events/{id}/help/{household}/stock-call", {
                ...household,
                body: { provider: field("provider") },
              }),
            )
          }
        >
          {providers.length > 0 && (
            <NativeSelect
              name="provider"
              label={t("stock.provider")}
              data={providers.map(({ id: value, name }) => ({ value, label: name }))}
              data-autofocus
            />
          )}
        </DialogButton>
      )}
      {!request.handled_by && (
        <DialogButton
          label={t("help.handle")}
          title={[t("help.handle"), nameOf(request)].join(" · ")}
          hint={t("help.handleHint")}
          submit={t("help.handle")}
          done={t("help.handled")}
          button={{ size: "xs" }}
          run={() => body(api.POST("/api/v1/outreach/events/{id}/help/{household}/handled", household))}
        />
      )}
    </>
  );
}
