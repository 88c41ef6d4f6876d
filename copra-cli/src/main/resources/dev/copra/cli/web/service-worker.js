// Keeps one whole build of the game for offline use. Each build changes this file, which makes the browser install it.
'use strict';

const BUILD = '{{build}}';
// Each is named after its content, so a stored copy is never out of date.
const FILES = new Set({{files}}.map(file => new URL(file, location).href));
// These are stored only once the game has asked for them.
const ON_DEMAND = new Set({{onDemand}}.map(file => new URL(file, location).href));

const PAGE = new URL('index.html', location).href;
const MANIFEST = new URL('manifest.webmanifest', location).href;
// Games on one host share its caches.
const OUR_CACHES = `copra ${registration.scope} `;
const CACHE = OUR_CACHES + BUILD;
// How long a network that neither answers nor fails may hold up the start.
const PATIENCE_MILLIS = 3000;

const isPage = response => response.headers.get('Content-Type')?.startsWith('text/html');

// Any failure abandons the installation, and the build before it stays whole.
async function install() {
  const page = await (await fetchOrThrow(PAGE, {cache: 'no-cache'})).text();
  if (!page.includes(BUILD)) throw new Error('The host serves the page of another build.');
  const cache = await caches.open(CACHE);
  for (const url of FILES) {
    const response = await caches.match(url, {ignoreVary: true}) ?? await fetchOrThrow(url);
    if (isPage(response)) throw new Error(`A web page came for ${url}`);
    await cache.put(url, response);
  }
  for (const url of ON_DEMAND) {
    const response = await caches.match(url, {ignoreVary: true});
    if (response) await cache.put(url, response);
  }
  await cache.put(MANIFEST, await fetchOrThrow(MANIFEST, {cache: 'no-cache'}));
  // A new response, because one that came through a redirect may not answer a navigation.
  await cache.put(PAGE, new Response(page, {headers: {'Content-Type': 'text/html; charset=utf-8'}}));
  await skipWaiting();
}

async function fetchOrThrow(url, options) {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${url}`);
  return response;
}

async function dropOtherBuilds() {
  for (const name of await caches.keys()) {
    if (name.startsWith(OUR_CACHES) && name !== CACHE) await caches.delete(name);
  }
  await clients.claim();
}

const stored = url => caches.match(url, {cacheName: CACHE, ignoreVary: true});

async function storedElseFetched(request) {
  return await stored(request.url) ?? fetch(request);
}

async function storedElseFetchedAndStored(event) {
  const known = await stored(event.request.url);
  if (known) return known;
  const response = await fetch(event.request);
  if (response.ok && !isPage(response)) {
    const copy = response.clone();
    // A full disk costs only the offline copy.
    event.waitUntil(caches.open(CACHE).then(cache => cache.put(event.request.url, copy)).catch(() => {}));
  }
  return response;
}

// The network comes first, so that the first visit after a new build already plays it.
async function fetchedElseStored(request, url) {
  const fetched = fetch(request, {cache: 'no-cache'});
  const late = new Promise(resolve => setTimeout(resolve, PATIENCE_MILLIS));
  const response = await Promise.race([fetched.catch(() => null), late]);
  return response?.ok || response?.type === 'opaqueredirect' ? response : await stored(url) ?? fetched;
}

addEventListener('install', event => event.waitUntil(install()));
addEventListener('activate', event => event.waitUntil(dropOtherBuilds()));
addEventListener('fetch', event => {
  const request = event.request;
  const url = request.url.split(/[?#]/)[0];
  if (request.method !== 'GET') return;
  if (FILES.has(request.url)) {
    event.respondWith(storedElseFetched(request));
  } else if (ON_DEMAND.has(request.url)) {
    event.respondWith(storedElseFetchedAndStored(event));
  } else if (url === PAGE || url === registration.scope) {
    event.respondWith(fetchedElseStored(request, PAGE));
  } else if (url === MANIFEST) {
    event.respondWith(fetchedElseStored(request, MANIFEST));
  }
});
