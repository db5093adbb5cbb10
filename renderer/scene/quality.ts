export type QualityLevel = "low" | "medium" | "high";
export type Quality = QualityLevel | "auto";

export interface QualitySettings {
  /** A vehicle that spans more pixels than this gets its detailed model. */
  readonly nearPx: number;
  /** One that spans fewer is a point. */
  readonly farPx: number;
  /** And one that spans fewer than this is a plain dot. */
  readonly dotPx: number;
  readonly shadowMapPx: number;
}

export const QUALITY_SETTINGS: Record<QualityLevel, QualitySettings> = {
  low: { nearPx: 90, farPx: 16, dotPx: 2.5, shadowMapPx: 0 },
  medium: { nearPx: 45, farPx: 11, dotPx: 0, shadowMapPx: 2048 },
  high: { nearPx: 20, farPx: 7, dotPx: 0, shadowMapPx: 4096 },
};

const LEVELS = ["low", "medium", "high"] as const;
const SLOW_FRAME_S = 1 / 24;
const FAST_FRAME_S = 1 / 50;
const STILL_AFTER_S = 0.5;
/** The first frames at a level compile shaders, and say nothing of its speed. */
const WARM_UP_FRAMES = 3;

/** Whether WebGL is rendered in software, where multisampling every frame is too slow. */
export function rendersInSoftware(): boolean {
  const gl = document.createElement("canvas").getContext("webgl2");
  const info = gl?.getExtension("WEBGL_debug_renderer_info");
  const name = String(gl?.getParameter(info ? info.UNMASKED_RENDERER_WEBGL : gl.RENDERER));
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return /swiftshader|llvmpipe|softpipe|software|basic render/i.test(name);
}

/** Chooses each frame's level. On `auto`: the best that keeps up, and one frame at high once all is still. */
export class QualityGovernor {
  quality: Quality = "auto";
  private moving: number;
  private frames = 0;
  private meanFrameS = 0;
  /** Fast frames needed before trying a better level. It grows with each failure, so that levels do not flap. */
  private patience = 90;
  private still = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** `best` is the level that moving pictures start at, and never exceed. */
  constructor(
    private readonly best: QualityLevel,
    private readonly redraw: () => void,
  ) {
    this.moving = LEVELS.indexOf(best);
  }

  nextLevel(wallDtS: number): QualityLevel {
    clearTimeout(this.timer);
    const { still } = this;
    this.still = false;
    if (this.quality !== "auto") return this.quality;
    if (still) {
      this.frames = 0;
      return "high";
    }
    this.adapt(Math.min(wallDtS, 0.5));
    const level = LEVELS[this.moving]!;
    if (level !== "high") {
      const refine = () => {
        this.still = true;
        this.redraw();
      };
      this.timer = setTimeout(refine, 1000 * Math.max(STILL_AFTER_S, 4 * this.meanFrameS));
    }
    return level;
  }

  private adapt(frameS: number): void {
    const measured = ++this.frames - WARM_UP_FRAMES;
    if (measured <= 0) return;
    this.meanFrameS += (frameS - this.meanFrameS) / Math.min(measured, 30);
    if (measured >= 8 && this.meanFrameS > SLOW_FRAME_S && this.moving > 0) {
      this.moving--;
      this.patience *= 3;
      this.frames = 0;
    } else if (measured >= this.patience && this.meanFrameS < FAST_FRAME_S && LEVELS[this.moving] !== this.best) {
      this.moving++;
      this.frames = 0;
    }
  }
}
