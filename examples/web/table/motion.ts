// Pieces keep their ids from one drawing to the next, so each glides from where it was.

import { pace } from "../match/pace.js";

type Pose = { transform: string; opacity: string };

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

function posesIn(svg: SVGSVGElement): Map<string, [SVGGElement, Pose]> {
  return new Map(
    [...svg.querySelectorAll<SVGGElement>("g[id]")].map((element) => {
      const { a, b, c, d, e, f } =
        element.transform.baseVal.consolidate()?.matrix ?? new DOMMatrix();
      const opacity = element.getAttribute("opacity") ?? "1";
      return [element.id, [element, { transform: `matrix(${[a, b, c, d, e, f]})`, opacity }]];
    }),
  );
}

export function animate(before: SVGSVGElement, after: SVGSVGElement): void {
  const duration = Math.min(pace().milliseconds, 450);
  if (stillness.matches || duration === 0) return;
  const timing = { duration, easing: "cubic-bezier(0.3, 0, 0.2, 1)" };
  const earlier = posesIn(before);
  for (const [id, [element, pose]] of posesIn(after)) {
    const [, was] = earlier.get(id) ?? [element, { ...pose, opacity: "0" }];
    const changed = was.transform !== pose.transform || was.opacity !== pose.opacity;
    if (changed) element.animate([was, pose], timing);
  }
}
