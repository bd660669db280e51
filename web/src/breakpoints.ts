// The editor's line numbers. A click on one sets a breakpoint, which moves with its line.

import {
  type EditorState,
  type Extension,
  RangeSet,
  StateEffect,
  StateField,
} from "@codemirror/state";
import {
  type EditorView,
  GutterMarker,
  gutterLineClass,
  keymap,
  lineNumbers,
} from "@codemirror/view";

const marker = new (class extends GutterMarker {
  override elementClass = "breakpoint";
})();

/** Its value is the start of a line. */
const toggle = StateEffect.define<number>();

const markers = StateField.define<RangeSet<GutterMarker>>({
  create: () => RangeSet.empty,
  update(old, { changes, effects, newDoc }) {
    const starts = new Set(positions(old.map(changes)).map((at) => newDoc.lineAt(at).from));
    for (const effect of effects) {
      if (effect.is(toggle) && !starts.delete(effect.value)) starts.add(effect.value);
    }
    return RangeSet.of(
      [...starts].map((start) => marker.range(start)),
      true,
    );
  },
  provide: (field) => gutterLineClass.from(field),
});

function positions(set: RangeSet<GutterMarker>): number[] {
  const all = [];
  for (const cursor = set.iter(); cursor.value; cursor.next()) all.push(cursor.from);
  return all;
}

function toggleAt(view: EditorView, position: number): boolean {
  view.dispatch({ effects: toggle.of(view.state.doc.lineAt(position).from) });
  return true;
}

export const breakpoints: Extension = [
  markers,
  lineNumbers({ domEventHandlers: { mousedown: (view, line) => toggleAt(view, line.from) } }),
  keymap.of([{ key: "Ctrl-F8", run: (view) => toggleAt(view, view.state.selection.main.head) }]),
];

export function breakpointLines(state: EditorState): number[] {
  return positions(state.field(markers)).map((at) => state.doc.lineAt(at).number);
}
