import { OWNERSHIP } from "../../common/constants.js";
import { ForeignDocumentField } from "../data/document-fields.js";
import { StringField } from "../data/fields.js";
import { Document } from "./document.js";
import { image, listed, text } from "./schema.js";

const AsyncFunction = (async () => {}).constructor;

export class Macro extends Document {
  static documentName = "Macro";

  static defineSchema() {
    return {
      ...listed(),
      type: new StringField({ required: true, choices: ["script", "chat"], initial: "chat" }),
      author: new ForeignDocumentField("User", { initial: () => game.user?.id }),
      img: image("icons/svg/dice-target.svg"),
      scope: text("global"),
      command: text(),
    };
  }

  get isAuthor() {
    return this.author === game.user;
  }

  get canExecute() {
    return this.testUserPermission(game.user, "LIMITED");
  }

  getUserLevel(user = game.user) {
    return user === this.author ? OWNERSHIP.OWNER : super.getUserLevel(user);
  }

  execute(scope = {}) {
    if (!this.canExecute) return void ui.notifications.warn("You may not use this macro.");
    const speaker = ChatMessage.implementation.getSpeaker(scope);
    if (this.type === "chat") return ChatMessage.create({ speaker, content: this.command });
    const token = canvas.tokens?.get(speaker.token) ?? null;
    const { character } = game.user;
    const names = { speaker, actor: token?.actor ?? character, token, character, scope, ...scope };
    return new AsyncFunction(...Object.keys(names), `{${this.command}\n}`).apply(this, Object.values(names));
  }

  _onClickDocumentLink() {
    return this.execute();
  }
}
