import { Box, Button, Group } from "@mantine/core";
import { useState } from "react";
import { useWords } from "../../i18n/book";
import { Screen } from "../../ui/Screen";
import { isDate, dateOf, useClock } from "../clock";
import classes from "../parts/parts.module.css";
import { StepHeading, Steps } from "../parts/Steps";
import { KindPage } from "./KindPage";
import { MessagePage } from "./MessagePage";
import { Preview } from "./Preview";
import { useDraft } from "./useDraft";
import { WhoPage } from "./WhoPage";

const pages = ["kind", "message", "who", "preview"] as const;

export function WizardScreen() {
  const t = useWords();
  const clock = useClock();
  const draft = useDraft();
  const { kind, start, minutes } = draft;
  const hasSlot = kind === "freed_slot" && isDate(dateOf(start)) && Number(minutes) > 0;
  const complete = [kind !== "freed_slot" || hasSlot, draft.message.trim() !== "", draft.callees.length > 0];
  const reachable = (index: number) => complete.slice(0, index).every(Boolean);
  const [index, setIndex] = useState(draft.linked && reachable(1) ? 1 : 0);
  const page = pages[index] ?? "kind";
  const about = [t(`kind.${kind}`), ...(hasSlot ? [clock.moment(start), t("slot.length", { minutes })] : [])];

  const back = index > 0 && (
    <Button variant="default" size="md" onClick={() => setIndex(index - 1)}>
      {t("common.back")}
    </Button>
  );
  return (
    <Box maw="46rem">
      <Screen title={t("campaigns.new")} lead={about.join(" · ")}>
        <Steps
          steps={pages.map((each, at) => ({ label: t(`wizard.${each}`), done: at < index, disabled: !reachable(at) }))}
          current={index}
          onChoose={setIndex}
        />
        <StepHeading step={index} title={t(`wizard.ask.${page}`)} />
        {page === "kind" && <KindPage draft={draft} />}
        {page === "message" && <MessagePage draft={draft} />}
        {page === "who" && <WhoPage draft={draft} />}
        {page === "preview" ? (
          <Preview plan={draft.plan} back={back} />
        ) : (
          <Group className={page === "who" ? classes.footer : undefined}>
            {back}
            <Button size="md" ml="auto" disabled={!reachable(index + 1)} onClick={() => setIndex(index + 1)}>
              {t("common.continue")}
            </Button>
          </Group>
        )}
      </Screen>
    </Box>
  );
}
