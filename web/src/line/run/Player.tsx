import { ActionIcon, Group, Stack, Text, UnstyledButton } from "@mantine/core";
import { Pause, Play } from "lucide-react";
import type { KeyboardEvent } from "react";
import { stopwatch, useFormat } from "../../i18n/format";
import { useWords } from "../../i18n/line";
import { Tag } from "../../ui/Tag";
import { markTones, type Mark } from "./marks";
import classes from "./run.module.css";
import type { Sound } from "./sound";
import { usePlayer } from "./usePlayer";
import { Waveform } from "./Waveform";

const jumps: Partial<Record<string, number>> = { ArrowLeft: -1000, ArrowDown: -1000, ArrowRight: 1000, ArrowUp: 1000 };

const clock = (ms: number) => stopwatch(Math.floor(ms / 1000));

export function Player({ sound, marks }: { sound: Sound; marks: Mark[] }) {
  const t = useWords();
  const format = useFormat();
  const { element, playing, position, toggle, seek } = usePlayer(sound.file);
  const Icon = playing ? Pause : Play;

  // The slider's own step is fine enough for a click, and far too fine for a key.
  function onKeyDown(event: KeyboardEvent) {
    const jump = jumps[event.key];
    if (event.altKey || event.metaKey || (!jump && event.key !== " ")) return;
    event.preventDefault();
    if (jump) seek(position + jump);
    else toggle();
  }

  return (
    <Stack gap="sm">
      <audio {...element} />
      <Waveform sound={sound} marks={marks}>
        <span className={classes.playhead} style={{ left: `${Math.min(100, (100 * position) / sound.ms)}%` }} />
        <input
          type="range"
          className={classes.slider}
          aria-label={t("audio.position")}
          aria-valuetext={clock(position)}
          max={sound.ms}
          value={Math.round(position)}
          onChange={(event) => seek(event.currentTarget.valueAsNumber)}
          onKeyDown={onKeyDown}
        />
      </Waveform>
      <Group gap="xs">
        <ActionIcon size="lg" radius="xl" aria-label={t(playing ? "audio.pause" : "audio.play")} onClick={toggle}>
          <Icon size={16} fill="currentColor" aria-hidden />
        </ActionIcon>
        <Text className={classes.clock} mr="auto">
          {clock(position)} / {clock(sound.ms)}
        </Text>
        <Group gap={6}>
          {marks.map(({ kind, from, ms }) => (
            <UnstyledButton key={`${kind}${from}`} title={t("audio.goTo")} onClick={() => seek(from)}>
              <Tag tone={markTones[kind]}>{t(`audio.mark.${kind}`, { delay: format.milliseconds(ms) })}</Tag>
            </UnstyledButton>
          ))}
        </Group>
      </Group>
    </Stack>
  );
}
