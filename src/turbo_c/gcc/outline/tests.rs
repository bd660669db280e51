use super::*;

#[test]
fn names_are_sorted_into_their_scopes() {
    let draft = Draft::new(
        "#define SIZE 3
         extern int errno; int getch(void); struct date today;
         int y1 = 2, index[SIZE] = {1, 2}, (*handler)(int key);
         typedef struct node { int time; struct node *next; } Node, *Link;
         enum { RED, GREEN = 2 };
         std::map<int, int> table;
         old(a, b) int a; char b; { int local; }
         class Game : public Base { public: Game() : lives(3), won(0) {} void draw(); };
         void Game::step() const {}
         bool operator<(Node a, Node b) { return a.time < b.time; }
         void gotoxy(int x, int y) {}",
    );
    let mut names = Names::default();
    outline(&draft, &mut names);
    let listed = |set: &BTreeSet<&str>| Vec::from_iter(set.iter().copied()).join(" ");
    assert_eq!(
        listed(&names.globals),
        "GREEN Link Node RED gotoxy handler index old table today y1"
    );
    assert_eq!(listed(&names.tags), "Game node");
    assert_eq!(listed(&names.members), "Game draw next step time");
    assert_eq!(listed(&names.functions), "Game gotoxy old step");
}

#[test]
fn a_file_may_start_with_a_parenthesis_that_never_closes() {
    let mut names = Names::default();
    outline(&Draft::new("( int a;"), &mut names);
    assert!(names.functions.is_empty());
}
