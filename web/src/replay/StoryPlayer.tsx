import { ActionIcon, Button, Group, Progress, Space, Stack } from "@mantine/core";
import { useDidUpdate } from "@mantine/hooks";
import { ArrowRight, Bell, Pause, Play } from "lucide-react";
import { useRef } from "react";
import { useTranslation } from "react-i18next";
import type { Incident } from "../api/types";
import { CallCard } from "../calls/CallCard";
import { useFormat } from "../i18n/format";
import { VerdictBanner } from "../incidents/VerdictBanner";
import { Warnings } from "../incidents/Warnings";
import { Callout } from "../ui/Callout";
import { Verbatim } from "../ui/Verbatim";
import { beatsOf } from "./recording";
import classes from "./replay.module.css";
import { usePlayback } from "./usePlayback";

export function StoryPlayer({ incident, onNext }: { incident: Incident; onNext: () => void }) {
  const { t } = useTranslation();
  const format = useFormat();
  const beats = beatsOf(incident);
  const { beat, paused, ended, toggle, step, skip, restart } = usePlayback(beats.length);

  const end = useRef<HTMLDivElement>(null);
  useDidUpdate(() => {
    end.current?.scrollIntoView({ block: "nearest" });
  }, [beat]);

  const ToggleIcon = paused ? Play : Pause;
  return (
    <Stack>
      <Callout tone="bad" icon={Bell} title={t("replay.alert", { time: format.clock(incident.opened_at) })}>
        <Verbatim>{incident.title}</Verbatim>
      </Callout>
      {(beats[beat] ?? incident.attempts).map((attempt) => (
        <CallCard key={attempt.intent} attempt={attempt} />
      ))}
      {ended && <VerdictBanner incident={incident} />}
      {ended && <Warnings incident={incident} />}
      <Group className={classes.controls} gap="xs" justify="end">
        <Progress
          flex="1 1 18rem"
          size="sm"
          value={(100 * beat) / Math.max(1, beats.length)}
          aria-label={t("replay.progress")}
        />
        {!ended && (
          <ActionIcon
            variant="default"
            size={30}
            aria-label={t(paused ? "replay.play" : "replay.pause")}
            onClick={toggle}
          >
            <ToggleIcon size={15} aria-hidden />
          </ActionIcon>
        )}
        <Button variant="default" size="xs" onClick={ended ? restart : step}>
          {t(ended ? "replay.again" : "replay.step")}
        </Button>
        <Button size="xs" rightSection={<ArrowRight size={15} aria-hidden />} onClick={ended ? onNext : skip}>
          {t(ended ? "replay.next" : "replay.skip")}
        </Button>
      </Group>
      <Space ref={end} h={96} />
    </Stack>
  );
}
