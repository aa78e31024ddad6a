import { NativeSelect, SimpleGrid, TextInput } from "@mantine/core";
import { useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import { useWords } from "../../i18n/book";
import { languages, type Language } from "../../i18n/setup";
import { useMay } from "../../session/session";
import { CountInput } from "../parts/fields";
import { usePractice } from "../usePractice";
import { PartForm } from "./PartForm";
import { browserPlace, countriesIn, zonesWith } from "../../i18n/places";

export function Identity() {
  const t = useWords();
  const { i18n } = useTranslation();
  const practice = usePractice();
  const { guide, clients } = practice;
  const shown = i18n.resolvedLanguage ?? "en";
  // At first run the browser's guess is better than the server's default. It must not shift under the typing.
  const [fresh] = useState(useMay("operator") && !guide.dismissed && !guide.done.includes("identity") && clients === 0);
  const { language, timezone, country } = fresh ? { language: shown, ...browserPlace() } : practice;
  const countries = useMemo(() => countriesIn(shown), [shown]);
  const zones = useMemo(() => zonesWith(timezone), [timezone]);
  return (
    <PartForm
      change={(field) => ({
        name: field("name"),
        address: field("address"),
        language: field("language") as Language,
        timezone: field("timezone"),
        country: field("country"),
        usual_minutes: Number(field("usual_minutes")),
      })}
      onSaved={(saved) => saved.language !== shown && void i18n.changeLanguage(saved.language)}
    >
      <TextInput
        name="name"
        label={t("practice.name")}
        description={t("practice.nameHint")}
        defaultValue={practice.name}
        required
      />
      <TextInput
        name="address"
        label={t("practice.address")}
        description={t("practice.addressHint")}
        defaultValue={practice.address}
      />
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <NativeSelect
          key={language} // The header's switch changes it too.
          name="language"
          label={t("practice.language")}
          defaultValue={language}
          data={Object.entries(languages).map(([value, label]) => ({ value, label }))}
        />
        <NativeSelect
          name="country"
          label={t("practice.country")}
          defaultValue={country}
          data={[{ value: "", label: t("practice.noCountry") }, ...countries]}
        />
        <NativeSelect name="timezone" label={t("practice.timezone")} defaultValue={timezone} data={zones} />
        <CountInput name="usual_minutes" label={t("practice.usualMinutes")} defaultValue={practice.usual_minutes} />
      </SimpleGrid>
    </PartForm>
  );
}
