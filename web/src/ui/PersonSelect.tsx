import { NativeSelect } from "@mantine/core";
import { useTranslation } from "react-i18next";
import { usePeople } from "../api/usePeople";

/** The form field `person`. It starts blank, so that nobody is chosen by accident. */
export function PersonSelect({ label }: { label: string }) {
  const { t } = useTranslation();
  const people = usePeople().data ?? [];
  const options = [
    { value: "", label: t("common.choose") },
    ...people.map(({ id, name }) => ({ value: id, label: name })),
  ];
  return <NativeSelect name="person" label={label} data={options} required data-autofocus />;
}
