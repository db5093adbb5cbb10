import { Matrix4, type PerspectiveCamera } from "three";

/**
 * A copy of the canvas's colour and depth with only the static scenery in it. Without a GPU, shading the ground is most
 * of a frame's cost, and it need not be repeated while the camera is still. The canvas must not be multisampled.
 */
export class StaticLayerCache {
  private readonly view = new Matrix4();
  private size = "";
  private buffers: { frame: WebGLFramebuffer; parts: WebGLRenderbuffer[] } | undefined;
  private stored = false;
  /** A copy needs the canvas's own depth format, which WebGL does not tell. Where ours differs, nothing is kept. */
  private works: boolean | undefined;

  constructor(private readonly gl: WebGL2RenderingContext) {
    gl.canvas.addEventListener("webglcontextlost", () => {
      this.buffers = this.works = undefined;
      this.stored = false;
    });
  }

  /** Call when the static scenery has changed. */
  invalidate(): void {
    this.stored = false;
  }

  /** Puts the static scenery on the canvas, from the copy or else by calling `draw`. */
  show(camera: PerspectiveCamera, draw: () => void): void {
    const { gl } = this;
    const view = camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse);
    const size = `${gl.drawingBufferWidth}x${gl.drawingBufferHeight}`;
    if (size !== this.size) this.release();
    const resting = view.equals(this.view);
    this.view.copy(view);
    this.size = size;
    this.stored &&= resting;
    if (this.stored && this.buffers) {
      // Chromium clears a canvas that it has shown only at the next draw or clear, which would wipe out the copy.
      gl.clear(gl.STENCIL_BUFFER_BIT);
      this.copy(this.buffers.frame, null);
      return;
    }
    draw();
    if (!resting || this.works === false || gl.isContextLost()) return;
    this.buffers ??= this.allocate();
    this.copy(null, this.buffers.frame);
    this.works ??= gl.getError() === gl.NO_ERROR;
    this.stored = this.works;
  }

  private copy(from: WebGLFramebuffer | null, to: WebGLFramebuffer | null): void {
    const { gl } = this;
    const { drawingBufferWidth: width, drawingBufferHeight: height } = gl;
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, from);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, to);
    // Depth shares its words with the stencil. Both together are a plain copy of memory, and depth alone is drawn.
    const all = gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT | gl.STENCIL_BUFFER_BIT;
    gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, all, gl.NEAREST);
    // Back to the canvas, where three.js believes it still is.
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  }

  private allocate() {
    const { gl } = this;
    const frame = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, frame);
    const attach = (attachment: number, format: number) => {
      const part = gl.createRenderbuffer();
      gl.bindRenderbuffer(gl.RENDERBUFFER, part);
      gl.renderbufferStorage(gl.RENDERBUFFER, format, gl.drawingBufferWidth, gl.drawingBufferHeight);
      gl.framebufferRenderbuffer(gl.FRAMEBUFFER, attachment, gl.RENDERBUFFER, part);
      return part;
    };
    return {
      frame,
      parts: [attach(gl.COLOR_ATTACHMENT0, gl.RGBA8), attach(gl.DEPTH_STENCIL_ATTACHMENT, gl.DEPTH24_STENCIL8)],
    };
  }

  private release(): void {
    for (const part of this.buffers?.parts ?? []) this.gl.deleteRenderbuffer(part);
    this.gl.deleteFramebuffer(this.buffers?.frame ?? null);
    this.buffers = undefined;
    this.stored = false;
  }
}
