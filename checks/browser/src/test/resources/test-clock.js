// Lets a test choose when the screen refreshes, so that a busy machine plays the same game as an idle one.
window.testClock = (() => {
  let now = 0;
  let waiting = null;
  window.requestAnimationFrame = callback => { waiting = callback; };
  return {
    isAwaited: () => waiting !== null,
    step(refreshes, millis) {
      for (let i = 0; i < refreshes && waiting; i++) {
        const callback = waiting;
        waiting = null;
        callback(now += millis);
      }
    },
  };
})();
