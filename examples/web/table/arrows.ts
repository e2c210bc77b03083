// Where an arrow key leads among things that lie about the screen.

const ways = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
} as const;

type Arrow = keyof typeof ways;

export function isArrow(key: string): key is Arrow {
  return Object.hasOwn(ways, key);
}

/** The nearest that way, preferring those in line. Things in one place follow in their order. */
export function nearest<T>(arrow: Arrow, from: T, all: T[], placeOf: (thing: T) => DOMRect) {
  const [right, down] = ways[arrow];
  const middleOf = (thing: T) => {
    const { x, y, width, height } = placeOf(thing);
    return { x: x + width / 2, y: y + height / 2 };
  };
  const start = middleOf(from);
  const distanceTo = (thing: T) => {
    const { x, y } = middleOf(thing);
    const along = (x - start.x) * right + (y - start.y) * down;
    const across = Math.abs((x - start.x) * down + (y - start.y) * right);
    const later = (all.indexOf(thing) - all.indexOf(from)) * (right + down);
    if (along === 0 && across === 0) return later > 0 ? later / all.length : Infinity;
    return along > 4 ? along + 3 * across : Infinity;
  };
  const distances = all.map(distanceTo);
  const least = Math.min(...distances);
  return least < Infinity ? all[distances.indexOf(least)] : undefined;
}
