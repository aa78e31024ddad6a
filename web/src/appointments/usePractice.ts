import { useQuery } from "@tanstack/react-query";
import { createContext, useContext } from "react";
import { api, body } from "../api/client";
import type { Practice, PracticeChange } from "./types";

export function usePracticeQuery(pace: { refetchInterval: number }) {
  return useQuery({ queryKey: ["practice"], queryFn: () => body(api.GET("/api/v1/practice")), ...pace });
}

export const changePractice = (change: PracticeChange) => body(api.PATCH("/api/v1/practice", { body: change }));

export const PracticeContext = createContext<Practice | null>(null);

export function usePractice() {
  const practice = useContext(PracticeContext);
  if (!practice) throw new Error("There is no PracticeContext above this component.");
  return practice;
}
