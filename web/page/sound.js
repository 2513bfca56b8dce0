/* exported sound */

// Plays the game's clips through WebAudio. Browsers allow no sound before a key or a touch, so it waits for one.
const sound = (() => {
  const FADE = 0.4;
  const gains = { sounds: 1, music: 1 };
  const buses = {};
  let context, files = [], clips = [], wantedMusic = -1, playingMusic;

  // A browser that cannot decode a clip plays on without it.
  const decode = (file) => context.decodeAudioData(file.buffer).catch(() => null);

  function wake() {
    if (!context && files.length > 0) {
      context = new AudioContext();
      clips = files.map(decode);
      for (const [name, gain] of Object.entries(gains)) {
        buses[name] = new GainNode(context, { gain });
        buses[name].connect(context.destination);
      }
      changeMusic(wantedMusic);
    }
    if (!document.hidden) context?.resume();
  }

  async function start(clip, options, output) {
    const source = new AudioBufferSourceNode(context, { buffer: await clips[clip], ...options });
    source.connect(output);
    source.start();
    return source;
  }

  function changeMusic(clip) {
    wantedMusic = clip;
    if (!context) return;
    if (playingMusic) {
      playingMusic.fader.gain.setTargetAtTime(0, context.currentTime, FADE / 4);
      playingMusic.source.then((source) => source.stop(context.currentTime + FADE));
      playingMusic = null;
    }
    if (clip >= 0) {
      const fader = new GainNode(context);
      fader.connect(buses.music);
      playingMusic = { fader, source: start(clip, { loop: true }, fader) };
    }
  }

  for (const gesture of ['keydown', 'pointerdown', 'pointerup', 'gamepadconnected']) addEventListener(gesture, wake);
  document.addEventListener('visibilitychange', () => (document.hidden ? context?.suspend() : context?.resume()));

  return {
    add: (file) => (context ? clips.push(decode(file)) : files.push(file)),
    forget() {
      changeMusic(-1);
      [files, clips] = [[], []];
    },
    changeMusic,
    play(clip, playbackRate) {
      if (context?.state === 'running') start(clip, { playbackRate }, buses.sounds);
    },
    setGains(sounds, music) {
      Object.assign(gains, { sounds, music });
      for (const [name, bus] of Object.entries(buses)) bus.gain.value = gains[name];
    },
  };
})();
