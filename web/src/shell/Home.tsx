import { Navigate } from "react-router-dom";
import { useStatus } from "../api/useStatus";
import { paths } from "../appointments/paths";
import { Loaded } from "../ui/Loaded";

/** Leads to the job that this server is set up for. */
export function Home() {
  return (
    <Loaded query={useStatus()}>{({ pages }) => <Navigate to={pages ? "/incidents" : paths.home} replace />}</Loaded>
  );
}
