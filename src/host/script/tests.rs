use super::*;

fn spelled(script: &str) -> String {
    let script: KeyScript = script.parse().unwrap();
    let keys: Vec<_> = script.keys.iter().map(|(at, key)| format!("{at} {key}")).collect();
    keys.join("; ")
}

#[test]
fn untidy_lines_read_like_clean_ones() {
    let untidy = "# title\n\n 700\tLEFT \n500,enter\n600 , ctrl+PageUp # jump\n,\n500 A";
    assert_eq!(spelled("1 ↑\n2 \"←→\""), "1 Up; 2 Left; 12 Right");
    assert_eq!(spelled(untidy), "500 Enter; 500 A; 600 Ctrl+PgUp; 700 Left");
}

#[test]
fn punctuation_can_be_a_key() {
    assert_eq!(
        spelled("1 ,\n2,,\n3 #\n4 \"\n5 +\n6 Shift+=\n7 Alt++"),
        "1 ,; 2 ,; 3 #; 4 \"; 5 +; 6 +; 7 Alt+="
    );
}

#[test]
fn text_is_typed_a_key_every_10_ms() {
    assert_eq!(spelled("100 \"a \"#\"\n105 Up"), "100 a; 105 Up; 110 Space; 120 \"; 130 #");
}

#[test]
fn the_mouse_and_held_keys_are_spelled_like_keys_are() {
    let expected = "1 Move 3 4; 1 Hold LeftButton; 2 Hold ,; 3 Release Shift; 4 Up; 5 Alt+=; 6 ,; \
                    101 Release LeftButton";
    let typed = "1 Click 3 4 # go\n2 Hold ,\n3 Release Shift\n4 Up\n5 Alt++\n6 ,";
    let exported = "1,CLICK,3,4\n2,hold,,,\n3,release,shift,\n4,Up,,\n5,Alt++,,\n6,,,,";
    assert_eq!([spelled(typed), spelled(exported)], [expected; 2]);
    assert_eq!(spelled("1;Move;3;4\n;;;\n2;,;;\n3;;;;\n4 ;"), "1 Move 3 4; 2 ,; 3 ;; 4 ;");
}

#[test]
fn a_key_inside_a_text_is_played_with_a_warning() {
    let warnings = |text: &str| {
        let script: KeyScript = text.parse().unwrap();
        Vec::from_iter(script.warnings().iter().map(ToString::to_string))
    };
    assert_eq!(
        warnings("0 \"hello world from turbo c\"\n100 Enter"),
        ["line 2: warning: Enter at 100 ms falls inside the text of line 1, which is typed a key \
          every 10 ms until 230 ms; give it a later time"]
    );
    assert_eq!(warnings("0 \"one two\"\n30 \"abc\"").len(), 1);
    assert!(warnings("0 Up\n0 \"abc\"\n5 Click 1 1\n20 Enter\n20 \"de\"").is_empty());
}

#[test]
fn errors_name_the_line_and_the_cause() {
    for (line, cause) in [
        ("5 Upp", "unknown key \"Upp\""),
        ("5 F12", "unknown key \"F12\""),
        ("1.5 Up", "bad time \"1.5\""),
        ("-1 Up", "bad time \"-1\""),
        ("99999999999999999999999 Up", "the limit"),
        ("604800000 \"ab\"", "runs past the limit"),
        ("5", "no key"),
        ("5,", "no key"),
        ("5 Up Down", "not one key"),
        ("5 Click 3", "bad position \"3\""),
        ("5 Move -1 4", "bad position"),
        ("5 Move 1 2 3", "bad position"),
        ("604800000 Click 1 1", "runs past the limit"),
        ("5 Hold", "needs a key or a button"),
        ("5 Shift", "unknown key"),
        ("5 \"open", "unknown key"),
    ] {
        let message = format!("0 a\n{line}").parse::<KeyScript>().unwrap_err().to_string();
        assert!(message.starts_with("line 2: ") && message.contains(cause), "{message}");
    }
}

#[test]
fn every_chord_has_its_bios_code_and_survives_being_written() {
    let table = include_str!("../../../tests/reference/bios-keys.tsv");
    for row in table.lines().skip(1) {
        let (name, codes) = row.split_once('\t').unwrap();
        for (prefix, code) in ["", "Shift+", "Ctrl+", "Alt+"].into_iter().zip(codes.split('\t')) {
            let key = parse_key(&format!("{prefix}{name}")).unwrap();
            assert_eq!(
                key.map(Key::bios_code),
                u16::from_str_radix(code, 16).ok(),
                "{prefix}{name}"
            );
            if let Some(key) = key {
                assert_eq!(parse_key(&key.to_string()), Ok(Some(key)), "{prefix}{name}");
            }
        }
    }
}

#[test]
fn a_russian_letter_implies_its_key() {
    let key = parse_key("Ц").unwrap().unwrap();
    assert_eq!((key.physical(), key.bios_code(), key.to_string()), (Some('w'), 0x1157, "Ц".into()));
}

#[test]
fn key_scripts_play_in_order_and_can_be_written_back() {
    let samples = [
        "# keys\n0 a\n500,Enter\n\n650 Ctrl+Left # turn\n900 \"typed 蛇\"\n",
        "10 Shift+Alt+F10\n5 ,\n604800000 Ц\n7 Alt++\n7 pageup",
        "1 Hold Shift\n2,Click,360,200\n3 hold ,\n4 Release RightButton\n5 Move 0 9",
    ];
    crate::testing::parsers::check_parser(&samples, str::parse::<KeyScript>, |script| {
        let mut rest = script.clone();
        let mut written = String::new();
        while let Some(at) = rest.next_time() {
            written += &format!("{at} {}\n", rest.take_due(at).unwrap());
        }
        assert_eq!(written.parse().as_ref(), Ok(&script), "{written}");
        let mut con = crate::Console::headless(script, 1);
        while con.getchar().is_ok() {}
    });
}
