import type { Dashboard } from "../../../src/api/index.js";

/** Tyres are heard from this slip on, and fully from twice as much. */
const SQUEAL_SLIP = 0.13;
const SMOOTHING_S = 0.06;

/** An engine's firing and its half order through a filter that opens with the throttle, and noise for the tyres. */
export class VehicleSound {
  private readonly audio = new AudioContext();
  private readonly firing = new OscillatorNode(this.audio, { type: "sawtooth" });
  private readonly rumble = new OscillatorNode(this.audio, { type: "square" });
  private readonly exhaust = new BiquadFilterNode(this.audio, { type: "lowpass", Q: 2 });
  private readonly engine = new GainNode(this.audio, { gain: 0 });
  private readonly squeal = new GainNode(this.audio, { gain: 0 });
  private readonly rolling = new GainNode(this.audio, { gain: 0 });

  constructor() {
    const { audio } = this;
    const buffer = new AudioBuffer({ length: audio.sampleRate, sampleRate: audio.sampleRate });
    buffer.copyToChannel(
      Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
      0,
    );
    const noise = new AudioBufferSourceNode(audio, { buffer, loop: true });
    this.firing.connect(this.exhaust);
    this.rumble.connect(new GainNode(audio, { gain: 0.4 })).connect(this.exhaust);
    this.exhaust.connect(this.engine);
    noise.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency: 950, Q: 14 })).connect(this.squeal);
    noise.connect(new BiquadFilterNode(audio, { type: "lowpass", frequency: 500 })).connect(this.rolling);
    for (const gain of [this.engine, this.squeal, this.rolling]) gain.connect(audio.destination);
    for (const source of [this.firing, this.rumble, noise]) source.start();
  }

  play({ rpm, throttle, speed, axles, isElectric, isStalled }: Dashboard): void {
    const set = (parameter: AudioParam, value: number) =>
      parameter.setTargetAtTime(value, this.audio.currentTime, SMOOTHING_S);
    // Four cylinders fire twice in each turn.
    const hertz = (rpm / 60) * (isElectric ? 8 : 2);
    const slip = Math.max(...axles.flat().map((wheel) => wheel.slip));
    set(this.firing.frequency, hertz);
    set(this.rumble.frequency, hertz / 2);
    set(this.exhaust.frequency, Math.min(8000, 120 + hertz * (isElectric ? 1 : 2 + 5 * throttle)));
    set(this.engine.gain, isStalled ? 0 : (0.06 + 0.08 * throttle) * (isElectric ? 0.15 : 1));
    set(this.squeal.gain, Math.min(1, Math.max(0, slip / SQUEAL_SLIP - 1)) * Math.min(1, Math.abs(speed) / 4));
    set(this.rolling.gain, Math.min(0.25, Math.abs(speed) / 200));
  }

  stop(): void {
    void this.audio.close();
  }
}
