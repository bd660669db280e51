use super::*;

const DONE: &str = "1 Move 1 1\n2 Hold Shift\n3 Hold A\n4 A\n5 Release A\n6 Move 2 2\n\
                    7 Hold LeftButton\n8 Move 3 3\n";

/// The lines of a recording of `done`, by a program that has `senses`.
fn recorded(done: &str, senses: &[Sense]) -> String {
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
    let (_, lines) = text.split_once("#: end 9\n").unwrap();
    lines.strip_suffix("#: complete\n").unwrap().into()
}

#[test]
fn a_recording_keeps_only_what_its_program_asked_about() {
    assert_eq!(recorded(DONE, &[]), "3 A\n4 A\n");
    let clicks = "3 A\n4 A\n6 Move 2 2\n7 Hold LeftButton\n";
    assert_eq!(recorded(DONE, &[Sense::Clicks]), clicks);
    assert_eq!(recorded(DONE, &[Sense::Holds, Sense::Motion]), DONE);
}

#[test]
fn a_recording_that_is_cut_anywhere_is_refused() {
    let text = of_script(&[("program", "ring".into())], 1, 9000, DONE);
    assert!(text.trim_end().parse::<Recording>().is_ok());
    for length in text.find('\n').unwrap()..text.trim_end().len() {
        let error = text[..length].parse::<Recording>().unwrap_err();
        assert!(error.to_string().contains("cut short"), "{error}");
    }
}
