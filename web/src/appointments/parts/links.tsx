import { Anchor } from "@mantine/core";
import { Link } from "react-router-dom";
import { Verbatim } from "../../ui/Verbatim";
import { paths } from "../paths";

export function ClientLink({ id, name }: { id: number; name: string }) {
  return (
    <Anchor component={Link} to={paths.client(id)} c="var(--text)" fw={600}>
      <Verbatim>{name}</Verbatim>
    </Anchor>
  );
}
