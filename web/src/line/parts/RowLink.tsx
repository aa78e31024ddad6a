import { Anchor } from "@mantine/core";
import { Link } from "react-router-dom";
import { Verbatim } from "../../ui/Verbatim";

export function RowLink({ to, children }: { to: string; children: string }) {
  return (
    <Anchor component={Link} to={to} c="var(--text)" fw={600}>
      <Verbatim>{children}</Verbatim>
    </Anchor>
  );
}
