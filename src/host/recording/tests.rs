use super::*;

const DONE: &str = "1 Move 1 1\n2 Hold Shift\n3 Hold A\n4 A\n5 Release A\n6 Move 2 2\n\
                    7 Hold LeftButton\n8 Move 3 3\n";

/// The version and the lines of a recording of `done`, by a program that has `senses`.
fn recorded(done: &str, senses: &[Sense]) -> (char, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.rec");
    let mut recorder = Recorder::new(WholeFile::create(&path).unwrap(), &[], 1).unwrap();
    let mut script: KeyScript = done.parse().unwrap();
    while let Some(at) = script.next_time() {
        recorder.input(script.take_due(at).unwrap(), at).unwrap();
    }
    senses.iter().for_each(|&sense| recorder.senses(sense));
    recorder.finish(9).unwrap();
    let text = std::fs::read_to_string(path).unwrap();
    assert_eq!(text.parse::<Recording>().unwrap().end, 9);
    let (header, lines) = text.split_once("#: end 9\n").unwrap();
    (header.lines().next().unwrap().chars().last().unwrap(), lines.into())
}

#[test]
fn a_recording_keeps_only_what_its_program_asked_about() {
    assert_eq!(recorded(DONE, &[]), ('1', "3 A\n4 A\n".into()));
    let clicks = "3 A\n4 A\n6 Move 2 2\n7 Hold LeftButton\n";
    assert_eq!(recorded(DONE, &[Sense::Clicks]), ('2', clicks.into()));
    assert_eq!(recorded(DONE, &[Sense::Holds, Sense::Motion]), ('2', DONE.into()));
}

#[test]
fn one_with_nothing_but_taps_stays_in_the_first_format() {
    let senses = [Sense::Holds, Sense::Clicks];
    assert_eq!(recorded("1 Move 1 1\n2 a", &senses), ('1', "2 a\n".into()));
}
