/** The in-game manual, from the same Markdown as the docs. */
import { Marked, type Token } from "marked";
import { pageId } from "../../src/foundry/page-id";
import { sortOf, uuidOf, type JournalDoc, type Pack, type PageDoc } from "./documents";

export interface Book {
  _id: string;
  name: string;
  /** Its name under docs/, by which the other book links to it. */
  file: string;
  markdown: string;
}

interface Section {
  heading: string;
  tokens: Token[];
}

/** Foundry's JOURNAL_ENTRY_PAGE_FORMATS.HTML. */
const HTML = 1;

function plainText(token: Token): string {
  if ("tokens" in token && token.tokens) return token.tokens.map(plainText).join("");
  return "text" in token ? String(token.text) : "";
}

/** As GitHub makes them. */
function anchorOf(heading: Token): string {
  return plainText(heading)
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");
}

/** One for each `##` heading. Whatever comes before the first opens the first. */
function sectionsOf({ file, markdown }: Book): Section[] {
  const sections: Section[] = [];
  const preface: Token[] = [];
  for (const token of new Marked().lexer(markdown)) {
    if (token.type === "heading" && token.depth === 2) {
      sections.push({ heading: plainText(token), tokens: preface.splice(0) });
    }
    (sections.at(-1)?.tokens ?? preface).push(token);
  }
  if (!sections.length) throw new Error(`${file} has no "##" heading.`);
  return sections;
}

/** The UUID for each "file" and "file#anchor". */
function targetsOf(book: Book): [string, string][] {
  const journal = uuidOf("manual", "JournalEntry", book._id);
  const anchors = sectionsOf(book).flatMap(({ heading, tokens }) =>
    tokens
      .filter((token) => token.type === "heading")
      .map((token): [string, string] => [
        `${book.file}#${anchorOf(token)}`,
        `${journal}.JournalEntryPage.${pageId(heading)}`,
      ]),
  );
  // Reversed, so that the first of two like headings wins in a Map.
  return [[book.file, journal], ...anchors.reverse()];
}

function rendererFor({ file }: Book, targets: Map<string, string>): Marked {
  return new Marked({
    renderer: {
      image: () => "",
      // Foundry shows the page's name as its first-level heading.
      heading({ depth, tokens }) {
        return depth > 2 ? `<h${depth - 1}>${this.parser.parseInline(tokens)}</h${depth - 1}>\n` : "";
      },
      link({ href, tokens }) {
        if (/^https?:/.test(href)) return false;
        const label = this.parser.parseInline(tokens);
        const target = href.replace(/^\.\//, "").replace(/^#/, `${file}#`);
        if (!targets.has(target.replace(/#.*/, ""))) return label;
        if (!targets.has(target)) throw new Error(`${file} links to ${href}, which does not exist.`);
        // A content link is found within one text node, so its label holds no markup.
        return `@UUID[${targets.get(target)}]{${label.replace(/<[^>]+>/g, "")}}`;
      },
    },
  });
}

function journalOf(book: Book, index: number, targets: Map<string, string>): JournalDoc {
  const renderer = rendererFor(book, targets);
  const pages = sectionsOf(book).map(({ heading, tokens }, n): PageDoc => ({
    _id: pageId(heading),
    name: heading,
    type: "text",
    sort: sortOf(n),
    title: { show: true, level: 1 },
    text: { format: HTML, content: renderer.parser(tokens).replaceAll("<p></p>", "").trim() },
  }));
  return { _id: book._id, name: book.name, sort: sortOf(index), pages };
}

export function manualPack(books: Book[]): Pack<JournalDoc> {
  const targets = new Map(books.flatMap(targetsOf));
  return { folders: [], documents: books.map((book, index) => journalOf(book, index, targets)) };
}
