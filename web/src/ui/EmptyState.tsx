import { Stack, Text } from "@mantine/core";
import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import type { Tone } from "../theme/theme";
import { Emblem } from "./Emblem";

interface Props {
  icon: LucideIcon;
  tone?: Tone;
  title: string;
  hint: string;
  children?: ReactNode;
}

export function EmptyState({ icon, tone = "neutral", title, hint, children }: Props) {
  return (
    <Stack align="center" gap={6} px="md" py={40} ta="center">
      <Emblem tone={tone} icon={icon} size={48} />
      <Text fw={600} size="md" mt={6}>
        {title}
      </Text>
      <Text c="dimmed" maw={420} mb={children ? "xs" : 0}>
        {hint}
      </Text>
      {children}
    </Stack>
  );
}
