// Over HTTPS, this opens and reloads the app with no network. The laptop prepends `release`.

// A worker's own types cannot be loaded beside the page's.
interface ServiceScope {
  release: { version: string; files: string[] };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  oninstall(event: { waitUntil(work: Promise<void>): void }): void;
  onactivate(event: { waitUntil(work: Promise<void>): void }): void;
  onfetch(event: { request: Request; respondWith(answer: Promise<Response>): void }): void;
}

const worker = self as unknown as ServiceScope;
const { version, files } = worker.release;
const CACHE = `temoin-${version}`;

/** All or nothing: if one file fails, this worker never runs and the old one stays. */
async function keepFiles(): Promise<void> {
  const shell = await fetch("/", { cache: "reload" });
  const text = await shell.clone().text();
  if (!text.includes(`/static/${version}/`)) throw new Error("The laptop changed version.");
  const cache = await caches.open(CACHE);
  await cache.addAll(files);
  await cache.put("/", shell);
  // An open page has loaded all its files, and chooses its own moment to reload.
  await worker.skipWaiting();
}

async function dropElders(): Promise<void> {
  const elders = (await caches.keys()).filter((name) =>
    name.startsWith("temoin-") && name !== CACHE
  );
  await Promise.all(elders.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function fromCache(request: Request): Promise<Response> {
  return (await caches.match(request, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.oninstall = (event) => event.waitUntil(keepFiles());
worker.onactivate = (event) => event.waitUntil(dropElders());
worker.onfetch = (event) => {
  const { pathname } = new URL(event.request.url);
  const isShell = pathname === "/" && event.request.mode === "navigate";
  if (isShell || pathname.startsWith("/static/")) event.respondWith(fromCache(event.request));
};
