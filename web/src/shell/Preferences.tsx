import { ActionIcon, useComputedColorScheme, useMantineColorScheme } from "@mantine/core";
import { Moon, Sun } from "lucide-react";
import { useTranslation } from "react-i18next";
import { languages, type Language } from "../i18n/setup";

/** Language, and light or dark. Both follow the browser until they are changed here. */
export function Preferences({ onLanguage }: { onLanguage?: (language: Language) => void }) {
  const { t, i18n } = useTranslation();
  const { setColorScheme } = useMantineColorScheme();
  const scheme = useComputedColorScheme("light", { getInitialValueInEffect: false });
  const otherScheme = scheme === "dark" ? "light" : "dark";
  const otherLanguage = i18n.resolvedLanguage === "fr" ? "en" : "fr";
  return (
    <>
      <ActionIcon
        variant="default"
        size="lg"
        fz="xs"
        fw={650}
        lang={otherLanguage}
        aria-label={languages[otherLanguage]}
        title={languages[otherLanguage]}
        onClick={() => void i18n.changeLanguage(otherLanguage).then(() => onLanguage?.(otherLanguage))}
      >
        {otherLanguage.toUpperCase()}
      </ActionIcon>
      <ActionIcon
        variant="default"
        size="lg"
        aria-label={t(`shell.${otherScheme}`)}
        title={t(`shell.${otherScheme}`)}
        onClick={() => setColorScheme(otherScheme)}
      >
        {scheme === "dark" ? <Sun size={16} aria-hidden /> : <Moon size={16} aria-hidden />}
      </ActionIcon>
    </>
  );
}
