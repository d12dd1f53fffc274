import { expect, it } from "vitest";
import { MANIFEST } from "../../scripts/project";
import { stamp } from "../../scripts/release";

const manifest = { ...MANIFEST, version: "1.2.3" };
const repository = "https://example.com/owner/name";

it.each(["v1.2.3", "1.2.3"])("fills the addresses for the tag %s", (tag) => {
  expect(stamp(manifest, tag, repository)).toEqual({
    ...manifest,
    url: repository,
    manifest: `${repository}/releases/latest/download/system.json`,
    download: `${repository}/releases/download/${tag}/burning-world.zip`,
  });
});

it.each(["v1.2.4", "v1.2.3-beta", ""])("refuses the tag %j", (tag) => {
  expect(() => stamp(manifest, tag, repository)).toThrow("does not match version 1.2.3");
});

it("refuses an address that is not a repository's", () => {
  expect(() => stamp(manifest, "v1.2.3", "owner/name")).toThrow("not the address of a repository");
});
