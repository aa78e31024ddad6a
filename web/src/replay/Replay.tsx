import { Container, SimpleGrid, UnstyledButton } from "@mantine/core";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { PlainHeader } from "../shell/PlainHeader";
import { Names } from "../ui/names";
import { Screen } from "../ui/Screen";
import { ServerText } from "../ui/Verbatim";
import { namesIn, type Recording } from "./recording";
import classes from "./replay.module.css";
import { StoryPlayer } from "./StoryPlayer";
import { TamperCheck } from "./TamperCheck";

/** A chapter for each story, and a last one for the ledger. */
export function Replay({ recording }: { recording: Recording }) {
  const { t } = useTranslation();
  const [chapter, setChapter] = useState(0);
  const { stories, verification, forgery } = recording;
  const story = stories[chapter];
  const open = (index: number) => {
    setChapter(index);
    window.scrollTo(0, 0);
  };
  return (
    <Names.Provider value={namesIn(recording)}>
      <PlainHeader mode="sandbox" />
      <Container component="main" size={860} py="xl">
        <Screen title={t("replay.title")} lead={t("replay.lead")}>
          <SimpleGrid
            component="nav"
            aria-label={t("replay.chapters")}
            cols={{ base: 2, sm: 4 }}
            spacing="xs"
            verticalSpacing="xs"
          >
            {[...stories, null].map((entry, index) => (
              <UnstyledButton
                key={index}
                className={classes.chapter}
                data-tone="accent"
                aria-current={index === chapter ? "step" : undefined}
                onClick={() => open(index)}
              >
                <b>{index + 1}</b>
                {entry ? <ServerText>{entry.heading}</ServerText> : t("replay.ledger")}
              </UnstyledButton>
            ))}
          </SimpleGrid>
          {story ? (
            <StoryPlayer key={chapter} incident={story.incident} onNext={() => open(chapter + 1)} />
          ) : (
            <TamperCheck verification={verification} forgery={forgery} />
          )}
        </Screen>
      </Container>
    </Names.Provider>
  );
}
