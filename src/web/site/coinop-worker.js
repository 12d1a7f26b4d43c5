// Keeps a copy of the page, which opens when the site cannot be reached. It touches nothing else.
// The site comes first, because a room may now be served at the same address.

const folder = self.registration.scope;
const patienceMilliseconds = 3000;

async function keepPage() {
  const cache = await caches.open("coinop");
  await cache.add(new Request(folder, { cache: "no-cache" }));
  await self.skipWaiting();
}

async function pageFor(request) {
  const kept = await caches.match(folder, { cacheName: "coinop" });
  if (!kept) return fetch(request);
  const fresh = fetch(request).then(
    (response) => (response.status < 500 ? response : kept),
    () => kept,
  );
  const late = new Promise((resolve) => setTimeout(resolve, patienceMilliseconds, kept));
  return Promise.race([fresh, late]);
}

self.addEventListener("install", (event) => event.waitUntil(keepPage()));

self.addEventListener("fetch", (event) => {
  const { mode, url } = event.request;
  const [address] = url.split(/[?#]/);
  const isPage = address === folder || address === `${folder}index.html`;
  if (mode === "navigate" && isPage) event.respondWith(pageFor(event.request));
});
