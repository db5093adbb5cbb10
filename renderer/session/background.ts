import { computed, type ReadonlySignal } from "@preact/signals";
import type { Background, BackgroundPicture, HostState } from "../../src/api/index.js";
import { messageOf } from "../../src/frame/index.js";
import { lonLatToRoad, roadToLonLat } from "../../src/road/index.js";
import { decodePicture, type Stage, TileGrid, TileLayer } from "../scene/index.js";
import type { Framing } from "./framing.js";
import { runSource } from "./host-link.js";

interface Session {
  readonly stage: Stage;
  readonly state: ReadonlySignal<HostState | undefined>;
  readonly roadRevision: ReadonlySignal<number>;
  readonly framing: Framing;
  notify(level: "warning", text: string): void;
  redraw(): void;
}

/** Keeps the stage's aerial pictures and map tiles those of the run on screen. */
export class BackgroundFeed {
  /** Settles when the pictures are on the stage. */
  loaded: Promise<void> = Promise.resolve();
  /** By id. Undefined for one that cannot be decoded. */
  private images = new Map<number, Promise<ImageBitmap | undefined>>();
  private tiles: { of: string; layer: TileLayer } | undefined;
  /** Generation counter: an answer is dropped if it has changed. */
  private generation = 0;

  constructor(private readonly session: Session) {
    const { state, roadRevision, stage } = session;
    computed(() => state.value?.opening).subscribe(() => stage.setBackground({ pictures: [] }));
    computed(() => {
      const { opening, background, range } = state.value ?? {};
      // With no road, the first vehicles may say where the run lies.
      return background ? `${opening} ${background.revision} ${roadRevision.value} ${Boolean(range)}` : "";
    }).subscribe((version) => {
      if (!version) return;
      this.loaded = this.load(++this.generation).catch((error) =>
        session.notify("warning", `The background cannot be shown: ${messageOf(error)}`),
      );
    });
  }

  private async load(generation: number): Promise<void> {
    const { session } = this;
    const query = { revision: session.roadRevision.peek() };
    const { pictures, tiles, credit, viewport } = await runSource("GET background", { query });
    if (generation !== this.generation) return;
    session.framing.startAt(viewport);
    const before = this.images;
    this.images = new Map(pictures.map((picture) => [picture.id, before.get(picture.id) ?? this.decode(picture)]));
    const images = await Promise.all(this.images.values());
    if (generation !== this.generation) return;
    const broken = pictures.filter((_, at) => !images[at]).map(({ name }) => name);
    const others = broken.length > 1 ? ` and ${broken.length - 1} more` : "";
    if (broken[0]) session.notify("warning", `not drawn: ${broken[0]}${others}: damaged, or too large to decode`);
    const patchesOf = (part: "backdrop" | "grid") =>
      pictures.flatMap(({ id, [part]: grid }, at) =>
        grid && images[at] ? { key: `${part} ${id}`, grid, image: images[at] } : [],
      );
    session.stage.setBackground({
      pictures: [...patchesOf("backdrop"), ...patchesOf("grid")],
      tiles: this.layerOf(tiles),
      credit,
    });
  }

  private decode(picture: BackgroundPicture): Promise<ImageBitmap | undefined> {
    return runSource("GET background/picture", { query: { id: picture.id } })
      .then((bytes) => decodePicture(bytes, picture))
      .catch(() => undefined);
  }

  private layerOf(tiles: Background["tiles"]): TileLayer | undefined {
    const [{ session }, of] = [this, JSON.stringify(tiles)];
    if (of !== this.tiles?.of)
      this.tiles = tiles && {
        of,
        layer: new TileLayer(
          new TileGrid(lonLatToRoad(tiles)!, roadToLonLat(tiles)!),
          ([z, x, y]) => runSource("GET background/tile", { query: { z, x, y } }),
          () => session.redraw(),
          () => session.notify("warning", "some map tiles are damaged, and are not drawn"),
        ),
      };
    return this.tiles?.layer;
  }
}
