import { PhoneOutgoing } from "lucide-react";
import { useTranslation } from "react-i18next";
import { api, body } from "../../api/client";
import { usePages } from "../../api/usePages";
import { useWords } from "../../i18n/book";
import { useMay } from "../../session/session";
import { EmptyState } from "../../ui/EmptyState";
import { PagedList } from "../../ui/List";
import { Panel } from "../../ui/Panel";
import { Screen } from "../../ui/Screen";
import { LinkButton } from "../../ui/links";
import { paths } from "../paths";
import { CampaignRow } from "./CampaignRow";

export function CampaignsScreen() {
  const t = useWords();
  const pages = usePages(["campaigns"], (query) => body(api.GET("/api/v1/campaigns", { params: { query } })));
  const actions = useMay("operator") && (
    <LinkButton to={paths.wizard} icon={PhoneOutgoing} variant="filled">
      {t("campaigns.new")}
    </LinkButton>
  );
  return (
    <Screen title={useTranslation().t("nav.campaigns")} lead={t("campaigns.lead")} actions={actions}>
      <Panel>
        <PagedList
          {...pages}
          empty={<EmptyState icon={PhoneOutgoing} title={t("campaigns.empty")} hint={t("campaigns.emptyHint")} />}
        >
          {(campaign) => <CampaignRow key={campaign.id} campaign={campaign} />}
        </PagedList>
      </Panel>
    </Screen>
  );
}
