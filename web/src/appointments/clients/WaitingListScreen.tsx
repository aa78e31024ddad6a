import { Grid } from "@mantine/core";
import { ListOrdered } from "lucide-react";
import { useTranslation } from "react-i18next";
import { api, body } from "../../api/client";
import { usePages } from "../../api/usePages";
import { useWords } from "../../i18n/book";
import { useMay } from "../../session/session";
import { EmptyState } from "../../ui/EmptyState";
import { PagedList } from "../../ui/List";
import { Panel } from "../../ui/Panel";
import { Screen } from "../../ui/Screen";
import { toastFailure } from "../../ui/toast";
import { useAction } from "../../ui/useAction";
import { Rank, Reorder } from "../parts/Reorder";
import { ClientRow } from "./ClientRow";
import { ClientSearch } from "./ClientSearch";
import { joinWaitingList, leaveWaitingList } from "./waitingList";

export function WaitingListScreen() {
  const t = useWords();
  const mayChange = useMay("operator");
  const pages = usePages(["waiting-list"], (query) => body(api.GET("/api/v1/waiting-list", { params: { query } })));
  const { mutate } = useAction((change: () => Promise<unknown>) => change(), t("waiting.changed"), toastFailure);
  const { offset } = pages.paging;
  return (
    <Screen title={useTranslation().t("nav.waitingList")} lead={t("waiting.lead")}>
      <Grid gutter="lg">
        <Grid.Col span={{ base: 12, lg: mayChange ? 8 : 12 }}>
          <Panel>
            <PagedList
              {...pages}
              undated
              empty={<EmptyState icon={ListOrdered} title={t("waiting.empty")} hint={t("waiting.emptyHint")} />}
            >
              {(client, index) => (
                // Here, being on the waiting list goes without saying.
                <ClientRow
                  key={client.id}
                  client={{ ...client, waiting: false }}
                  lead={<Rank index={offset + index} />}
                >
                  {mayChange && (
                    <Reorder
                      name={client.name}
                      index={offset + index}
                      total={pages.query.data?.total ?? 0}
                      onMove={(to) => mutate(() => joinWaitingList(client.id, to + 1))}
                      onRemove={() => mutate(() => leaveWaitingList(client.id))}
                    />
                  )}
                </ClientRow>
              )}
            </PagedList>
          </Panel>
        </Grid.Col>
        {mayChange && (
          <Grid.Col span={{ base: 12, lg: 4 }}>
            <Panel title={t("waiting.add")} padded>
              <ClientSearch
                except={({ waiting }) => waiting}
                onChoose={({ id }) => mutate(() => joinWaitingList(id))}
              />
            </Panel>
          </Grid.Col>
        )}
      </Grid>
    </Screen>
  );
}
