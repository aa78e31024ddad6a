import { Anchor, type BoxProps } from "@mantine/core";
import { useTranslation } from "react-i18next";
import { Link } from "react-router-dom";
import { paths } from "../appointments/paths";
import { paths as noticePaths } from "../notices/paths";

interface Subject {
  campaign?: number | null;
  outreach?: number | null;
  incident?: string | null;
}

function linkTo({ campaign, outreach, incident }: Subject) {
  if (campaign) return { to: paths.campaign(campaign), label: "common.openCampaign" } as const;
  if (outreach) return { to: noticePaths.event(outreach), label: "common.openEvent" } as const;
  return incident ? ({ to: `/incidents/${incident}`, label: "common.openIncident" } as const) : null;
}

/** Leads to the campaign, the event or the incident that something is about, if it is about any. */
export function CaseLink({ campaign, outreach, incident, ...box }: BoxProps & Subject) {
  const { t } = useTranslation();
  const link = linkTo({ campaign, outreach, incident });
  if (!link) return null;
  return (
    <Anchor component={Link} to={link.to} fw={500} {...box}>
      {t(link.label)}
    </Anchor>
  );
}
