import { ActionIcon } from "@mantine/core";
import type { LucideIcon } from "lucide-react";

interface Props {
  icon: LucideIcon;
  label: string;
  disabled?: boolean;
  onClick: () => void;
}

export function IconButton({ icon: Icon, label, ...button }: Props) {
  return (
    <ActionIcon variant="default" size={36} aria-label={label} title={label} {...button}>
      <Icon size={16} aria-hidden />
    </ActionIcon>
  );
}
