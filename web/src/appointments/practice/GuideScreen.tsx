import { Box, Button } from "@mantine/core";
import { PartyPopper } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useNavigate } from "react-router-dom";
import { useWords } from "../../i18n/book";
import type { Language } from "../../i18n/setup";
import { EmptyState } from "../../ui/EmptyState";
import { Panel } from "../../ui/Panel";
import { Screen } from "../../ui/Screen";
import { toastFailure } from "../../ui/toast";
import { useAction } from "../../ui/useAction";
import { StepHeading, Steps } from "../parts/Steps";
import { paths } from "../paths";
import { changePractice, usePractice } from "../usePractice";
import { Part } from "./PartForm";
import { parts } from "./parts";

export function GuideScreen() {
  const t = useWords();
  const navigate = useNavigate();
  const { guide } = usePractice();
  const shown = useTranslation().i18n.resolvedLanguage as Language;
  const steps = parts.map(({ name }) => ({ label: t(`part.${name}.short`), done: guide.done.includes(name) }));
  const [index, setIndex] = useState(
    Math.max(
      0,
      steps.findIndex(({ done }) => !done),
    ),
  );
  const part = parts[index];
  const { mutate: leave, isPending } = useAction(
    async () => {
      // Whoever skips it in French must not have their clients rung in English.
      const language = guide.dismissed || guide.done.includes("identity") ? undefined : shown;
      await changePractice({ language, guide: { ...guide, dismissed: true } });
      navigate(paths.planner);
    },
    t("guide.left"),
    toastFailure,
  );
  const skip = part && (
    <Button variant="default" loading={isPending} onClick={() => leave()}>
      {t("guide.leave")}
    </Button>
  );
  return (
    <Box maw="52rem">
      <Screen title={t("guide.title")} lead={t("guide.lead")} actions={skip}>
        <Steps steps={steps} current={index} onChoose={setIndex} />
        {part && <StepHeading step={index} title={t(`part.${part.name}.title`)} hint={t(`part.${part.name}.hint`)} />}
        <Panel padded>
          {part ? (
            <Part.Provider value={{ name: part.name, next: () => setIndex(index + 1) }}>
              <part.Content />
            </Part.Provider>
          ) : (
            <EmptyState icon={PartyPopper} tone="good" title={t("guide.finished")} hint={t("guide.finishedHint")}>
              <Button loading={isPending} onClick={() => leave()} autoFocus>
                {t("guide.toPlanner")}
              </Button>
            </EmptyState>
          )}
        </Panel>
      </Screen>
    </Box>
  );
}
