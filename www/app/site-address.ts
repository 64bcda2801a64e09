// What the site's address bar shows for each route.
import type { Config } from "../state/config";
import { addressOfRoute, openingRoute, withAddress } from "../state/openings";
import { HOME, type Route } from "../state/route";

export function siteAddresses(config: Config): (route: Route) => string {
  const { opening, query } = config;
  // The address that the page was opened with may say more than its route does, such as a record.
  const [opened, asked] = [opening && openingRoute(config, opening, HOME), location.search];

  function queryOf(route: Route): string {
    if (JSON.stringify(route) === JSON.stringify(opened)) return asked;
    const address = addressOfRoute(route);
    return address ? withAddress(query, address) : query;
  }

  return (route) => location.pathname + queryOf(route) + (route.screen.fragment ?? "");
}
