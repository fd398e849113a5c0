import { select } from "d3-selection";
import { zoom, zoomIdentity, type D3ZoomEvent, type ZoomTransform } from "d3-zoom";
import { radius } from "./geometry/hex";
import type { Point } from "./geometry/point";

/** The size of the window on the map in pixels, and how the map lies in it. */
export interface View {
  readonly width: number;
  readonly height: number;
  readonly transform: ZoomTransform;
}

const MOST_SCALE = 4;
const MARGIN = radius * 1.25;

/** Zooms and pans the map without React, which would be too slow for it. */
export class Viewport {
  private view: View = { width: 0, height: 0, transform: zoomIdentity };
  private readonly listeners = new Set<() => void>();
  private readonly behaviour = zoom<SVGSVGElement, unknown>().clickDistance(5);
  private readonly box: { left: number; top: number; width: number; height: number };
  private svg: SVGSVGElement | undefined;
  /** Until the player moves it, the map follows the window's size. */
  private fitted = true;

  constructor(centres: readonly Point[]) {
    const [xs, ys] = [centres.map(({ x }) => x), centres.map(({ y }) => y)];
    const [left, top] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
    const [right, bottom] = [Math.max(...xs) + MARGIN, Math.max(...ys) + MARGIN];
    this.box = { left, top, width: right - left, height: bottom - top };
  }

  readonly get = (): View => this.view;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** A ref for the SVG element, whose last child is what moves. */
  readonly attach = (svg: SVGSVGElement): (() => void) => {
    this.svg = svg;
    this.behaviour.on("zoom", ({ transform }: D3ZoomEvent<SVGSVGElement, unknown>) => {
      svg.lastElementChild?.setAttribute("transform", transform.toString());
      this.fitted = false;
      this.publish({ transform });
    });
    select(svg).call(this.behaviour).on("dblclick.zoom", null);
    const observer = new ResizeObserver(() => this.resize(svg.clientWidth, svg.clientHeight));
    observer.observe(svg);
    return () => {
      observer.disconnect();
      select(svg).on(".zoom", null);
      this.svg = undefined;
    };
  };

  fit(): void {
    const { left, top, width, height } = this.box;
    this.centreOn({ x: left + width / 2, y: top + height / 2 }, this.fittingScale());
    this.fitted = true;
  }

  zoomBy(factor: number): void {
    if (this.svg) this.behaviour.scaleBy(select(this.svg), factor);
  }

  /** By pixels. */
  panBy({ x, y }: Point): void {
    const { k } = this.view.transform;
    if (this.svg) this.behaviour.translateBy(select(this.svg), x / k, y / k);
  }

  /** Brings a hex into the window, at no less than a scale. */
  reveal(centre: Point, leastScale = 0): void {
    const { width, height, transform } = this.view;
    const [x, y] = transform.apply([centre.x, centre.y]);
    const edge = radius * transform.k;
    const inside = x > edge && x < width - edge && y > edge && y < height - edge;
    if (!inside || transform.k < leastScale) {
      this.centreOn(centre, Math.max(transform.k, leastScale));
    }
  }

  private centreOn({ x, y }: Point, scale: number): void {
    const { width, height } = this.view;
    const transform = zoomIdentity
      .translate(width / 2, height / 2)
      .scale(scale)
      .translate(-x, -y);
    if (this.svg && width > 0) this.behaviour.transform(select(this.svg), transform);
  }

  private fittingScale(): number {
    return Math.min(this.view.width / this.box.width, this.view.height / this.box.height);
  }

  private resize(width: number, height: number): void {
    if (width === 0 || height === 0) return;
    const before = this.view;
    this.publish({ width, height });
    const { left, top, width: across, height: down } = this.box;
    this.behaviour
      .extent([
        [0, 0],
        [width, height],
      ])
      .scaleExtent([this.fittingScale() * 0.8, MOST_SCALE])
      // The middle of the window stays over the map.
      .constrain((transform) => {
        const [x, y] = transform.invert([width / 2, height / 2]);
        const excess = (value: number, from: number, length: number) =>
          value - Math.min(Math.max(value, from), from + length);
        return transform.translate(excess(x, left, across), excess(y, top, down));
      });
    if (this.fitted) this.fit();
    else this.panBy({ x: (width - before.width) / 2, y: (height - before.height) / 2 });
  }

  private publish(change: Partial<View>): void {
    this.view = { ...this.view, ...change };
    for (const listener of this.listeners) listener();
  }
}
