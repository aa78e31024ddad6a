import { Group, Text } from "@mantine/core";
import { useTranslation } from "react-i18next";
import logo from "../theme/logo.svg";

export function Brand() {
  const { t } = useTranslation();
  return (
    <Group gap={10} wrap="nowrap">
      <img src={logo} alt="" width={26} height={26} />
      <Text size="lg" fw={700} lts="-0.02em">
        {t("common.product")}
      </Text>
    </Group>
  );
}
