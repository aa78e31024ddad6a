import { api, body } from "../../api/client";
import { byId } from "../paths";

/** Also moves somebody who is on it already. */
export const joinWaitingList = (id: number, position?: number) =>
  body(api.PUT("/api/v1/waiting-list/{id}", { ...byId(id), body: { position } }));

export const leaveWaitingList = (id: number) => body(api.DELETE("/api/v1/waiting-list/{id}", byId(id)));
