type Fields = typeof foundry.data.fields;
type Records<T> = foundry.data.fields.DataField<{ required: true }, readonly T[], T[], T[]>;

/** A list of plain objects whose shape is the ledger's business rather than a schema's. */
export function records<T extends object>(): Records<T> {
  const { ArrayField, ObjectField }: Fields = foundry.data.fields;
  return new ArrayField(new ObjectField()) as unknown as Records<T>;
}
