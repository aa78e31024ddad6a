import { Checkbox, NativeSelect, Textarea, TextInput } from "@mantine/core";
import { useState } from "react";
import { useWords } from "../../i18n/book";
import { languages } from "../../i18n/setup";
import type { Fields } from "../../ui/form";
import { PhoneInput } from "../parts/fields";
import type { Client, ClientChange } from "../types";

/** The console never learns a whole number, so an empty field keeps the one that there is. */
export const clientOf = (field: Fields): ClientChange => ({
  name: field("name"),
  phone: field("removePhone") ? null : field("phone").trim() || undefined,
  locale: field("locale") || null,
  notes: field("notes"),
});

export function NameAndPhone({ client }: { client?: Client }) {
  const t = useWords();
  const [removing, setRemoving] = useState(false);
  return (
    <>
      <TextInput
        name="name"
        label={t("client.name")}
        defaultValue={client?.name}
        autoComplete="off"
        required
        data-autofocus
      />
      <PhoneInput
        label={t("client.phone")}
        description={client?.phone ? t("client.phoneKept", { phone: client.phone }) : t("client.phoneHint")}
        disabled={removing}
      />
      {client?.phone && (
        <Checkbox
          name="removePhone"
          label={t("client.removePhone")}
          checked={removing}
          onChange={(event) => setRemoving(event.currentTarget.checked)}
        />
      )}
    </>
  );
}

export function ClientFields({ client }: { client?: Client }) {
  const t = useWords();
  const locale = client?.locale ?? "";
  // A locale with a region, from an import or the API, must survive an edit.
  const choices = { "": t("client.usualLanguage"), ...(locale && { [locale]: locale }), ...languages };
  return (
    <>
      <NameAndPhone client={client} />
      <NativeSelect
        name="locale"
        label={t("client.language")}
        defaultValue={locale}
        data={Object.entries(choices).map(([value, label]) => ({ value, label }))}
      />
      <Textarea name="notes" label={t("client.notes")} defaultValue={client?.notes} rows={3} />
    </>
  );
}
