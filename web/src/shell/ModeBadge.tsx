import { Group, Text } from "@mantine/core";
import { FlaskConical, Radio } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { Mode } from "../api/types";
import classes from "./shell.module.css";

export function ModeBadge({ mode }: { mode: Mode }) {
  const { t } = useTranslation();
  const Icon = mode === "live" ? Radio : FlaskConical;
  return (
    <Group gap="sm" wrap="nowrap" flex={1} miw={0}>
      <span className={classes.mode} data-mode={mode}>
        <Icon size={13} aria-hidden />
        {t(`mode.${mode}`)}
      </span>
      <Text c="dimmed" visibleFrom="sm" truncate>
        {t(`mode.${mode}Hint`)}
      </Text>
    </Group>
  );
}
