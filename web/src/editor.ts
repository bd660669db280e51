import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  redo,
  undo,
} from "@codemirror/commands";
import {
  HighlightStyle,
  StreamLanguage,
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { cpp } from "@codemirror/legacy-modes/mode/clike";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import { EditorState, type Extension, type Text, Transaction } from "@codemirror/state";
import { EditorView, drawSelection, highlightActiveLine, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";

import { breakpointLines, breakpoints } from "./breakpoints";
import { button, el } from "./dom";
import type { Message, Span } from "./protocol";

/** What a phone's keyboard hides, the most common first. */
const SYMBOLS = [...";(){}\"=%&<>#\\,+-*/[]'!|_:.?^~"];

const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.typeName, tags.atom, tags.bool], color: "#fff", fontWeight: "600" },
  { tag: [tags.string, tags.number, tags.character], color: "#5ff" },
  { tag: tags.meta, color: "#5f5" },
  { tag: tags.comment, color: "#b8b8c8" },
]);

export const isCode = (path: string): boolean => /\.(c|cpp|cc|cxx|c\+\+|h|hpp|hh)$/i.test(path);

export interface EditorOwner {
  typed(path: string, text: string): void;
  /** The cursor has moved. */
  moved(): void;
}

/** CodeMirror, with a state and an undo history for each file. */
export class Editor {
  readonly element = el("div", { class: "editor" });
  readonly symbols = el("div", { class: "symbols", role: "toolbar", "aria-label": "Symbols" });
  private readonly view = new EditorView({ parent: this.element });
  private readonly states = new Map<string, EditorState>();
  private path: string | undefined;

  constructor(private readonly owner: EditorOwner) {
    const insert = (text: string) => () => {
      const change = this.view.state.replaceSelection(text);
      this.view.dispatch(change, { userEvent: "input.type", scrollIntoView: true });
    };
    this.symbols.append(
      ...SYMBOLS.map((symbol) => button(symbol, insert(symbol))),
      button("Tab", insert("    ")),
      button("Undo", () => undo(this.view)),
      button("Redo", () => redo(this.view)),
    );
    // Messages and a phone's keyboard take room from it.
    new ResizeObserver(() => {
      if (this.view.hasFocus) this.view.dispatch({ scrollIntoView: true });
    }).observe(this.element);
    // The phone's keyboard stays up.
    this.symbols.addEventListener("mousedown", (event) => event.preventDefault());
  }

  /** Forgets the files at `paths`, or else all. */
  forget(paths = [...this.states.keys()]): void {
    for (const path of paths) this.states.delete(path);
    if (this.path !== undefined && paths.includes(this.path)) this.path = undefined;
  }

  /** Takes in another's change to the file on show, and keeps the cursor at its text. */
  update(path: string, text: string): void {
    if (path !== this.path) return this.forget([path]);
    const old = this.view.state.doc.toString();
    const shorter = Math.min(old.length, text.length);
    let [from, kept] = [0, 0];
    while (from < shorter && old[from] === text[from]) from++;
    while (from + kept < shorter && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
    const changes = { from, to: old.length - kept, insert: text.slice(from, text.length - kept) };
    const annotations = [Transaction.remote.of(true), Transaction.addToHistory.of(false)];
    this.view.dispatch({ changes, annotations });
  }

  /** `read` is called only for a file that it does not have yet. */
  show(path: string, read: () => string): void {
    if (path === this.path) return;
    const state =
      this.states.get(path) ??
      EditorState.create({ doc: read(), extensions: this.extensions(path) });
    this.states.set(path, state);
    this.path = path;
    this.view.setState(state);
    this.owner.moved();
  }

  focus(): void {
    this.view.focus();
  }

  breakpoints(): [string, number][] {
    return [...this.states].flatMap(([path, state]) =>
      breakpointLines(state).map((line): [string, number] => [path, line]),
    );
  }

  /** The name at the cursor, and then those of the calls that it is in, the innermost first. */
  namesAtCursor(): string[] {
    const { state } = this.view;
    const { head } = state.selection.main;
    const word = state.wordAt(head);
    const calls: string[] = [];
    const before = state.sliceDoc(Math.max(state.doc.lineAt(head).from, head - 200), head);
    for (const [token, name] of before.matchAll(/"(?:\\.|[^"])*"?|(\w*)\s*\(|\)/g)) {
      if (name !== undefined) calls.unshift(name);
      else if (token === ")") calls.shift();
    }
    return word ? [state.sliceDoc(word.from, word.to), ...calls] : calls;
  }

  mark(messages: Message[]): void {
    const { state } = this.view;
    const marks = messages.flatMap(({ place, isError, text }): Diagnostic[] => {
      if (!place || place.file !== this.path) return [];
      return [
        { ...rangeOf(state.doc, place), severity: isError ? "error" : "warning", message: text },
      ];
    });
    this.view.dispatch(setDiagnostics(state, marks));
  }

  goTo(place: Span): void {
    const anchor = rangeOf(this.view.state.doc, place).from;
    const effects = EditorView.scrollIntoView(anchor, { y: "center" });
    this.view.dispatch({ selection: { anchor }, effects });
  }

  replace(place: Span, insert: string): void {
    const { from, to } = rangeOf(this.view.state.doc, place);
    const selection = { anchor: from + insert.length };
    this.view.dispatch({ changes: { from, to, insert }, selection, scrollIntoView: true });
  }

  private extensions(path: string): Extension {
    return [
      isCode(path)
        ? [StreamLanguage.define(cpp), syntaxHighlighting(COLOURS), indentOnInput()]
        : [],
      breakpoints,
      history(),
      search({ top: true }),
      drawSelection(),
      highlightActiveLine(),
      bracketMatching(),
      indentUnit.of("    "),
      keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, indentWithTab]),
      EditorView.darkTheme.of(true),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({
        "aria-label": `${path}. Esc and then Tab leaves the editor.`,
      }),
      // A dropped file is opened, and not pasted.
      EditorView.domEventHandlers({ drop: (event) => event.dataTransfer?.types.includes("Files") }),
      EditorView.updateListener.of((update) => {
        if (update.transactions.length === 0) return;
        this.states.set(path, update.state);
        const isOwn = !update.transactions.some((it) => it.annotation(Transaction.remote));
        if (update.docChanged && isOwn) this.owner.typed(path, update.state.doc.toString());
        if (update.docChanged || update.selectionSet) this.owner.moved();
      }),
    ];
  }
}

function rangeOf(doc: Text, { line, column, width }: Span): { from: number; to: number } {
  const { from, text } = doc.line(Math.min(Math.max(line, 1), doc.lines));
  const after = (count: number) => from + [...text].slice(0, Math.max(count, 0)).join("").length;
  return { from: after(column - 1), to: after(column - 1 + width) };
}
