// Keeps the site for use without a network.
//
// A name under assets/ holds a hash of its contents, and is only ever reached from the pages and
// ancient-game.js. Those few come from the network first, so a visit runs the newest release, whole.
// The release before is kept too, for the tabs that are still running it.

declare const self: ServiceWorkerGlobalScope;
declare const FILES: string[];
declare const VERSION: string;

const PATIENCE_MILLISECONDS = 3000;

const { scope } = self.registration;
/** One origin may hold several copies of the site. */
const PREFIX = `sticks-and-beans ${scope} `;
const CACHE = PREFIX + VERSION;

const isHashed = (file: string): boolean => file.startsWith("assets/");

/** A redirected response, which hosts give for `index.html`, may not answer a navigation. */
const plain = (response: Response): Response => new Response(response.body, response);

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

async function cacheFirst(request: Request): Promise<Response> {
  return (await caches.match(request.url, { ignoreVary: true })) ?? fetch(request);
}

async function networkFirst(request: Request, file: string): Promise<Response> {
  const kept = await caches.match(file, { cacheName: CACHE, ignoreVary: true });
  if (!kept) return fetch(request);
  const fresh = fetch(file, { cache: "no-cache" }).catch(() => null);
  const late = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS, null));
  const response = await Promise.race([fresh, late]);
  return response?.ok ? plain(response) : kept;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));

// Whatever is not one of the site's files, such as the room server's API, is left alone.
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const file = request.url.slice(scope.length).replace(/[?#].*/, "") || "index.html";
  if (isHashed(file)) event.respondWith(cacheFirst(request));
  else if (FILES.includes(file)) event.respondWith(networkFirst(request, file));
});

export {};
