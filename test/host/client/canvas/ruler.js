export class TokenRuler {
  static WAYPOINT_LABEL_TEMPLATE = "templates/hud/waypoint-label.hbs";

  constructor(token) {
    this.token = token;
  }

  /** The start of a path has no label, and nor does a plain step along it. */
  _getWaypointLabelContext(waypoint) {
    if (!waypoint.previous || (waypoint.next && !waypoint.explicit)) return undefined;
    const { units } = canvas.grid;
    const total = (key) => String(Math.round(waypoint.measurement[key] * 100) / 100);
    return {
      action: waypoint.actionConfig,
      cssClass: waypoint.next ? "" : "last",
      secret: false,
      units,
      uiScale: 1,
      position: { ...waypoint.center },
      distance: { total: total("distance") },
      cost: { total: total("cost"), units },
      elevation: { total: "0", icon: "", hidden: true },
    };
  }

  _getWaypointStyle() {
    return { radius: 6, color: game.user.color, alpha: 1 };
  }

  _getSegmentStyle() {
    return { width: 4, color: game.user.color, alpha: 1 };
  }

  _getGridHighlightStyle() {
    return { color: game.user.color, alpha: 0.5 };
  }
}
