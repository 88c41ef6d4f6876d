// Fetches the game and starts it. This is part of the page itself, so that it can report any download that fails.
// The game's side of window.copraPage is the interface dev.copra.web.internal.Page.
(() => {
  'use strict';

  const PARALLEL_DOWNLOADS = 6;
  const SEND_RECORDING_MILLIS = 1000;
  const PIXEL_CHUNKS = ['IHDR', 'PLTE', 'tRNS', 'IDAT', 'IEND'];
  // A module that declares one struct type, which only a browser with WebAssembly GC accepts.
  const GC_MODULE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 3, 1, 95, 0]);

  const root = document.getElementById('copra');
  const canvas = root.querySelector('canvas');
  const safeArea = document.getElementById('copra-safe-area');
  const bar = root.querySelector('progress');
  const index = JSON.parse(document.getElementById('copra-index').textContent);
  const options = new URLSearchParams(location.search);
  const running = new AbortController();
  let closeGame = () => {};

  // Messages

  class DownloadError extends Error {}

  function show(state, message = '', detail = '') {
    root.dataset.state = state;
    document.getElementById('copra-message').textContent = message;
    root.querySelector('pre').textContent = detail;
  }

  function stop(state, message, detail) {
    if (running.signal.aborted) return;
    running.abort();
    show(state, message, detail);
    try {
      closeGame();
    } catch (second) {
      console.error(second);
    }
  }

  function fail(error) {
    if (running.signal.aborted) return;
    console.error(error);
    if (error instanceof DownloadError) {
      stop('failed', 'The game could not be downloaded. Check the connection, then reload.', error.message);
    } else {
      stop('failed', 'The game has stopped because of an error.', String(error));
    }
  }

  // Takes a fixed number of arguments, since gathering them into an array would allocate on every frame.
  const guarded = callback => (a, b, c) => {
    try {
      if (!running.signal.aborted) callback(a, b, c);
    } catch (error) {
      fail(error);
    }
  };

  // Downloads. A file is {url, size}, and an asset also has its path, and its group if it is left until asked for.

  let bytesWanted = 0;
  let bytesArrived = 0;

  function expect(...files) {
    for (const file of files) bytesWanted += file.size;
  }

  function arrived(bytes) {
    bytesArrived += bytes;
    bar.value = Math.max(bar.value, bytesArrived / bytesWanted);
  }

  async function download(file, count = arrived) {
    try {
      const response = await fetch(file.url, {signal: running.signal});
      if (!response.ok) throw new Error(`the server answered ${response.status}`);
      // No file is served as HTML, but hotel networks and some hosts answer any request with a page.
      if (response.headers.get('Content-Type')?.startsWith('text/html')) throw new Error('a web page came instead');
      const parts = [];
      const reader = response.body.getReader();
      for (let part; !(part = await reader.read()).done;) {
        parts.push(part.value);
        count(part.value.length);
      }
      return new Int8Array(await new Blob(parts).arrayBuffer());
    } catch (error) {
      throw new DownloadError(`${file.path ?? file.url}: ${error.message}`);
    }
  }

  function runScript(file) {
    return new Promise((resolve, reject) => {
      const script = document.createElement('script');
      script.src = file.url;
      script.onload = () => resolve(arrived(file.size));
      script.onerror = () => reject(new DownloadError(`${file.url}: it did not arrive`));
      document.head.append(script);
    });
  }

  // Assets. One that does not decode is no error yet: the game hears of it if it asks for a picture or a font.

  let fontCount = 0;

  const tagAt = (bytes, offset) => String.fromCharCode(...new Uint8Array(bytes.slice(offset, offset + 4).buffer));

  // Other platforms ignore a PNG's gamma and colour profile. WebKit applies gamma even if asked not to.
  function plainPng(png) {
    const view = new DataView(png.buffer);
    const parts = [png.subarray(0, 8)];
    for (let start = 8, end; start + 8 <= png.length; start = end) {
      end = start + 12 + view.getUint32(start);
      if (PIXEL_CHUNKS.includes(tagAt(png, start + 4))) parts.push(png.subarray(start, end));
    }
    return new Blob(parts, {type: 'image/png'});
  }

  // Nor do they apply a JPEG's orientation or colour profile, which are in its APP1 and APP2 segments.
  function plainJpeg(jpeg) {
    const view = new DataView(jpeg.buffer);
    const parts = [jpeg.subarray(0, 2)];
    let start = 2;
    for (let marker, end; (marker = view.getUint16(start)) >= 0xFFC0 && marker !== 0xFFDA; start = end) {
      end = start + (marker === 0xFFFF ? 1 : 2 + view.getUint16(start + 2));
      if (marker !== 0xFFE1 && marker !== 0xFFE2) parts.push(jpeg.subarray(start, end));
    }
    return new Blob([...parts, jpeg.subarray(start)], {type: 'image/jpeg'});
  }

  // A WebP has a flag for each of the two.
  function plainWebp(webp) {
    const plain = webp.slice();
    if (tagAt(webp, 12) === 'VP8X') plain[20] &= ~0x28;
    return new Blob([plain], {type: 'image/webp'});
  }

  // Returns null for a file that is not for the browser to decode. The engine itself reads TIFF and PVR.
  function plainPicture(bytes) {
    if (tagAt(bytes, 0) === '\x89PNG') return plainPng(bytes);
    if (tagAt(bytes, 0).startsWith('\xFF\xD8\xFF')) return plainJpeg(bytes);
    return tagAt(bytes, 8) === 'WEBP' ? plainWebp(bytes) : null;
  }

  async function loadAsset(file, count) {
    const bytes = await download(file, count);
    const signature = tagAt(bytes, 0);
    const asset = {copyBytes: () => bytes.slice(), picture: null, fontFamily: null};
    try {
      const picture = plainPicture(bytes);
      if (picture) {
        asset.picture = await createImageBitmap(picture);
      } else if (['\0\x01\0\0', 'true', 'OTTO', 'ttcf'].includes(signature)) {
        const family = `copra-font-${++fontCount}`;
        document.fonts.add(await new FontFace(family, bytes.buffer).load());
        asset.fontFamily = family;
      }
    } catch (error) {
      console.info(`${file.path ?? file.url} could not be decoded: ${error.message}`);
    }
    return asset;
  }

  const loaded = new Map();
  const groupDownloads = new Map();

  async function loadAssets(files, count) {
    const queue = files.values();
    const work = async () => {
      for (const file of queue) loaded.set(file, await loadAsset(file, count));
    };
    await Promise.all(Array.from({length: PARALLEL_DOWNLOADS}, work));
  }

  // All who ask for a group share one download. What arrived before a failure is not fetched again.
  function fetchGroup(group, progressed, finished) {
    if (!groupDownloads.has(group)) {
      const files = index.assets.filter(file => file.group === group && !loaded.has(file));
      const total = files.reduce((sum, file) => sum + file.size, 0);
      const listeners = [];
      let bytes = 0;
      const count = more => {
        bytes += more;
        for (const listener of listeners) listener(Math.min(1, bytes / total) || 0);
      };
      const outcome = loadAssets(files, count).then(() => null, error => error.message);
      groupDownloads.set(group, {listeners, outcome: outcome.finally(() => groupDownloads.delete(group))});
    }
    const {listeners, outcome} = groupDownloads.get(group);
    listeners.push(guarded(progressed));
    outcome.then(guarded(finished)).then(() => listeners.length = 0);
  }

  // Code. Each function returns the game's main method.

  async function loadWebAssembly() {
    expect(index.wasm, index.wasmRuntime);
    const [bytes] = await Promise.all([download(index.wasm), runScript(index.wasmRuntime)]);
    const main = (await TeaVM.wasmGC.load(bytes)).exports.main;
    root.dataset.code = 'wasm';
    return main;
  }

  async function loadJavaScript() {
    expect(index.js);
    await runScript(index.js);
    if (!window.copraMain) throw new DownloadError(`${index.js.url}: it is damaged, or this browser is too old for it`);
    root.dataset.code = 'js';
    return window.copraMain;
  }

  async function loadCode() {
    if (options.get('code') !== 'js' && window.WebAssembly?.validate(GC_MODULE)) {
      try {
        return await loadWebAssembly();
      } catch (error) {
        if (running.signal.aborted) throw error;
        console.warn('The WebAssembly build did not load, so the JavaScript build takes over.', error);
      }
    }
    return loadJavaScript();
  }

  // What the game is given

  let density = 0;
  let reportSize = () => {};

  function listen(target, type, listener) {
    target.addEventListener(type, guarded(listener), {signal: running.signal, passive: false});
  }

  function onEveryRefresh(callback) {
    const frame = guarded(callback);
    const refresh = now => {
      // Moving to another screen or zooming need not change any size, and no event reliably tells of it.
      if (devicePixelRatio !== density) reportSize();
      frame(now);
      if (!running.signal.aborted) requestAnimationFrame(refresh);
    };
    requestAnimationFrame(refresh);
  }

  function onGesture(callback) {
    for (const type of ['pointerdown', 'pointerup', 'touchend', 'keydown']) {
      // Which of these count differs between browsers, and between a finger and a mouse.
      listen(window, type, () => (navigator.userActivation?.isActive ?? true) && callback());
    }
  }

  function onResize(callback) {
    let exact = null;
    reportSize = guarded(() => {
      const box = canvas.getBoundingClientRect();
      // Only the browser knows how it rounds to the screen's pixels. Not all tell, and none while imitating a device.
      const choose = (told, estimate) => Math.abs(told - estimate) <= 1 ? told : Math.round(estimate);
      density = devicePixelRatio;
      callback(choose(exact?.inlineSize, box.width * density), choose(exact?.blockSize, box.height * density), density);
    });
    const observer = new ResizeObserver(entries => {
      exact = entries.find(entry => entry.target === canvas)?.devicePixelContentBoxSize?.[0] ?? exact;
      reportSize();
    });
    try {
      observer.observe(canvas, {box: 'device-pixel-content-box'});
    } catch (unsupported) {
      observer.observe(canvas);
    }
    observer.observe(safeArea);
    // Turning a phone upside down moves the notch and changes no size.
    listen(window, 'orientationchange', reportSize);
  }

  // Recordings. With ?record=send, the server is that of "copra run --record", and keeps the file.

  function offerRecording(take) {
    const link = document.getElementById('copra-recording');
    const file = () => new Blob([take()], {type: 'application/octet-stream'});
    window.copraSaveRecording = () => link.click();
    link.hidden = false;
    link.addEventListener('click', () => link.href = URL.createObjectURL(file()));
    if (options.get('record') === 'send') {
      let sending = Promise.resolve();
      const send = () => sending = sending
        .then(() => fetch('game.replay', {method: 'PUT', body: file()}))
        .catch(error => console.warn('The recording could not be sent.', error));
      const timer = setInterval(send, SEND_RECORDING_MILLIS);
      running.signal.addEventListener('abort', () => send(clearInterval(timer)));
      document.addEventListener('visibilitychange', send);
    }
  }

  function makePage(gl, replay) {
    const assets = new Map(index.assets.map(file => [file.path, file]));
    return {
      canvas, gl, safeArea, listen, onEveryRefresh, onGesture, onResize, fetchGroup, replay, offerRecording,
      option: name => options.get(name),
      asset: path => loaded.get(assets.get(path)) ?? null,
      assetPaths: () => [...assets.keys()],
      groups: () => [...new Set(index.assets.flatMap(file => file.group ?? []))],
      groupOf: path => assets.get(path)?.group ?? null,
      defaultFont: bold => loaded.get(bold ? index.boldFont : index.font),
      onStop: callback => closeGame = callback,
      setGraphicsLost: lost => lost
        ? show('waiting', 'The browser has taken the graphics away. The game goes on when they return.')
        : show('running'),
      started() {
        show('running');
        canvas.focus({preventScroll: true});
        keepForOfflineUse();
      },
      ended: detail => stop('ended', 'The game has ended.', detail),
      crashed: fail,
      warn: message => console.warn(message),
    };
  }

  // Left until the game runs, so that the worker finds the files in the browser's cache and does not race for them.
  async function keepForOfflineUse() {
    try {
      await (await navigator.serviceWorker?.register('service-worker.js'))?.update();
    } catch (error) {
      if (navigator.onLine) console.warn('The game could not be stored for offline use.', error);
    }
  }

  async function start() {
    if (location.protocol === 'file:') {
      return stop('failed', 'A browser cannot play this game from a folder. Put the folder on a web server.');
    }
    const gl = canvas.getContext('webgl2', {alpha: false, antialias: false, depth: false, stencil: true});
    if (!gl) {
      return stop('failed', 'This game needs WebGL 2, which this browser lacks or has turned off. '
        + 'Update the browser, or turn on hardware acceleration in its settings.');
    }
    // Without this the browser never restores a lost context.
    canvas.addEventListener('webglcontextlost', event => event.preventDefault());
    // Safari before 18.4 has no Vorbis decoder. The engine tells a sound's format by its content.
    if (!new Audio().canPlayType('audio/ogg; codecs="vorbis"')) {
      for (const file of index.assets) Object.assign(file, file.standIn);
    }
    // A replay cannot wait for a group: it says itself which files had arrived by when.
    const replaying = options.has('replay');
    const ahead = [index.font, index.boldFont, ...index.assets.filter(file => replaying || !file.group)];
    expect(...ahead);
    const [main, replay] = await Promise.all([
      loadCode(), replaying ? download({url: 'game.replay'}, () => {}) : null, loadAssets(ahead, arrived)]);
    window.copraPage = makePage(gl, replay);
    main([]);
  }

  root.querySelector('button').addEventListener('click', () => location.reload());
  start().catch(fail);
})();
