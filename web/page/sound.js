/* exported sound */

// Plays the game's clips through WebAudio. Browsers allow no sound before a key or a touch, so it waits for one.
const sound = (() => {
  const FADE = 0.4;
  // Notes are lined up this many seconds before they sound, so that a slow frame does not delay them.
  const AHEAD = 1.5;
  const scores = new Map();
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

  // Plays the notes of a score from a clip, round and round. Like a source, the result has `stop`.
  async function perform(clip, { seconds, notes }, output) {
    const buffer = await clips[clip];
    let lapStart = context.currentTime + 0.1, next = 0;
    const lineUp = () => {
      while (buffer && lapStart + notes[next] < context.currentTime + AHEAD) {
        const [start, offset, hold, fade, playbackRate, gain] = notes.subarray(next, next + 6);
        const time = lapStart + start;
        next = (next + 6) % notes.length;
        if (next === 0) lapStart += seconds;
        if (time < context.currentTime) continue;
        const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
        const envelope = new GainNode(context, { gain });
        envelope.gain.setValueAtTime(gain, time + hold);
        envelope.gain.linearRampToValueAtTime(0, time + hold + fade);
        source.connect(envelope).connect(output);
        source.onended = () => envelope.disconnect();
        source.start(time, offset);
        source.stop(time + hold + fade);
      }
    };
    lineUp();
    const timer = setInterval(lineUp, 250);
    return { stop: () => clearInterval(timer) };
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
      const score = scores.get(clip);
      playingMusic = { fader, source: score ? perform(clip, score, fader) : start(clip, { loop: true }, fader) };
    }
  }

  for (const gesture of ['keydown', 'pointerdown', 'pointerup', 'gamepadconnected']) addEventListener(gesture, wake);
  document.addEventListener('visibilitychange', () => (document.hidden ? context?.suspend() : context?.resume()));

  return {
    add: (file) => (context ? clips.push(decode(file)) : files.push(file)),
    forget() {
      changeMusic(-1);
      [files, clips] = [[], []];
      scores.clear();
    },
    addScore: (clip, seconds, bytes) => scores.set(clip, { seconds, notes: new Float32Array(bytes.buffer) }),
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
