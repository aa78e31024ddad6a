import { Anchor, type BoxProps } from "@mantine/core";
import { useTranslation } from "react-i18next";
import { Link } from "react-router-dom";
import type { InboxItem } from "../api/types";
import { paths } from "../appointments/paths";
import { paths as linePaths } from "../line/paths";
import { paths as noticePaths } from "../notices/paths";
import { paths as reviewPaths } from "../review/paths";

interface Subject {
  campaign?: number | null;
  outreach?: number | null;
  review?: number;
  line?: InboxItem["line"];
  probe?: string | null;
  incident?: string | null;
}

function linkTo({ campaign, outreach, review, line, probe, incident }: Subject) {
  if (campaign) return { to: paths.campaign(campaign), label: "common.openCampaign" } as const;
  if (outreach) return { to: noticePaths.event(outreach), label: "common.openEvent" } as const;
  if (review) return { to: reviewPaths.call(review), label: "common.openCall" } as const;
  if (line) return { to: linePaths.call(line), label: "common.openCall" } as const;
  if (probe) return { to: linePaths.probe(probe), label: "common.openProbe" } as const;
  return incident ? ({ to: `/incidents/${incident}`, label: "common.openIncident" } as const) : null;
}

/** Leads to the campaign, the event, the call, the probe or the incident that something is about, if it is about any. */
export function CaseLink({ campaign, outreach, review, line, probe, incident, ...box }: BoxProps & Subject) {
  const { t } = useTranslation();
  const link = linkTo({ campaign, outreach, review, line, probe, incident });
  if (!link) return null;
  return (
    <Anchor component={Link} to={link.to} fw={500} {...box}>
      {t(link.label)}
    </Anchor>
  );
}
