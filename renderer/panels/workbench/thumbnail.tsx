import { useEffect, useState } from "preact/hooks";
import type { BoundingBox } from "../../../src/frame/index.js";
import { isModelFile } from "../../../src/vehicle-manager/index.js";
import { useSession } from "../controls.js";

interface Props {
  asset: string;
  sizePx: number;
  box?: Partial<BoundingBox>;
  color?: string;
  turn?: number;
  azimuth?: number;
}

const MOST_KEPT = 300;
const made = new Map<string, string>();
let queue: Promise<unknown> = Promise.resolve();

/** Drawn one at a time, so that the scene goes on between them. */
export function Thumbnail({ asset, sizePx, box = {}, color = "#3b74b5", turn, azimuth }: Props) {
  const session = useSession();
  const revision = isModelFile(asset) ? session.models.revision.value : 0;
  const key = JSON.stringify([asset, sizePx, box, color, turn, azimuth, revision]);
  const [last, setLast] = useState<string>();
  useEffect(() => {
    let isWanted = true;
    queue = queue
      .then(async () => {
        if (!isWanted || made.has(key)) return;
        const url = await session.stage.renderThumbnail(
          asset,
          box,
          color,
          sizePx * Math.min(2, devicePixelRatio),
          azimuth,
          turn,
        );
        if (made.size >= MOST_KEPT) made.clear();
        made.set(key, url);
        setLast(url);
        await new Promise((resolve) => setTimeout(resolve));
      })
      .catch(reportError);
    return () => {
      isWanted = false;
    };
  }, [key]);
  const url = made.get(key) ?? last;
  return (
    <span class="thumbnail">{url && <img src={url} alt="" width={sizePx} height={sizePx} draggable={false} />}</span>
  );
}
