import { Upload, UserPlus, Users } from "lucide-react";
import { useTranslation } from "react-i18next";
import { api, body } from "../../api/client";
import { usePages } from "../../api/usePages";
import { useWords } from "../../i18n/book";
import { useMay } from "../../session/session";
import { DialogButton } from "../../ui/Dialog";
import { EmptyState } from "../../ui/EmptyState";
import { PagedList } from "../../ui/List";
import { Panel } from "../../ui/Panel";
import { Screen } from "../../ui/Screen";
import { LinkButton } from "../../ui/links";
import { paths } from "../paths";
import { usePractice } from "../usePractice";
import { ClientFields, clientOf } from "./ClientFields";
import { ClientRow } from "./ClientRow";
import { findClients, useSearchField } from "./ClientSearch";

export function ClientsScreen() {
  const t = useWords();
  const { field, search } = useSearchField();
  const actions = useMay("operator") && (
    <>
      <LinkButton to={paths.import} icon={Upload}>
        {t("import.submit")}
      </LinkButton>
      <DialogButton
        title={t("clients.add")}
        submit={t("common.add")}
        done={t("clients.added")}
        button={{ variant: "filled", leftSection: <UserPlus size={15} aria-hidden /> }}
        run={(field) => body(api.POST("/api/v1/clients", { body: clientOf(field) }))}
      >
        <ClientFields />
      </DialogButton>
    </>
  );
  return (
    <Screen
      title={useTranslation().t("nav.clients")}
      lead={t("clients.count", { count: usePractice().clients })}
      actions={actions}
    >
      {field}
      <Panel>
        {/* A new search starts from its first page. */}
        <Found key={search} search={search} />
      </Panel>
    </Screen>
  );
}

function Found({ search }: { search: string }) {
  const t = useWords();
  const pages = usePages(["clients", search], (page) => findClients(search, page));
  const why = search ? "noMatch" : "empty";
  return (
    <PagedList
      {...pages}
      undated
      empty={<EmptyState icon={Users} title={t(`clients.${why}`)} hint={t(`clients.${why}Hint`)} />}
    >
      {(client) => <ClientRow key={client.id} client={client} />}
    </PagedList>
  );
}
