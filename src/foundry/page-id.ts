/** The id of the manual's page for a heading. Foundry's ids are 16 letters or digits. */
export function pageId(heading: string): string {
  return heading
    .replace(/[^A-Za-z0-9]/g, "")
    .toLowerCase()
    .slice(0, 16)
    .padEnd(16, "0");
}
