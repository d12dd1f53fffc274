import { Document } from "./document.js";
import { id, name, text } from "./schema.js";

/** The stored value, as JSON, of a setting whose scope is "world" or "user". */
export class Setting extends Document {
  static documentName = "Setting";

  static defineSchema() {
    return { _id: id(), key: name(), value: text(), user: id() };
  }

  _onCreate(_data, options, userId) {
    this._onUpdate({}, options, userId);
  }

  _onUpdate(_changed, options, userId) {
    if (!this.user || this.user === game.user.id) game.settings._onChange(this.key, options, userId);
  }
}
