import { Checkbox, NativeSelect, SimpleGrid, Stack, TextInput } from "@mantine/core";
import { useMemo, type ChangeEvent } from "react";
import { useTranslation } from "react-i18next";
import { usableLocale } from "../../i18n/format";
import { useWords } from "../../i18n/notices";
import { countriesIn, zonesWith } from "../../i18n/places";
import { plannedStages, type Draft } from "./draft";

const inputWrapperOrder = ["label" as const, "input" as const, "description" as const];

export function EventFields({ draft, onChange }: { draft: Draft; onChange: (draft: Draft) => void }) {
  const t = useWords();
  const { language } = useTranslation().i18n;
  const countries = useMemo(() => countriesIn(usableLocale(language)), [language]);
  const field = (name: Exclude<keyof Draft, "stages" | "lifted">) => ({
    name,
    label: t(`form.${name}`),
    value: draft[name],
    inputWrapperOrder,
    withAsterisk: false,
    onChange: (event: ChangeEvent<HTMLInputElement | HTMLSelectElement>) =>
      onChange({ ...draft, [name]: event.currentTarget.value }),
  });
  const stageChoice = (name: "stages" | "lifted") => (
    <Checkbox.Group
      label={t(`form.${name}`)}
      description={t(`form.${name}Hint`)}
      value={draft[name]}
      onChange={(chosen) => onChange({ ...draft, [name]: chosen })}
    >
      <Stack gap="xs" mt="xs">
        {plannedStages.map((stage) => (
          <Checkbox
            key={stage}
            value={stage}
            label={t(`stage.${stage}`)}
            disabled={name === "lifted" && !draft.stages.includes(stage)}
          />
        ))}
      </Stack>
    </Checkbox.Group>
  );
  return (
    <SimpleGrid cols={{ base: 1, sm: 2 }}>
      <TextInput {...field("name")} placeholder={t("form.nameExample")} required />
      <TextInput {...field("utility")} description={t("form.utilityHint")} />
      <TextInput {...field("starts")} type="datetime-local" required />
      <TextInput {...field("ends")} type="datetime-local" required />
      <TextInput {...field("cutoff")} type="datetime-local" description={t("form.cutoffHint")} />
      <NativeSelect {...field("timezone")} data={zonesWith(draft.timezone)} description={t("form.timezoneHint")} />
      <NativeSelect
        {...field("country")}
        data={[{ value: "", label: t("form.noCountry") }, ...countries]}
        description={t("form.countryHint")}
      />
      <TextInput {...field("locale")} description={t("form.localeHint")} />
      {stageChoice("stages")}
      {stageChoice("lifted")}
    </SimpleGrid>
  );
}
