use turbosnake_cc::Trap;

use super::*;
use crate::apps::debugger::testing::timeline;
use crate::apps::debugger::timeline::Timeline;

/// The variables of a program that waits in `getch`.
fn sheet_of(source: &str, width: usize) -> (Timeline, Sheet) {
    let mut timeline = timeline(&format!("#include <conio.h>\n#include <alloc.h>\n{source}"));
    while timeline.advance(&Trap::default(), u64::MAX).is_some() {}
    let reader = Reader { timeline: &timeline, before: None };
    let frame = timeline.machine().frames().next();
    let subscripts = &Subscripts::of(timeline.symbols());
    let sheet = Variables { reader, subscripts, frame, focus: None, width }.sheet();
    (timeline, sheet)
}

#[track_caller]
fn assert_shows(source: &str, expected: &str) {
    let rows = sheet_of(source, 56).1.rows;
    let shown = Vec::from_iter(
        rows.iter().map(|row| row.to_string().trim_end_matches([' ', '─']).to_owned()),
    );
    assert!(shown.join("\n").contains(expected), "\n{}", shown.join("\n"));
}

#[test]
fn a_value_is_shown_as_its_type_has_it() {
    assert_shows(
        "enum Way { UP, DOWN }; struct Flags { int low : 3; unsigned high : 9; };
        void main() { enum Way way = DOWN; char c = 'x'; float f = 0.1; long unset; void (*go)() = main;
        struct Flags flags; char *text = \"a\\n\\x82\"; flags.low = -2; flags.high = 300;
        getch(); unset = way + c + f; go(text); }",
        "Way way = DOWN      char c = 'x'        float f = 0.1
long unset = ?      void (*go)() = main
struct Flags flags  low = -2  high = 300",
    );
}

#[test]
fn a_long_double_is_shown_with_its_own_range_and_digits() {
    assert_shows(
        "void main() { long double big = 1e400L, third = 1; third /= 3; getch(); big += third; }",
        "long double big = 1.0e400\nlong double third = 0.33333333333333333334",
    );
}

#[test]
fn only_the_variables_in_scope_are_shown() {
    assert_shows(
        "void main() { int a = 1; { int gone = 2; a += gone; } { int a = 7; static s = 4; getch(); a = s; } }",
        "In main\nint a = 7           int s = 4",
    );
}

#[test]
fn an_array_has_its_indexes_and_pointers_under_it() {
    assert_shows(
        "void main() { int a[4], i = 1, j = 1, k = -1, n = 0, *p = a + 3; a[i] = 5; a[j + 1] = 6;
        getch(); a[k] = a[i * n] + *p; }",
        "int a[4]\n    0  1  2  3\n    ?  5  6  ?\n       ▲i,j  ▲p\n  k = -1 is before the start",
    );
}

#[test]
fn a_pointer_parameter_shows_the_callers_array() {
    assert_shows(
        "void f(int *a, int i) { getch(); a[i] = 0; } void main() { int all[3] = { 7, 8, 9 }; f(all + 1, 1); }",
        "► main:all[1]\n    0  1\n    8  9\n       ▲i",
    );
}

#[test]
fn a_block_of_the_heap_is_an_array_and_a_freed_one_says_so() {
    let source =
        "void main() { long *a = malloc(12), *b = malloc(4); a[1] = 70000L; free(b); getch(); }";
    assert_shows(source, "       0     1     2\n       ? 70000     ?\nlong *b = 0x");
    assert_shows(source, " ► freed");
}

#[test]
fn a_grid_marks_its_row_and_its_column() {
    assert_shows(
        "char g[2][3]; void main() { int y = 1, x = 2; g[y][x] = '#'; getch(); }",
        "     0  1  2\n  0 \\0 \\0 \\0\n  1 \\0 \\0  #◄y\n           ▲x",
    );
}

#[test]
fn a_ring_of_nodes_is_drawn_once_and_wraps() {
    let source = "struct N { int v; struct N *next; } *head;
        void main() { struct N *last = 0, *n; int i;
        for (i = 0; i < 6; i++) { n = malloc(sizeof *n); n->v = i; n->next = head; head = n; if (!last) last = n; }
        last->next = head; getch(); }";
    let rows =
        Vec::from_iter(sheet_of(source, 56).1.rows.iter().map(ToString::to_string)).join("\n");
    assert_eq!((rows.matches("│v ").count(), rows.matches("┼─►").count()), (6, 5), "\n{rows}");
    assert!(rows.contains("\n─►│v ") && rows.contains("│next 0x"), "\n{rows}");
}

#[test]
fn a_binary_tree_is_drawn_from_the_top() {
    assert_shows(
        "class T { public: int key; T *left, *right; T(int k, T *l, T *r) { key = k; left = l; right = r; } };
        void main() { T *root = new T(5, new T(3, 0, 0), new T(8, 0, 0)); getch(); delete root; }",
        "   ▼root\n ┌─5─┐\n ▼   ▼\n·3· ·8·",
    );
}

#[test]
fn a_variable_length_array_and_a_reference_show_their_values() {
    assert_shows(
        "void main() { int n = 2; int a[n]; a[0] = 4; getch(); }",
        "int a[2]\n    0  1\n    4  ?",
    );
    assert_shows(
        "class C {}; void f(int &r) { getch(); r++; } void main() { int x = 3; f(x); }",
        "r = 3",
    );
}

#[test]
fn wild_and_huge_data_fit_the_pane_at_any_width() {
    let source = "struct N { struct N *left, *right; char name[300]; } *wild = (struct N *)1, loop;
        struct { long a[3][900]; struct N nodes[9]; void far *p; } big; union { float f; char c[4]; } u;
        void main() { struct N *p = &loop, **pp = &p; loop.left = loop.right = p; big.p = (void far *)-1L;
        u.f = 1; getch(); wild = *pp; }";
    for width in [0, 1, 20, 62] {
        let sheet = sheet_of(source, width).1;
        assert!((10..200).contains(&sheet.rows.len()), "{} rows", sheet.rows.len());
        assert!(sheet.items.iter().all(|item| item.columns.end <= sheet.rows[item.row].0.len()));
    }
}

#[test]
fn a_node_that_nothing_leads_to_is_shown_as_lost() {
    let source = "struct N { int v; struct N *next; }; void *kept;
        struct N *make(int v) { struct N *n = malloc(sizeof *n); n->v = v; n->next = 0; return n; }
        void main() { struct N *head = make(1); kept = make(2); head->next = make(3);
        free(make(4)); head->next = make(5); getch(); }";
    assert_shows(source, "no variable leads there: 1\n┌0x");
    assert_shows(source, "┐\n│v 3      │\n│next NULL│");
}

#[test]
fn arrays_within_elements_and_behind_pointers_are_shown() {
    let source = "struct { int roll, marks[2]; } s[2] = { { 1, { 7, 8 } } }; char *names[] = { \"ann\", \"bo\" };
        void main() { int **g = malloc(4); g[0] = calloc(2, 2); g[1] = 0; g[0][1] = s[0].roll + !names; getch(); }";
    assert_shows(source, "      roll  1  0\n  marks[0]  7  0\n  marks[1]  8  0");
    assert_shows(source, "\"ann\"  \"bo\"");
    assert_shows(source, "\n      0  1\n      0  1\n");
}

#[test]
fn a_pointer_to_a_base_shows_the_object_that_is_there() {
    let source = "class Shape { public: virtual int area() { return 0; } };
        class Square : public Shape { int side; public: Square() { side = 3; } int area() { return side; } };
        class A { public: int id; }; class B : public A { int x, y; };
        void main() { Shape *p = new Square; A *a = new B; a->id = p->area(); getch(); }";
    assert_shows(source, " ► Square    side = 3");
    assert_shows(source, " id = 3");
}

#[test]
fn an_array_is_drawn_once_with_the_indexes_of_the_pointers_into_it() {
    assert_shows(
        "int a[4]; void main() { int *p = a + 1, i = 2; getch(); p[i] = 0; }",
        "int i = 2\nGlobals\nint a[4]\n    0  1  2  3\n    0  0  0  0\n       ▲p    ▲i",
    );
}

#[test]
fn rows_of_a_variable_length_are_cells_and_a_reference_has_its_sign() {
    let grid = "main() { int n = 3, grid[2][n]; grid[1][2] = 77; getch(); }";
    assert_shows(grid, "int grid[2][3]");
    assert_shows(grid, "77");
    let reference =
        "class A {}; void f(int &r, int v) { getch(); } void main() { int a = 4; f(a, a); }";
    assert_shows(reference, "int &r = 4");
    assert_shows(reference, "int v = 4");
}

#[test]
fn a_lost_subtree_is_drawn_as_a_tree() {
    let source = "struct T { int key; struct T *left, *right; } *root;
        struct T *node(int key, struct T *left, struct T *right) {
            struct T *new = malloc(sizeof *new);
            new->key = key; new->left = left; new->right = right;
            return new;
        }
        main() { root = node(8, node(4, node(2, 0, 0), node(6, 0, 0)), 0); root->left = 0; getch(); }";
    assert_shows(source, "no variable leads there: 3");
    assert_shows(source, "─4─");
}

/// `body` is that of `main` in a program of standard C++.
#[track_caller]
fn assert_standard_shows(body: &str, expected: &str) {
    let source = format!(
        "#include <bits/stdc++.h>\nusing namespace std;
        class Node {{ public: int key; unique_ptr<Node> next; }};
        int main() {{ {body} getch(); }}"
    );
    assert_shows(&source, expected);
}

#[test]
fn a_string_is_its_text_and_has_cells_if_it_is_indexed() {
    assert_standard_shows(
        r#"string name = "longer than fifteen", word = "ab"; int i = 1; word[i] = 'x';"#,
        "string name = \"longer than fifteen\"\nstring word = \"ax\"\n    0  1\n    a  x\n       ▲i",
    );
}

#[test]
fn a_container_is_a_row_of_cells() {
    assert_standard_shows(
        r#"vector<string> v{"a", "b"}; deque<int> d{2}; d.push_front(1); stack<int> none;
        map<string, int> ages{{"Bo", 7}, {"Al", 9}}; auto found = ages.find("Bo");"#,
        r#"vector<string> v  size 2
     0   1
   "a" "b"
deque<int> d  size 2
    0  1
    1  2
stack<int> none  empty
map<string, int> ages  size 2
            0    1
   first "Al" "Bo"
  second    9    7
iterator found = ► {"Bo", 7}"#,
    );
}

#[test]
fn a_vector_of_bools_is_a_row_too() {
    assert_standard_shows(
        "vector<bool> v{true, false};",
        "vector<bool> v  size 2\n       0     1\n    true false",
    );
}

#[test]
fn vectors_of_vectors_are_a_grid_with_rows_of_their_own_lengths() {
    assert_standard_shows(
        "vector<vector<int>> g{{1}, {2, 3, 4}}; int y = 1, x = 2; g[y][x]++;",
        "     0  1  2\n  0  1\n  1  2  3  5◄y\n           ▲x",
    );
}

#[test]
fn nodes_that_smart_pointers_link_are_boxes() {
    assert_standard_shows(
        "auto head = make_unique<Node>(); head->next.reset(new Node{5});",
        "│key 0   │  │key 5    │\n│next •──┼─►│next NULL│",
    );
}

#[test]
fn a_stream_is_its_state() {
    assert_standard_shows(r#"ifstream file("none");"#, "ifstream file = fail");
}
