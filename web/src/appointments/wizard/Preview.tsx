import { Anchor, Button, Group, Switch, Text } from "@mantine/core";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { Ban, PhoneOutgoing } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Link, useNavigate } from "react-router-dom";
import { api, body } from "../../api/client";
import { useWords } from "../../i18n/book";
import { Callout } from "../../ui/Callout";
import { Failure } from "../../ui/Failure";
import { Loaded } from "../../ui/Loaded";
import { Panel } from "../../ui/Panel";
import { useAction } from "../../ui/useAction";
import { ServerText } from "../../ui/Verbatim";
import { paths } from "../paths";
import type { CampaignPlan } from "../types";
import { usePractice } from "../usePractice";
import { PreviewedCalls, Scripts } from "./PreviewParts";

/** What the server would do with a plan, and the one button that makes phones ring. */
export function Preview({ plan: drafted, back }: { plan: CampaignPlan; back: ReactNode }) {
  const t = useWords();
  const navigate = useNavigate();
  const [trial, setTrial] = useState(false);
  const plan = { ...drafted, trial };
  const query = useQuery({
    queryKey: ["preview", plan],
    queryFn: () => body(api.POST("/api/v1/campaign-preview", { body: plan })),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const approval = query.isPlaceholderData ? null : query.data?.approval;
  const start = useAction(async (approval: string) => {
    const { id } = await body(api.POST("/api/v1/campaigns", { body: { ...plan, approval } }));
    navigate(paths.campaign(id), { replace: true });
  }, t("preview.started"));

  return (
    <>
      <Loaded query={query}>
        {({ recipients, scripts }) => (
          <>
            <PreviewedCalls recipients={recipients} />
            <Scripts scripts={scripts} />
          </>
        )}
      </Loaded>
      <TrialSwitch trial={trial} onChange={setTrial} />
      {query.data?.refusal && (
        <Callout tone="bad" icon={Ban} role="alert" title={t("preview.refused")}>
          <ServerText>{query.data.refusal}</ServerText>
        </Callout>
      )}
      <Failure error={start.error} />
      <Group gap="xs">
        {back}
        <Button
          size="md"
          ml="auto"
          leftSection={<PhoneOutgoing size={17} aria-hidden />}
          disabled={!approval}
          loading={start.isPending}
          onClick={() => approval && start.mutate(approval)}
        >
          {t(trial ? "preview.startTrial" : "preview.start")}
        </Button>
      </Group>
    </>
  );
}

function TrialSwitch({ trial, onChange }: { trial: boolean; onChange: (trial: boolean) => void }) {
  const t = useWords();
  const phone = usePractice().own_phone;
  return (
    <Panel padded>
      <Switch
        label={phone ? t("preview.trialOn", { phone }) : t("preview.trial")}
        description={t("preview.trialHint")}
        checked={trial}
        disabled={!phone}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {!phone && (
        <Text mt="xs">
          {/* In another tab, so that the draft is not lost. */}
          <Anchor component={Link} to={paths.practice} target="_blank" fw={500}>
            {t("preview.needsPhone")}
          </Anchor>
        </Text>
      )}
    </Panel>
  );
}
