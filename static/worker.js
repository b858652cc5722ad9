// Over HTTPS, this opens and reloads the app with no network. The laptop prepends `release`.

const worker = /** @type {any} */ (self);
/** @type {{version: string, files: string[]}} */
const { version, files } = worker.release;
const CACHE = `temoin-${version}`;

/** All or nothing: if one file fails, this worker never runs and the old one stays. */
async function keepFiles() {
  const shell = await fetch("/", { cache: "reload" });
  const text = await shell.clone().text();
  if (!text.includes(`/static/${version}/`)) throw new Error("The laptop changed version.");
  const cache = await caches.open(CACHE);
  await cache.addAll(files);
  await cache.put("/", shell);
  // An open page has loaded all its files, and chooses its own moment to reload.
  await worker.skipWaiting();
}

async function dropElders() {
  const elders = (await caches.keys()).filter(
    (name) => name.startsWith("temoin-") && name !== CACHE,
  );
  await Promise.all(elders.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function fromCache(request) {
  return (await caches.match(request, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(keepFiles());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(dropElders());
worker.onfetch = (/** @type {any} */ event) => {
  const { pathname } = new URL(event.request.url);
  const isShell = pathname === "/" && event.request.mode === "navigate";
  if (isShell || pathname.startsWith("/static/")) event.respondWith(fromCache(event.request));
};
