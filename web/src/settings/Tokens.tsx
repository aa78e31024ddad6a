import { Box, TextInput } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { KeyRound } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { allPages, api, body } from "../api/client";
import type { Scope, Token } from "../api/types";
import { useFormat } from "../i18n/format";
import { roles } from "../session/session";
import { Callout } from "../ui/Callout";
import { DialogButton, RemoveButton } from "../ui/Dialog";
import { Emblem } from "../ui/Emblem";
import { EmptyState } from "../ui/EmptyState";
import type { Fields } from "../ui/form";
import { List } from "../ui/List";
import { Panel } from "../ui/Panel";
import { Row } from "../ui/Rows";
import { AccessChoice } from "./AccessChoice";
import { Snippet } from "../ui/Snippet";

const scopes: Scope[] = ["alerts", ...roles];

export function Tokens() {
  const { t } = useTranslation();
  const query = useQuery({
    queryKey: ["tokens"],
    queryFn: () => allPages((query) => body(api.GET("/api/v1/tokens", { params: { query } }))),
  });
  // The only copy of its secret, gone when the screen is left.
  const [created, setCreated] = useState<Token>();
  const create = async (field: Fields) => {
    setCreated(
      await body(api.POST("/api/v1/tokens", { body: { name: field("name"), scope: field("access") as Scope } })),
    );
  };
  const stillValid = query.data?.some(({ id }) => id === created?.id);
  return (
    <Panel
      title={t("tokens.title")}
      hint={t("tokens.hint")}
      actions={
        <DialogButton
          title={t("tokens.add")}
          hint={t("tokens.addHint")}
          submit={t("tokens.submit")}
          done={t("tokens.added")}
          run={create}
        >
          <TextInput name="name" label={t("tokens.name")} autoComplete="off" required data-autofocus />
          <AccessChoice label={t("tokens.scope")} options={scopes} />
        </DialogButton>
      }
    >
      {stillValid && created?.secret && (
        <Box p="md" pb={4}>
          <Callout tone="good" icon={KeyRound} role="status" title={t("tokens.secret", { name: created.name })}>
            <Snippet text={created.secret} />
          </Callout>
        </Box>
      )}
      <List query={query} empty={<EmptyState icon={KeyRound} title={t("tokens.empty")} hint={t("tokens.emptyHint")} />}>
        {(token) => <TokenRow key={token.id} token={token} />}
      </List>
    </Panel>
  );
}

function TokenRow({ token: { id, name, scope, created_at: createdAt } }: { token: Token }) {
  const { t } = useTranslation();
  const format = useFormat();
  return (
    <Row
      lead={<Emblem tone="neutral" icon={KeyRound} />}
      title={name}
      end={
        <RemoveButton
          label={t("tokens.revoke")}
          title={t("tokens.revokeTitle", { name })}
          hint={t("tokens.revokeHint")}
          done={t("tokens.revoked")}
          run={() => body(api.DELETE("/api/v1/tokens/{id}", { params: { path: { id } } }))}
        />
      }
    >
      {t(`access.${scope}`)} · {t("tokens.created", { day: format.day(createdAt) })}
    </Row>
  );
}
