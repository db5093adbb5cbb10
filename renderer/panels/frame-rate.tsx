import { useEffect, useState } from "preact/hooks";
import { useSession } from "./controls.js";

export function FrameRate() {
  const { frames, stage } = useSession();
  const [text, setText] = useState("…");
  useEffect(() => {
    let last = { frames: frames.peek(), ms: performance.now() };
    const timer = setInterval(() => {
      const now = { frames: frames.peek(), ms: performance.now() };
      const rate = (1000 * (now.frames - last.frames)) / (now.ms - last.ms);
      const { quality: level, drawCalls } = stage.stats();
      setText(`${rate > 0 ? `${rate.toFixed(0)} fps` : "idle"} · ${level} · ${drawCalls} draw calls`);
      last = now;
    }, 1000);
    return () => clearInterval(timer);
  }, []);
  return <output class="panel readout">{text}</output>;
}
