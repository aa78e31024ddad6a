import { Box, Center, Container } from "@mantine/core";
import type { ReactNode } from "react";
import { PlainHeader } from "../shell/PlainHeader";
import { Brand } from "../ui/Brand";
import { Panel } from "../ui/Panel";
import { Screen } from "../ui/Screen";
import { useSession } from "./session";

/** The frame of the screens that come before signing in. */
export function Doorway({ title, lead, children }: { title: string; lead: string; children: ReactNode }) {
  return (
    <>
      <PlainHeader mode={useSession().mode} />
      <Container component="main" size={440} py="12vh">
        <Center hiddenFrom="xs" mb="lg">
          <Brand />
        </Center>
        <Panel>
          <Box p="xl">
            <Screen title={title} lead={lead}>
              {children}
            </Screen>
          </Box>
        </Panel>
      </Container>
    </>
  );
}
