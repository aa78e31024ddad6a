import { createContext, useContext } from "react";
import { useTranslation } from "react-i18next";

/** People's names by their ids. */
export const Names = createContext<ReadonlyMap<string, string>>(new Map());

/** The number in a client's id. The ledger knows them by nothing else, so that they can be erased. */
export const clientIn = (id: string) => /^(?:trial-)?client:(\d+)$/.exec(id)?.[1];

/** Somebody who has left the configuration is shown by their id. */
export function useNameOf() {
  const names = useContext(Names);
  const { t } = useTranslation();
  return (id: string) => {
    const household = /^household:(\d+)/.exec(id)?.[1];
    if (household) return t("common.household", { household });
    const client = clientIn(id);
    return client ? t("common.client", { client }) : (names.get(id) ?? id);
  };
}
