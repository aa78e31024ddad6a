import { useEffect, useState } from "react";
import { useLocation, useNavigate } from "react-router-dom";
import { api, body } from "../../api/client";
import { usePages } from "../../api/usePages";
import { paths } from "../paths";
import type { ReviewRow } from "../types";
import { searchFor, type Filter } from "./filter";

/** A page of the queue, and the steps from the open call to its neighbours, across pages too. */
export function useQueue(filter: Filter, open: number | undefined) {
  const navigate = useNavigate();
  const { search } = useLocation();
  const pages = usePages(["reviews", searchFor(filter)], (page) =>
    body(api.GET("/api/v1/reviews", { params: { query: { ...page, ...filter } } })),
  );
  const { query, paging } = pages;
  const calls = query.isPlaceholderData ? undefined : query.data?.items;
  const linkTo = ({ review }: ReviewRow) => paths.call(review) + search;

  // Which end of a page to open once it has come. A page that was seen before may hold calls since decided.
  const [landing, setLanding] = useState<0 | -1>();
  useEffect(() => {
    if (landing === undefined || !calls || query.isFetching) return;
    setLanding(undefined);
    const call = calls.at(landing);
    if (call) navigate(paths.call(call.review) + search);
  }, [landing, calls, query.isFetching, navigate, search]);

  /** Undefined at an end of the queue. */
  function step(by: 1 | -1) {
    if (!calls || landing !== undefined) return undefined;
    const place = calls.findIndex(({ review }) => review === open);
    const neighbour = calls[place < 0 ? 0 : place + by];
    if (neighbour) return () => navigate(linkTo(neighbour));
    const turnPage = by > 0 ? paging.older : paging.newer;
    if (!turnPage) return undefined;
    return () => {
      turnPage();
      setLanding(by > 0 ? 0 : -1);
    };
  }

  const [next, previous] = [step(1), step(-1)];

  /** After a decision: the next call, or at the end one that was passed over. */
  function moveOn() {
    const passedOver = calls?.find(({ review, disposition }) => review !== open && !disposition);
    if (next) next();
    else if (passedOver) navigate(linkTo(passedOver));
    else if (paging.newer) {
      paging.newer();
      setLanding(0);
    }
  }

  return { pages, linkTo, next, previous, moveOn };
}
