import { OWNERSHIP } from "../../common/constants.js";
import { DialogV2 } from "../apps/dialog.js";
import { getDragEventData } from "../apps/drag-drop.js";
import { button, h, iconButton, select } from "../html.js";
import { directoryList } from "./directory.js";
import { SidebarTab } from "./panel.js";

const field = (label, input) => h("label.form-group", {}, label, input);

async function createActor() {
  const labels = Object.entries(CONFIG.Actor.typeLabels).map(([type, key]) => [
    type,
    game.i18n.localize(key),
  ]);
  const types = Object.fromEntries(labels);
  const content = h(
    "div",
    {},
    field("Name", h("input", { type: "text", name: "name" })),
    field("Type", select({ name: "type" }, types)),
  );
  const data = await DialogV2.input({
    window: { title: "Create Actor" },
    content,
    ok: { label: "Create Actor" },
  });
  if (data)
    await Actor.create({ ...data, name: data.name.trim() || types[data.type] }, { renderSheet: true });
}

async function configureOwnership(actor) {
  const levels = {
    [OWNERSHIP.NONE]: "None",
    [OWNERSHIP.LIMITED]: "Limited",
    [OWNERSHIP.OBSERVER]: "Observer",
    [OWNERSHIP.OWNER]: "Owner",
  };
  const row = (user) =>
    field(user.name, select({ name: user.id, "data-dtype": "Number" }, levels, actor.getUserLevel(user)));
  const content = h("div", {}, game.users.players.map(row));
  const ownership = await DialogV2.input({ window: { title: `Ownership: ${actor.name}` }, content });
  if (ownership) await actor.update({ ownership });
}

async function importDropped(event) {
  event.preventDefault();
  const data = getDragEventData(event);
  const actor = data.type === "Actor" && game.user.isGM && (await Actor.fromDropData(data));
  if (actor?.pack) await game.actors.importFromCompendium(actor.compendium, actor.id);
}

const controls = (actor) =>
  game.user.isGM && [
    iconButton("user-lock", `Ownership of ${actor.name}`, () => configureOwnership(actor)),
    iconButton("copy", `Duplicate ${actor.name}`, () =>
      actor.clone({ name: `${actor.name} (Copy)`, "_stats.duplicateSource": actor.uuid }, { save: true }),
    ),
    iconButton("trash", `Delete ${actor.name}`, () => actor.deleteDialog()),
  ];

export class ActorDirectory extends SidebarTab {
  static DEFAULT_OPTIONS = { id: "actors", classes: ["directory"] };

  async _renderHTML() {
    const create = game.user.can("ACTOR_CREATE") && button("Create Actor", createActor);
    const entries = game.actors.filter(({ visible }) => visible);
    const folders = game.folders.filter(
      ({ type, contents }) => type === "Actor" && contents.some(({ visible }) => visible),
    );
    return [
      h("header.directory-header", {}, h("div.header-actions.action-buttons", {}, create)),
      directoryList({ documentName: "Actor", entries, folders, controls }),
      h("footer.directory-footer.action-buttons"),
    ];
  }

  async _onRender() {
    Object.assign(this.element, { ondragover: (event) => event.preventDefault(), ondrop: importDropped });
  }
}
