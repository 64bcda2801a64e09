// What the site's address bar shows for each route.
import type { Config } from "../state/config";
import { addressOfRoute, openingRoute, withAddress } from "../state/openings";
import { HOME, type Route } from "../state/route";
import type { Texts } from "../state/texts";

export function siteAddresses(config: Config, texts: Texts): (route: Route) => string {
  const { opening, query } = config;
  // The address that the page was opened with may say more than its route does, such as a record.
  const [opened, asked] = [opening && openingRoute(config, opening, HOME), location.search];

  function queryOf(route: Route): string {
    if (route.screen.kind === "group") return withAddress(query, { join: route.screen.code });
    if (JSON.stringify(route) === JSON.stringify(opened)) return asked;
    const address = addressOfRoute(route);
    return address ? withAddress(query, address) : query;
  }

  // On a language's page, choosing another language moves to that one's.
  const path = (): string =>
    document.documentElement.dataset.root ? `../${texts.code}/` : location.pathname;

  return (route) => path() + queryOf(route) + (route.screen.fragment ?? "");
}
