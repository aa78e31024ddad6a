import { Anchor, Button, Group, type ButtonProps } from "@mantine/core";
import { ArrowLeft, type LucideIcon } from "lucide-react";
import { Link } from "react-router-dom";

interface LinkButtonProps extends ButtonProps {
  to: string;
  icon?: LucideIcon;
  /** What the next screen starts with. */
  state?: object;
}

export function LinkButton({ to, icon: Icon, state, ...button }: LinkButtonProps) {
  const icon = Icon && <Icon size={15} aria-hidden />;
  return <Button component={Link} to={to} state={state} variant="default" leftSection={icon} {...button} />;
}

export function BackLink({ to, children }: { to: string; children: string }) {
  return (
    <Anchor component={Link} to={to} c="dimmed" fw={500} w="fit-content" display="block" mb="sm">
      <Group gap={4} component="span">
        <ArrowLeft size={15} aria-hidden />
        {children}
      </Group>
    </Anchor>
  );
}
