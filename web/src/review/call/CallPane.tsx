import { Stack, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { Eraser } from "lucide-react";
import { useState, type ReactNode } from "react";
import { api, body } from "../../api/client";
import { slow } from "../../api/queryClient";
import { useFormat } from "../../i18n/format";
import { useWords } from "../../i18n/review";
import { useMay } from "../../session/session";
import { Callout } from "../../ui/Callout";
import { Disclosure } from "../../ui/Disclosure";
import { Loaded } from "../../ui/Loaded";
import { Panel } from "../../ui/Panel";
import { revealControls, Verbatim } from "../../ui/Verbatim";
import { byReview } from "../paths";
import { sourceName } from "../sourceName";
import { Decide, type OnDecided } from "../triage/Decide";
import { Compliance } from "./Compliance";
import { Conversation } from "./Conversation";
import { EvidenceTable } from "./EvidenceTable";
import { Standing } from "./Standing";
import { TimingPanel } from "./TimingPanel";
import { ChooseTurn, type Choice } from "./turns";

export function CallPane({ review, steps, onDecided }: { review: number; steps: ReactNode; onDecided: OnDecided }) {
  const t = useWords();
  const format = useFormat();
  const mayDecide = useMay("operator");
  const [choice, setChoice] = useState<Choice>();
  const query = useQuery({
    queryKey: ["review", review],
    queryFn: () => body(api.GET("/api/v1/reviews/{id}", byReview(review))),
    ...slow,
  });
  return (
    <Loaded query={query}>
      {(call) => (
        <ChooseTurn.Provider value={setChoice}>
          <Stack>
            <Panel
              title={revealControls(call.id || t("call.unnamed"))}
              hint={[sourceName(call.source), call.called_at && format.exact(call.called_at)]
                .filter(Boolean)
                .join(" · ")}
              actions={steps}
              padded
            >
              <Stack gap="sm">
                <Standing call={call} />
                {mayDecide && <Decide call={call} onDecided={onDecided} />}
                {call.task && (
                  <Disclosure label={t("call.task")}>
                    <Text style={{ whiteSpace: "pre-line" }}>
                      <Verbatim>{call.task}</Verbatim>
                    </Text>
                  </Disclosure>
                )}
              </Stack>
            </Panel>
            {call.erased ? (
              <Callout tone="neutral" icon={Eraser} title={t("call.erased")}>
                {t("call.erasedHint")}
              </Callout>
            ) : (
              <>
                <Conversation call={call} choice={choice} />
                <EvidenceTable evidence={call.evidence} />
                <TimingPanel call={call} />
              </>
            )}
            {call.compliance.length > 0 && <Compliance checks={call.compliance} />}
          </Stack>
        </ChooseTurn.Provider>
      )}
    </Loaded>
  );
}
