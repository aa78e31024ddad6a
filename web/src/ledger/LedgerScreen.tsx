import { Button } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { FilePen, ShieldCheck } from "lucide-react";
import { useTranslation } from "react-i18next";
import { api, body } from "../api/client";
import { usePages } from "../api/usePages";
import { useSession } from "../session/session";
import { Failure } from "../ui/Failure";
import { PagedList } from "../ui/List";
import { Panel } from "../ui/Panel";
import { Screen } from "../ui/Screen";
import { ForgeryReport } from "./ForgeryReport";
import { RecordRow } from "./RecordRow";
import { VerificationReport } from "./VerificationReport";

export function LedgerScreen() {
  const { t } = useTranslation();
  const { mode } = useSession();
  const pages = usePages(["ledger"], (query) => body(api.GET("/api/v1/ledger", { params: { query } })));
  // Both read the whole ledger, so they run on a click, and are never cached or refreshed.
  const verify = useMutation({ mutationFn: () => body(api.GET("/api/v1/ledger/verification")) });
  const forge = useMutation({ mutationFn: () => body(api.GET("/api/v1/ledger/forgery")) });
  return (
    <Screen
      title={t("nav.ledger")}
      lead={t("ledger.lead")}
      actions={
        <>
          <Button
            leftSection={<ShieldCheck size={16} aria-hidden />}
            loading={verify.isPending}
            onClick={() => verify.mutate()}
          >
            {t("verify.run")}
          </Button>
          {mode === "sandbox" && (
            <Button
              variant="default"
              leftSection={<FilePen size={16} aria-hidden />}
              loading={forge.isPending}
              onClick={() => forge.mutate()}
            >
              {t("forgery.run")}
            </Button>
          )}
        </>
      }
    >
      <Failure error={verify.error} />
      <Failure error={forge.error} />
      {verify.data && (
        <Panel title={t("verify.title")} padded>
          <VerificationReport verification={verify.data} />
        </Panel>
      )}
      {forge.data && (
        <Panel title={t("forgery.title")} hint={t("forgery.hint")} padded>
          <ForgeryReport forgery={forge.data} />
        </Panel>
      )}
      <Panel title={t("ledger.records")}>
        <PagedList {...pages}>
          {(record) => <RecordRow key={record.seq} record={record} around={pages.query.data?.items ?? []} />}
        </PagedList>
      </Panel>
    </Screen>
  );
}
