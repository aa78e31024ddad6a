import { Button, Text } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { Play } from "lucide-react";
import { useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import { api, body } from "../api/client";
import { useMay } from "../session/session";
import { toastFailure } from "../ui/toast";
import classes from "./calls.module.css";

/** A call's audio. It is not redacted, so it is fetched only when asked for, and never cached. */
export function RecordingPlayer({ intent }: { intent: string }) {
  const { t } = useTranslation();
  const mayListen = useMay("operator");
  const download = useMutation({
    mutationFn: () => body(api.GET("/api/v1/recordings/{intent}", { params: { path: { intent } }, parseAs: "blob" })),
    onError: toastFailure,
    gcTime: 0,
  });
  if (!mayListen) return <Text c="dimmed">{t("recording.operatorsOnly")}</Text>;
  if (download.data) return <Audio sound={download.data} />;
  return (
    <Button
      variant="default"
      size="xs"
      leftSection={<Play size={13} aria-hidden />}
      loading={download.isPending}
      onClick={() => download.mutate()}
    >
      {t("recording.play")}
    </Button>
  );
}

function Audio({ sound }: { sound: Blob }) {
  const { t } = useTranslation();
  const element = useRef<HTMLAudioElement>(null);
  useEffect(() => {
    if (!element.current) return;
    const url = URL.createObjectURL(sound);
    element.current.src = url;
    // The button that had the focus is gone.
    element.current.focus();
    return () => URL.revokeObjectURL(url);
  }, [sound]);
  return <audio ref={element} className={classes.audio} aria-label={t("recording.title")} controls autoPlay />;
}
