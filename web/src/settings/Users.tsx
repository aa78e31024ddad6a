import { useQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { allPages, api, body } from "../api/client";
import type { Role, User } from "../api/types";
import { CredentialFields, credentialsOf } from "../session/CredentialFields";
import { roles, useSession } from "../session/session";
import { DialogButton, RemoveButton } from "../ui/Dialog";
import { Initials } from "../ui/Emblem";
import { List } from "../ui/List";
import { Panel } from "../ui/Panel";
import { Row } from "../ui/Rows";
import { Tag } from "../ui/Tag";
import { AccessChoice } from "./AccessChoice";

export function Users() {
  const { t } = useTranslation();
  const query = useQuery({
    queryKey: ["users"],
    queryFn: () => allPages((query) => body(api.GET("/api/v1/users", { params: { query } }))),
  });
  return (
    <Panel title={t("users.title")} hint={t("users.hint")} actions={<AddUser />}>
      <List query={query}>{(user) => <UserRow key={user.name} user={user} />}</List>
    </Panel>
  );
}

function AddUser() {
  const { t } = useTranslation();
  return (
    <DialogButton
      title={t("users.add")}
      hint={t("users.addHint")}
      submit={t("users.submit")}
      done={t("users.added")}
      run={(field) =>
        body(api.POST("/api/v1/users", { body: { ...credentialsOf(field), role: field("access") as Role } }))
      }
    >
      <CredentialFields fresh />
      <AccessChoice label={t("users.role")} options={roles} />
    </DialogButton>
  );
}

function UserRow({ user: { name, role } }: { user: User }) {
  const { t } = useTranslation();
  const isMe = useSession().user?.name === name;
  return (
    <Row
      lead={<Initials name={name} />}
      title={name}
      end={
        isMe ? (
          <Tag>{t("users.you")}</Tag>
        ) : (
          <RemoveButton
            label={t("common.remove")}
            title={t("users.remove", { name })}
            hint={t("users.removeHint")}
            done={t("users.removed")}
            run={() => body(api.DELETE("/api/v1/users/{name}", { params: { path: { name } } }))}
          />
        )
      }
    >
      {t(`access.${role}`)}
    </Row>
  );
}
