// Keeps the site for use without a network.
//
// A name under assets/ holds a hash of its contents, and is only ever reached from the pages and
// ancient-game.js. Those few come from the network first, so a visit runs the newest release, whole.
// The release before is kept too, for the tabs that are still running it.

declare const self: ServiceWorkerGlobalScope;
declare const FILES: string[];
declare const VERSION: string;

const PATIENCE_MILLISECONDS = 3000;
/** It packs the games when the site has moved, so the host no longer has it. */
const MOVING_PAGE = "moving.html";

const { scope } = self.registration;
/** One origin may hold several copies of the site. */
const PREFIX = `sticks-and-beans ${scope} `;
const CACHE = PREFIX + VERSION;

const isHashed = (file: string): boolean => file.startsWith("assets/");

async function download(file: string): Promise<[string, Response]> {
  const known = isHashed(file) && (await caches.match(file));
  const response = known || (await fetch(file, { cache: isHashed(file) ? "default" : "no-cache" }));
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  return [file, new Response(await response.blob(), response)];
}

async function install(): Promise<void> {
  const files = await Promise.all(FILES.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([file, response]) => cache.put(file, response)));
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function cacheFirst(request: Request, file: string): Promise<Response> {
  return (await caches.match(file, { ignoreVary: true })) ?? fetch(request);
}

/** Only a host that is down, busy or out of reach is stood in for. Any other answer is the truth. */
async function networkFirst(request: Request, file: string): Promise<Response> {
  const kept = await caches.match(file, { cacheName: CACHE, ignoreVary: true });
  if (!kept) return fetch(request);
  const redirect = request.mode === "navigate" ? "manual" : "follow";
  const fresh = fetch(request.url, { cache: "no-cache", redirect }).catch(() => null);
  const late = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS, null));
  const response = await Promise.race([fresh, late]);
  if (!response || response.status >= 500 || response.status === 429) return kept;
  if (response.status === 410 && request.mode === "navigate") await uninstall();
  if (response.type === "opaqueredirect" && (await mustPack(request, file))) {
    return Response.redirect(`${MOVING_PAGE}?to=${encodeURIComponent(request.url)}`);
  }
  return response;
}

/**
 * Whether a redirect leads away from the site, with the visitor's games still to be packed. The
 * worker stays after a move: it forwards every later visit too, and a move may be taken back.
 */
async function mustPack({ url, referrer }: Request, file: string): Promise<boolean> {
  if (!file.endsWith("index.html") || referrer.startsWith(scope + MOVING_PAGE)) return false;
  const followed = await fetch(url, { method: "HEAD", mode: "same-origin" }).catch(() => null);
  return !followed?.url.startsWith(scope);
}

async function uninstall(): Promise<void> {
  const ours = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  await Promise.all([self.registration.unregister(), ...ours.map((name) => caches.delete(name))]);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));

// Whatever is not one of the site's files, such as the room server's API, is left alone.
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, "");
  const file = path === "" || path.endsWith("/") ? `${path}index.html` : path;
  if (isHashed(file) || file === MOVING_PAGE) event.respondWith(cacheFirst(request, file));
  else if (FILES.includes(file)) event.respondWith(networkFirst(request, file));
});

export {};
