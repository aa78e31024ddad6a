import { Anchor, Button, Group, type ButtonProps } from "@mantine/core";
import { ArrowLeft, type LucideIcon } from "lucide-react";
import { Link } from "react-router-dom";
import { Verbatim } from "../../ui/Verbatim";
import { paths } from "../paths";
import type { Callee } from "../types";

interface LinkButtonProps extends ButtonProps {
  to: string;
  icon?: LucideIcon;
  /** For a link to the wizard: whom it starts with. */
  callee?: Callee;
}

export function LinkButton({ to, icon: Icon, callee, ...button }: LinkButtonProps) {
  const icon = Icon && <Icon size={15} aria-hidden />;
  return <Button component={Link} to={to} state={callee} variant="default" leftSection={icon} {...button} />;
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

export function ClientLink({ id, name }: { id: number; name: string }) {
  return (
    <Anchor component={Link} to={paths.client(id)} c="var(--text)" fw={600}>
      <Verbatim>{name}</Verbatim>
    </Anchor>
  );
}
