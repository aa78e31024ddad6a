import { NativeSelect, Textarea } from "@mantine/core";
import { useTranslation } from "react-i18next";
import { api, body } from "../../api/client";
import { useWords } from "../../i18n/notices";
import { useMay } from "../../session/session";
import { DialogButton } from "../../ui/Dialog";
import type { Fields } from "../../ui/form";
import { nameOf } from "../parts/nameOf";
import { byHousehold } from "../paths";
import type { HouseholdAction, Notice, VisitResult } from "../types";
import { useReport } from "../useReport";

const results: VisitResult[] = ["informed", "notice_left", "nobody_home", "wrong_address"];

/** What the server says may be done with a notice now. */
export function NoticeActions({ notice, except }: { notice: Notice; except?: HouseholdAction }) {
  const t = useWords();
  const { id } = useReport();
  if (!useMay("operator")) return null;
  const act = (action: HouseholdAction, field: Fields) => {
    const change = {
      action,
      stage: notice.stage,
      note: field("note") || undefined,
      result: results.find((result) => result === field("result")),
    };
    return body(
      api.POST("/api/v1/outreach/events/{id}/households/{household}/actions", {
        ...byHousehold(id, notice.id),
        body: change,
      }),
    );
  };
  return notice.actions
    .filter((action) => action !== except)
    .map((action) => (
      <DialogButton
        key={action}
        label={t(`action.${action}.label`)}
        title={[t(`action.${action}.label`), nameOf(notice)].join(" · ")}
        hint={t(`action.${action}.hint`)}
        submit={t(`action.${action}.label`)}
        done={t(`action.${action}.done`)}
        button={{ size: "xs", variant: action === "approve_visit" || action === "record_visit" ? "filled" : "default" }}
        destructive={action === "remove"}
        run={(field) => act(action, field)}
      >
        <ActionFields action={action} />
      </DialogButton>
    ));
}

function ActionFields({ action }: { action: HouseholdAction }) {
  const t = useWords();
  // It starts blank, so that nobody is recorded as informed by accident.
  const blank = { value: "", label: useTranslation().t("common.choose") };
  const note = { name: "note", description: t("notice.noteHint"), rows: 3 };
  if (action === "confirm") {
    return (
      <Textarea
        {...note}
        label={t("notice.evidence")}
        placeholder={t("notice.evidenceExample")}
        required
        data-autofocus
      />
    );
  }
  return (
    <>
      {action === "record_visit" && (
        <NativeSelect
          name="result"
          label={t("notice.result")}
          data={[blank, ...results.map((value) => ({ value, label: t(`visit.${value}`) }))]}
          required
          data-autofocus
        />
      )}
      {(action === "record_visit" || action === "remove") && <Textarea {...note} label={t("notice.note")} />}
    </>
  );
}
