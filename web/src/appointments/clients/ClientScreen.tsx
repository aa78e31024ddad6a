import { Grid, Group, Stack, Text } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { Pencil, PhoneOutgoing } from "lucide-react";
import { useParams } from "react-router-dom";
import { api, body } from "../../api/client";
import { live } from "../../api/queryClient";
import { useWords } from "../../i18n/book";
import { useMay } from "../../session/session";
import { DialogButton } from "../../ui/Dialog";
import { Loaded } from "../../ui/Loaded";
import { Panel } from "../../ui/Panel";
import { Screen } from "../../ui/Screen";
import { Verbatim } from "../../ui/Verbatim";
import { BackLink, LinkButton } from "../../ui/links";
import { ClientLink } from "../parts/links";
import { byId, paths } from "../paths";
import type { ClientInFull } from "../types";
import { ClientData } from "./ClientData";
import { ClientFields, clientOf } from "./ClientFields";
import { ClientHistory } from "./ClientHistory";
import { Wishes } from "./Wishes";

export function ClientScreen() {
  const t = useWords();
  const id = Number(useParams().id);
  const query = useQuery({
    queryKey: ["client", id],
    queryFn: () => body(api.GET("/api/v1/clients/{id}", byId(id))),
    gcTime: 0, // An erased client must not come back from the cache.
    ...live,
  });
  return (
    <>
      <BackLink to={paths.clients}>{t("clients.all")}</BackLink>
      <Loaded query={query}>{(client) => <Details key={id} client={client} />}</Loaded>
    </>
  );
}

function Details({ client }: { client: ClientInFull }) {
  const t = useWords();
  const mayChange = useMay("operator");
  return (
    <Screen title={client.name} lead={<Phone client={client} />} actions={mayChange && <Actions client={client} />}>
      <Grid gutter="lg">
        <Grid.Col span={{ base: 12, md: 7 }}>
          <ClientHistory client={client} />
        </Grid.Col>
        <Grid.Col span={{ base: 12, md: 5 }}>
          <Stack gap="lg">
            {client.notes && (
              <Panel title={t("client.notes")} padded>
                <Text style={{ whiteSpace: "pre-line" }}>
                  <Verbatim>{client.notes}</Verbatim>
                </Text>
              </Panel>
            )}
            <Wishes client={client} />
            {mayChange && <ClientData client={client} />}
          </Stack>
        </Grid.Col>
      </Grid>
    </Screen>
  );
}

function Phone({ client: { phone, shares_number_with: family } }: { client: ClientInFull }) {
  const t = useWords();
  return (
    <Group gap="2px 10px">
      <span>{phone ?? t("skip.no_phone")}</span>
      {family.length > 0 && <span>{t("client.family")}</span>}
      {family.map((member) => (
        <ClientLink key={member.id} {...member} />
      ))}
    </Group>
  );
}

function Actions({ client }: { client: ClientInFull }) {
  const t = useWords();
  return (
    <>
      <LinkButton
        to={paths.wizardFor("booking")}
        state={{ client: { id: client.id, name: client.name }, appointment: null }}
        icon={PhoneOutgoing}
      >
        {t("client.ringToBook")}
      </LinkButton>
      <DialogButton
        title={t("common.edit")}
        submit={t("common.save")}
        done={t("common.saved")}
        button={{ leftSection: <Pencil size={15} aria-hidden /> }}
        run={(field) => body(api.PATCH("/api/v1/clients/{id}", { ...byId(client.id), body: clientOf(field) }))}
      >
        <ClientFields client={client} />
      </DialogButton>
    </>
  );
}
