import { useEffect, useState } from "react";
import { useLocation, useNavigate } from "react-router-dom";

/** The secret after the `#` of a link. It is kept in memory, and taken out of the address bar and the history. */
export function useFragment() {
  const { hash, pathname } = useLocation();
  const navigate = useNavigate();
  const [fragment, setFragment] = useState(hash.slice(1));
  useEffect(() => {
    if (!hash) return;
    setFragment(hash.slice(1));
    navigate(pathname, { replace: true });
  }, [hash, pathname, navigate]);
  return fragment;
}
