// Listens to what the page sends to the speakers.
window.ear = (() => {
  const connect = AudioNode.prototype.connect;
  let analyser;
  AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode) {
      analyser = new AnalyserNode(this.context, {fftSize: 4096, smoothingTimeConstant: 0});
      connect.call(this, analyser);
    }
    return connect.call(this, target);
  };
  return {
    state: () => analyser.context.state,
    hears(hertz) {
      const decibels = new Float32Array(analyser.frequencyBinCount);
      analyser.getFloatFrequencyData(decibels);
      return decibels[Math.round(hertz * analyser.fftSize / analyser.context.sampleRate)] > -45;
    },
  };
})();
