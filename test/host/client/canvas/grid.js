const alternating = (first) => (count) => count + Math.floor((count + first - 1) / 2);

/** What some diagonal steps count as, in spaces, by `CONST.GRID_DIAGONALS`. */
const DIAGONALS = [
  (count) => count,
  (count) => count * Math.SQRT2,
  (count) => count * 1.5,
  (count) => count * 2,
  alternating(1),
  alternating(2),
  (count) => count * 2,
];

export class SquareGrid {
  isSquare = true;
  isGridless = false;
  isHexagonal = false;

  constructor(config) {
    Object.assign(this, config, { sizeX: config.size, sizeY: config.size });
  }

  getOffset({ x, y }) {
    return { i: Math.floor(y / this.size), j: Math.floor(x / this.size) };
  }

  getTopLeftPoint(point) {
    const { i, j } = "i" in point ? point : this.getOffset(point);
    return { x: j * this.size, y: i * this.size };
  }

  /** The totals, each segment, and the running totals at each waypoint. */
  measurePath(points) {
    const total = { distance: 0, cost: 0, spaces: 0, diagonals: 0, euclidean: 0 };
    const [waypoints, segments] = [points.length ? [{ ...total }] : [], []];
    const worth = DIAGONALS[this.diagonals];
    for (const [index, to] of points.slice(1).entries()) {
      const [dx, dy] = ["x", "y"].map((axis) => Math.abs(to[axis] - points[index][axis]) / this.size);
      const [spaces, diagonals] = [Math.max(dx, dy), Math.min(dx, dy)];
      const distance =
        (spaces - diagonals + worth(total.diagonals + diagonals) - worth(total.diagonals)) * this.distance;
      const segment = {
        distance,
        cost: to.cost ?? distance,
        spaces,
        diagonals,
        euclidean: Math.hypot(dx, dy) * this.distance,
      };
      for (const key of Object.keys(total)) total[key] += segment[key];
      segments.push(segment);
      waypoints.push({ ...total, backward: segment });
    }
    return { ...total, waypoints, segments };
  }
}
