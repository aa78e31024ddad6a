import { Stack, Switch } from "@mantine/core";
import { api, body } from "../../api/client";
import { useWords } from "../../i18n/book";
import { useMay } from "../../session/session";
import { Panel } from "../../ui/Panel";
import { toastFailure } from "../../ui/toast";
import { useAction } from "../../ui/useAction";
import { byId } from "../paths";
import type { Client } from "../types";
import { joinWaitingList, leaveWaitingList } from "./waitingList";

const wishes = ["waiting", "no_offers", "do_not_call", "unreachable"] as const;

/** Whether, and what for, a client may be rung. */
export function Wishes({ client }: { client: Client }) {
  const t = useWords();
  return (
    <Panel title={t("client.wishes")} padded>
      <Stack>
        {wishes.map((wish) => (
          <Wish key={wish} client={client} wish={wish} />
        ))}
      </Stack>
    </Panel>
  );
}

function Wish({ client, wish }: { client: Client; wish: (typeof wishes)[number] }) {
  const t = useWords();
  const set = (on: boolean) => {
    if (wish === "waiting") return on ? joinWaitingList(client.id) : leaveWaitingList(client.id);
    return body(api.PATCH("/api/v1/clients/{id}", { ...byId(client.id), body: { [wish]: on } }));
  };
  const action = useAction(set, t("common.saved"), toastFailure);
  return (
    <Switch
      label={t(`clients.mark.${wish}`)}
      description={t(`client.wish.${wish}`)}
      checked={action.isPending ? action.variables : client[wish]}
      disabled={!useMay("operator")}
      onChange={(event) => action.mutate(event.currentTarget.checked)}
    />
  );
}
