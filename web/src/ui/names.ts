import { createContext, useContext } from "react";

/** People's names by their ids. */
export const Names = createContext<ReadonlyMap<string, string>>(new Map());

/** Somebody who has left the configuration is shown by their id. */
export function useNameOf() {
  const names = useContext(Names);
  return (id: string) => names.get(id) ?? id;
}
