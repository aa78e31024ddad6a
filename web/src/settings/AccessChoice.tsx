import { Radio, Stack } from "@mantine/core";
import { useTranslation } from "react-i18next";
import type { Scope } from "../api/types";

/** The form field `access`: a role or a scope. The first option, which should be the least, is the default. */
export function AccessChoice({ label, options }: { label: string; options: readonly Scope[] }) {
  const { t } = useTranslation();
  return (
    <Radio.Group name="access" label={label} defaultValue={options[0]}>
      <Stack gap="xs" mt={6}>
        {options.map((option) => (
          <Radio key={option} value={option} label={t(`access.${option}`)} description={t(`accessHint.${option}`)} />
        ))}
      </Stack>
    </Radio.Group>
  );
}
