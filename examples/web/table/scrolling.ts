// Parts of the page that hold more than they show.

/** Scrolls to all of these boxes, or if they do not fit together, to the middle one. */
export function bringIntoSight(pane: HTMLElement, boxes: DOMRect[]): void {
  const sight = pane.getBoundingClientRect();
  const shift = (from: "left" | "top", to: "right" | "bottom") => {
    const all = boxes.flatMap((box) => [box[from], box[to]]);
    const fit = Math.max(...all) - Math.min(...all) <= sight[to] - sight[from];
    const middle = 2 * Math.floor(boxes.length / 2);
    const wanted = fit ? all : all.slice(middle, middle + 2);
    const [start, end] = [Math.min(...wanted) - sight[from], Math.max(...wanted) - sight[to]];
    return start >= 0 && end <= 0 ? 0 : (start + end) / 2;
  };
  // A drawing has what is at stake at its top, so that stays in sight if it can.
  const fitAtTop = boxes.every((box) => box.bottom + pane.scrollTop <= sight.bottom);
  pane.scrollBy(shift("left", "right"), fitAtTop ? -pane.scrollTop : shift("top", "bottom"));
}

/** Marks a pane that goes on below, since a phone has no scroll bars. Gives a check for new content. */
export function showOverflow(pane: HTMLElement): () => void {
  const check = () => {
    pane.classList.toggle("more", pane.scrollHeight - pane.scrollTop - pane.clientHeight > 12);
  };
  pane.addEventListener("scroll", check);
  new ResizeObserver(check).observe(pane);
  return () => requestAnimationFrame(check);
}
