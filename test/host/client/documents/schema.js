/** Fields that many kinds of document have. */
import { CORE_VERSION } from "../../common/constants.js";
import { ForeignDocumentField, TypeDataField } from "../data/document-fields.js";
import * as fields from "../data/fields.js";

export const id = () => new fields.DocumentIdField();

export const name = () => new fields.StringField({ required: true, blank: false });

export const text = (initial = "") => new fields.StringField({ required: true, initial });

export const flag = (initial = false) => new fields.BooleanField({ initial });

export const object = (initial) => new fields.ObjectField({ initial });

export const image = (initial = null) => new fields.FilePathField({ categories: ["IMAGE"], initial });

export const number = (initial, options) =>
  new fields.NumberField({ required: true, nullable: initial === null, initial, ...options });

export const common = () => ({
  _id: id(),
  flags: object(),
  _stats: object({ coreVersion: CORE_VERSION, compendiumSource: null, duplicateSource: null }),
});

/** For documents that are listed in a sidebar directory. */
export const listed = () => ({
  ...common(),
  name: name(),
  folder: new ForeignDocumentField("Folder"),
  sort: number(0, { integer: true }),
  ownership: object({ default: 0 }),
});

/** Subtypes come from the manifest. Actors and items have no "base" type to fall back on. */
export const typed = (documentName, initial) => ({
  type: new fields.StringField({ required: true, initial, choices: () => game.documentTypes[documentName] }),
  system: new TypeDataField(documentName),
});
