import { api, body } from "../../api/client";
import { usePages } from "../../api/usePages";
import { PagedList } from "../../ui/List";
import { byEvent } from "../paths";
import { useReport } from "../useReport";
import { HelpRow } from "./HelpRow";
import { ListHeader, Nobody } from "./ListParts";

export function HelpList() {
  const { id } = useReport();
  const pages = usePages(["help", String(id)], (query) =>
    body(api.GET("/api/v1/outreach/events/{id}/help", { params: { ...byEvent(id).params, query } })),
  );
  return (
    <>
      <ListHeader list="help" />
      <PagedList {...pages} undated empty={<Nobody list="help" />}>
        {(request) => <HelpRow key={request.household} request={request} />}
      </PagedList>
    </>
  );
}
