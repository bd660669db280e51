use std::path::Path;

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::apps::debugger;
use crate::disk::RamDisk;
use crate::golden;
use crate::testing::for_all;

const AVERAGE: &str = "#include <stdio.h>\n#include <conio.h>\n\n/* The mean of three marks. */\nvoid main()\n{\n\
    \tint i, marks[3], sum = 0;\n\tclrscr();\n\tfor (i = 0; i < 3; i++) {\n\t\tscanf(\"%d\", &marks[i]);\n\
    \t\tsum += marks[i];\n\t}\n\tprintf(\"Mean: %.1f%c\", sum / 3.0, '\\n');\n}\n";

struct Desk {
    editor: Editor,
    files: Arc<dyn FileSystem>,
    screen: Screen,
}

/// Text is typed. `‹Ctrl+S›` is a chord, `‹›` a pause, and `‹Click 3 4›` names a cell.
fn script(keys: &str) -> String {
    let mut acts = Vec::new();
    for (index, part) in keys.split(['‹', '›']).enumerate() {
        let words = Vec::from_iter(part.split(' '));
        match words[..] {
            _ if index % 2 == 0 => {
                acts.extend(part.chars().map(|ch| crate::Key::from(ch).to_string()))
            }
            [""] => acts.extend(vec!["Release Alt".to_owned(); 50]),
            [verb, column, row] => {
                let [column, row] = [column, row].map(|number| number.parse::<usize>().unwrap());
                acts.push(format!("Move {} {}", column * 9, row * 16));
                if verb == "Click" {
                    acts.extend(["Release LeftButton".into(), "Hold LeftButton".into()]);
                }
            }
            _ => {
                let mut held = Vec::from_iter(part.split('+'));
                let key = held.pop().unwrap().to_lowercase();
                acts.extend(held.iter().map(|modifier| format!("Hold {modifier}")));
                acts.push(if key.len() == 1 { part.to_lowercase() } else { key });
                acts.extend(held.iter().map(|modifier| format!("Release {modifier}")));
            }
        }
    }
    // A drag past the edge would scroll for ever.
    acts.push("Release LeftButton".into());
    (1..).zip(acts).map(|(step, act)| format!("{} {act}\n", step * 10)).collect()
}

impl Desk {
    /// The first of `files` is opened.
    fn new(files: &[(&str, &[u8])]) -> Self {
        let disk = RamDisk::default();
        disk.create_folders(Path::new("/labs")).unwrap();
        for (name, bytes) in files {
            disk.add(&Path::new("/labs").join(name), bytes.to_vec()).unwrap();
        }
        let mut desk = Self::on(Arc::new(disk));
        if let Some((name, _)) = files.first() {
            desk.editor.open_program(&[Path::new("/labs").join(name)]).unwrap();
        }
        desk
    }

    fn with(source: &str) -> Self {
        Self::new(&[("LAB1.C", source.as_bytes())])
    }

    fn on(files: Arc<dyn FileSystem>) -> Self {
        let mut editor = Editor::new(Setup {
            files: Arc::clone(&files),
            folder: "/labs".into(),
            reading: Reading::default(),
            target: Target::default(),
            arguments: Vec::new(),
            user: User::Script,
        });
        editor.recovery =
            Some(Recovery::new(Arc::clone(&files), "/unsaved".into(), Worker::default()));
        Self { editor, files, screen: Screen::new(Screen::DOS_SIZE) }
    }

    #[track_caller]
    fn press(&mut self, keys: &str) -> Option<Request> {
        let mut con = Console::headless(script(keys).parse().unwrap(), 1);
        let request = self.editor.show(&mut con);
        self.screen = con.screen().clone();
        request.inspect_err(|stop| assert_eq!(*stop, Stop::WaitingForKey)).ok()
    }

    #[track_caller]
    fn shows(&self, text: &str) {
        assert!(self.screen.text().contains(text), "no {text:?} in\n{}", self.screen.text());
    }

    fn text(&self) -> String {
        let buffer = &self.editor.document().area.buffer;
        buffer.text_in(Position::default()..buffer.end())
    }

    fn file(&self, name: &str) -> Vec<u8> {
        self.files.read(&Path::new("/labs").join(name)).unwrap()
    }

    fn put(&self, name: &str, bytes: &[u8]) {
        self.files.replace(&Path::new("/labs").join(name), bytes).unwrap();
    }

    fn message_lines(&self) -> Vec<usize> {
        self.editor
            .messages
            .shown()
            .iter()
            .filter_map(|message| Some(message.line()? + 1))
            .collect()
    }

    /// The names of the files that Ctrl+F9 would run.
    #[track_caller]
    fn run(&mut self, keys: &str) -> Vec<String> {
        let Some(Request::Run(program)) = self.press(&format!("{keys}‹Ctrl+F9›")) else {
            panic!("{}", self.screen.text())
        };
        program.sources.paths().map(document::file_name).collect()
    }
}

#[test]
fn the_keys_of_today_and_those_of_turbo_c_both_edit() {
    for (keys, expected) in [
        ("‹Ctrl+Shift+Right›x", "x two\nthree"),
        ("‹Shift+End›‹Ctrl+C›‹Down›‹Ctrl+V›", "one two\nthreeone two"),
        ("‹Shift+End›‹Ctrl+Ins›‹Down›‹Shift+Ins›", "one two\nthreeone two"),
        ("‹Shift+Right›‹Shift+Del›‹End›‹Shift+Ins›", "ne twoo\nthree"),
        ("‹Ctrl+X›", "three"),
        ("‹Ctrl+A›привет 你好", "привет 你好"),
        ("a b‹Ctrl+Z›‹Alt+Backspace›‹Ctrl+Y›", "a one two\nthree"),
        ("‹Ins›ON", "ONe two\nthree"),
        ("‹End›‹Ctrl+Backspace›‹Del›", "one three"),
        ("‹Ctrl+K›b‹Ctrl+Right›‹Ctrl+K›k‹Ctrl+End›‹Ctrl+K›‹Ctrl+C›", "one two\nthreeone"),
        ("‹Ctrl+G›2\n>", "one two\n>three"),
        ("‹Ctrl+F›E\n‹Ctrl+L›!", "one two\nthr!e"),
        ("‹Ctrl+Q›ae\tEE\nyn‹Esc›", "onEE two\nthree"),
        ("‹Ctrl+R›e\t3‹Alt+A›", "on3 two\nthr33"),
        ("‹F10›ea-", "-"),
        ("‹Click 9 2›‹Move 7 3›-", "one -ree"),
        ("‹Click 10 2›‹Click 10 2›2", "one 2\nthree"),
    ] {
        let mut desk = Desk::with("one two\nthree");
        desk.press(keys);
        assert_eq!(desk.text(), expected, "{keys}");
    }
}

#[test]
fn a_file_keeps_every_byte_that_was_not_edited() {
    let cases: [(&[u8], &[u8]); 4] = [
        (b"a\r\n\tb\nc \r\x1A", b"x\r\na\r\n\tb\nc \r\x1A"),
        (b"\xEF\xBB\xBFa\xFF\n", b"\xEF\xBB\xBFx\na\xFF\n"),
        (b"\xFF\xFEa\0\r\0\n\0", b"\xFF\xFEx\0\r\0\n\0a\0\r\0\n\0"),
        (b"\"\xC9\xCD\xBB\"\r\n", b"x\r\n\"\xC9\xCD\xBB\"\r\n"),
    ];
    for (before, after) in cases {
        let mut desk = Desk::new(&[("A.C", before)]);
        desk.press("x\n‹F2›");
        assert_eq!(desk.file("A.C"), after);
    }
}

#[test]
fn a_character_that_the_encoding_lacks_is_never_dropped() {
    let russian = b"// \x8F\xE0\xA8\xA2\xA5\xE2 \xAC\xA8\xE0";
    let mut desk = Desk::new(&[("A.C", russian)]);
    desk.press("‹End›я‹F2›");
    assert_eq!(desk.file("A.C"), [&russian[..], b"\xEF"].concat());
    desk.press("中‹F2›");
    desk.shows("CP866, which lacks the \"中\" in line 1");
    assert_eq!(desk.file("A.C").len(), russian.len() + 1);
    desk.press("‹F2›\n");
    assert_eq!(desk.file("A.C"), "\u{FEFF}// Привет миря中".as_bytes());
}

#[test]
fn a_file_that_changed_on_disk_is_followed_or_asked_about() {
    let mut desk = Desk::with("first");
    desk.put("LAB1.C", b"second");
    desk.press("my ");
    assert_eq!(desk.text(), "my second");
    desk.put("LAB1.C", b"theirs");
    desk.press("‹F2›‹Esc›‹F2›l");
    assert_eq!((desk.text(), desk.file("LAB1.C")), ("theirs".into(), b"theirs".into()));
    desk.put("LAB1.C", b"theirs");
    desk.press("‹Ctrl+Z›");
    desk.put("LAB1.C", b"theirs again");
    desk.press("‹F2›o");
    assert_eq!(desk.file("LAB1.C"), b"my second");
}

#[test]
fn a_new_file_is_named_when_it_is_saved_and_overwrites_nothing_unasked() {
    let mut desk = Desk::new(&[("OLD.CPP", b"old")]);
    desk.press("‹Alt+F3›new‹F2›old\n\n");
    assert_eq!(desk.file("OLD.CPP"), b"old");
    assert!(desk.press("‹Alt+X›c").is_none());
    assert!(matches!(desk.press("‹Alt+X›yA\n"), Some(Request::Quit)));
    assert_eq!(desk.file("A.CPP"), b"new");
}

#[test]
fn a_file_that_cannot_be_saved_stays_open() {
    let mut desk = Desk::with("old");
    assert!(desk.press("new ‹Alt+F›aLAB1.C/A.C\n").is_none());
    desk.shows("Not Saved");
    assert!(desk.editor.document().is_modified());
}

#[test]
fn after_a_recovery_typing_goes_on_at_the_change() {
    let mut desk = Desk::with("one\ntwo\nthree\n");
    desk.press("‹Down›‹End› and a");
    let mut next = Desk::on(desk.files.clone());
    next.press("r half");
    assert_eq!(next.text(), "one\ntwo and a half\nthree\n");
}

#[test]
fn unsaved_text_is_offered_at_the_next_start() {
    let mut desk = Desk::with("a\r\nb\n");
    desk.press("x‹Ctrl+N›new");
    desk.put("LAB1.C", b"changed meanwhile");
    Desk::on(desk.files.clone()).press("l");
    let mut next = Desk::on(desk.files.clone());
    next.press("r");
    assert_eq!((next.editor.document().name(), next.text()), ("NONAME00.CPP".into(), "new".into()));
    next.press("‹F6›‹F2›");
    next.shows("Another program has changed LAB1.C");
    assert!(matches!(next.press("‹F2›o‹Alt+X›n"), Some(Request::Quit)));
    assert_eq!(next.file("LAB1.C"), b"xa\r\nb\n");
    assert!(
        desk.files
            .entries(Path::new("/unsaved"))
            .unwrap()
            .iter()
            .all(|name| Path::new(name).extension() == Some("lock".as_ref()))
    );
}

#[test]
fn mistakes_are_listed_while_typing_but_not_for_the_line_in_hand() {
    let mut desk = Desk::new(&[]);
    for (keys, lines) in [
        ("int main()\n{\nint n‹›", &[][..]),
        (" = 1;\nn = m‹›", &[]),
        (";\n‹›", &[]),
        ("return‹›", &[4]),
        (" n;\n}‹Up›‹Up›‹Home›\n‹›", &[5]),
        ("‹End›‹Left›‹Backspace›2‹›", &[]),
    ] {
        desk.press(keys);
        assert_eq!(desk.message_lines(), lines, "{keys}\n{}", desk.screen.text());
    }
}

#[test]
fn compiling_leads_to_the_error_and_one_key_applies_its_fix() {
    let mut desk = Desk::with(&AVERAGE.replace("clrscr();", "clrscr()"));
    assert!(desk.press("‹Ctrl+F9› \n").is_none());
    assert_eq!(desk.editor.document().area.buffer.cursor().line, 7);
    assert_eq!(desk.run("‹Ctrl+E›"), ["LAB1.C"]);
    assert_eq!(desk.text(), AVERAGE);
}

#[test]
fn the_program_is_the_source_at_hand_with_unsaved_headers_or_the_project() {
    let mut desk = Desk::new(&[
        ("MAIN.C", b"#include \"n.h\"\nint main() { return N; }"),
        ("TWO.C", b"int two(void) { return 2; }"),
        ("OTHER.C", b"int main() { return 0; }"),
    ]);
    assert_eq!(desk.run("‹F3›N.H\n#define N 1"), ["MAIN.C", "N.H"]);
    assert!(!desk.files.exists(Path::new("/labs/N.H")));
    assert_eq!(desk.run("‹Alt+1›‹Alt+P›a‹F3›two\n‹Alt+P›a"), ["MAIN.C", "TWO.C", "N.H"]);
    assert_eq!(desk.run("‹F3›other.c\n"), ["OTHER.C"]);
}

#[test]
fn breakpoints_follow_their_lines_into_the_debugger_and_back() {
    let mut desk = Desk::with(AVERAGE);
    let request = desk.press("‹Ctrl+G›11\n‹Ctrl+F8›‹Ctrl+F7›\n‹Ctrl+Home›\n\n‹Ctrl+F9›");
    let Some(Request::Debug(program, debugger::Start::Breakpoint, mut notes)) = request else {
        panic!()
    };
    let name = program.sources.files()[0].name.clone();
    assert_eq!(notes.breakpoints, [(name.clone(), 13)].into());
    assert_eq!(notes.watches, ["sum"]);
    notes.breakpoints = [(name.clone(), 10)].into();
    notes.left_at = Some((name, 15));
    desk.editor.after_debugging(&program.sources, notes);
    assert_eq!(desk.editor.document().breakpoints, [9].into());
    assert_eq!(desk.editor.document().area.buffer.cursor().line, 14);
}

#[test]
fn no_keys_make_it_panic_or_leave_the_cursor_outside_the_text() {
    let keys = "a|中|я|\t|\n|{|}| |‹Left›|‹Shift+Right›|‹Shift+Up›|‹Down›|‹Ctrl+End›|‹Home›|‹PgDn›|‹Del›|‹Backspace›|\
        ‹Ctrl+Z›|‹Ctrl+Y›|‹Ctrl+X›|‹Ctrl+V›|‹Ctrl+A›|‹Shift+Tab›|‹Ins›|‹Ctrl+K›b|‹Ctrl+K›k|‹Ctrl+K›v|‹Ctrl+K›y|\
        ‹Ctrl+R›|‹Ctrl+L›|‹Ctrl+E›|‹Alt+F8›|‹F2›|‹F3›|‹F5›|‹F6›|‹F10›|‹Ctrl+N›|‹Alt+F3›|‹Alt+0›|‹Esc›|‹Ctrl+F8›|\
        ‹Click 6 3›|‹Click 79 9›|‹Click 9 18›|‹Move 0 0›|‹Move 200 90›";
    for_all(150, prop::collection::vec(select(Vec::from_iter(keys.split('|'))), 0..40), |keys| {
        let mut desk = Desk::with("main() {\n\t中 = я\n}");
        desk.press(&keys.concat());
        let buffer = &desk.editor.document().area.buffer;
        for end in [buffer.selection().anchor, buffer.cursor()] {
            assert_eq!(buffer.nearest(end), end);
        }
    });
}

#[test]
fn each_screen_looks_as_its_golden_image() {
    let broken = AVERAGE.replace("clrscr();", "clrscr()").replace("&marks", "marks");
    let screens = [
        ("empty", "", "‹Alt+F3›"),
        ("text", AVERAGE, "‹Ctrl+G›11\n‹Ctrl+F8›‹Up›‹Ctrl+Shift+Right›‹›"),
        ("files", AVERAGE, "‹Ctrl+N›// Привет, 你好‹F5›"),
        ("menu", AVERAGE, "‹Alt+E›‹Down›‹Down›"),
        ("compiling", &broken, "‹Alt+F9›"),
        ("messages", &broken, "‹Alt+F9› "),
        ("open", AVERAGE, "‹F3›‹Down›"),
        ("replace", AVERAGE, "‹Ctrl+R›sum\ttotal‹Alt+W›"),
        ("model", AVERAGE, "‹Alt+O›m‹Down›"),
        ("quit", AVERAGE, " ‹Alt+X›"),
        ("help", AVERAGE, "‹F1›"),
        ("index", AVERAGE, "‹Shift+F1›get"),
        ("topic", AVERAGE, "‹Ctrl+G›10\n‹End›‹Ctrl+F1›"),
    ];
    let mut faults = Vec::new();
    let mut check = |name: &str, desk: &Desk| {
        faults.extend(golden::check(&desk.screen, format!("tests/golden/editor-{name}.png")).err());
    };
    for (name, source, keys) in screens {
        let mut desk = Desk::with(source);
        desk.press(keys);
        check(name, &desk);
    }
    let mut desk = Desk::with(AVERAGE);
    let Some(Request::Run(program)) = desk.press("‹Ctrl+F9›") else { panic!() };
    let mut con = Console::builder().headless();
    con.printf("70 80 95\nMean: 81.7\n");
    desk.editor.after_run(LastRun {
        sources: program.sources,
        screen: con.screen().clone(),
        was_seen: false,
        ending: "Ended",
        printed: con.screen().text().trim_end().into(),
        picture: None,
        messages: Vec::new(),
    });
    for (name, keys) in [("user-screen", ""), ("output", "‹Alt+F5›‹PgUp›‹Shift+Home›")]
    {
        desk.press(keys);
        check(name, &desk);
    }
    desk.press("‹Esc› ");
    let mut next = Desk::on(desk.files.clone());
    next.editor.size = (100, 32);
    next.press("");
    check("recovery", &next);
    assert!(faults.is_empty(), "{faults:#?}");
}
