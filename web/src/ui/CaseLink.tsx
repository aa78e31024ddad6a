import { Anchor, type BoxProps } from "@mantine/core";
import { useTranslation } from "react-i18next";
import { Link } from "react-router-dom";
import { paths } from "../appointments/paths";

/** Leads to the campaign or the incident that something is about, if it is about either. */
export function CaseLink({
  campaign,
  incident,
  ...box
}: BoxProps & { campaign?: number | null; incident?: string | null }) {
  const { t } = useTranslation();
  if (!campaign && !incident) return null;
  return (
    <Anchor
      component={Link}
      to={campaign ? paths.campaign(campaign) : `/incidents/${incident ?? ""}`}
      fw={500}
      {...box}
    >
      {t(campaign ? "common.openCampaign" : "common.openIncident")}
    </Anchor>
  );
}
