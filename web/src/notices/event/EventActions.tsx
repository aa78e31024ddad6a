import { Button, Checkbox, Menu } from "@mantine/core";
import { ChevronDown } from "lucide-react";
import { useState } from "react";
import { api, body } from "../../api/client";
import { useWords } from "../../i18n/notices";
import { Dialog } from "../../ui/Dialog";
import type { Fields } from "../../ui/form";
import { toastSuccess } from "../../ui/toast";
import { RosterChoice, type Roster } from "../parts/RosterChoice";
import { byEvent } from "../paths";
import { useReport } from "../useReport";

const announcements = ["restored", "cancelled"] as const;

export function EventActions() {
  const t = useWords();
  const { id, status, mode } = useReport();
  const [open, setOpen] = useState<(typeof announcements)[number] | "add">();
  const close = () => setOpen(undefined);
  return (
    <>
      {status !== "restored" && status !== "cancelled" && (
        <Menu position="bottom-end">
          <Menu.Target>
            <Button rightSection={<ChevronDown size={15} aria-hidden />}>{t("event.update")}</Button>
          </Menu.Target>
          <Menu.Dropdown>
            <Menu.Item onClick={() => setOpen("add")}>{t("add.title")}</Menu.Item>
            {announcements.map((stage) => (
              <Menu.Item key={stage} onClick={() => setOpen(stage)}>
                {t(`announce.${stage}.title`)}
              </Menu.Item>
            ))}
          </Menu.Dropdown>
        </Menu>
      )}
      {open === "add" && <AddHouseholds onClose={close} />}
      {announcements.map((stage) => (
        <Dialog
          key={stage}
          opened={open === stage}
          onClose={close}
          title={t(`announce.${stage}.title`)}
          hint={`${t(`announce.${stage}.hint`)} ${t(`start.${mode}.title`)}`}
          submit={t("announce.submit")}
          dismiss={t("announce.dismiss")}
          done={t("announce.done")}
          run={() => body(api.POST("/api/v1/outreach/events/{id}/announce", { ...byEvent(id), body: { stage } }))}
          destructive
        />
      ))}
    </>
  );
}

function AddHouseholds({ onClose }: { onClose: () => void }) {
  const t = useWords();
  const { id } = useReport();
  const [roster, setRoster] = useState<Roster>();
  const add = async (field: Fields) => {
    if (!roster) return;
    const request = { ...byEvent(id), body: { ...roster, bad_rows_to_visits: field("toVisits") !== "" } };
    toastSuccess(t("add.done", await body(api.POST("/api/v1/outreach/events/{id}/households", request))));
  };
  return (
    <Dialog
      opened
      onClose={onClose}
      title={t("add.title")}
      hint={t("add.hint")}
      submit={t("add.submit")}
      run={add}
      incomplete={!roster}
    >
      <RosterChoice value={roster} onChange={setRoster} />
      <Checkbox name="toVisits" label={t("add.toVisits")} />
    </Dialog>
  );
}
