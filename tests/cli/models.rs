//! The model of programs that share a file of records, and of their recordings.

use crate::support::Sandbox;

const START: &str = "#include <stdio.h>
#include <conio.h>
struct student { int roll; char name[20]; float mark; };
";
const WRITE: &str = r#"void main() {
    struct student s = {7, "Ann", 80};
    FILE *f = fopen("S.DAT", "wb");
    clrscr();
    fwrite(&s, sizeof s, 1, f);
    fclose(f);
}"#;
const READ: &str = r#"void main() {
    struct student s;
    FILE *f = fopen("S.DAT", "rb");
    fread(&s, sizeof s, 1, f);
    printf("%d %s %.1f", s.roll, s.name, s.mark);
}"#;

fn with_programs() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("WRITE.C", format!("{START}{WRITE}"));
    sandbox.write("READ.C", format!("{START}{READ}"));
    sandbox
}

#[test]
fn two_programs_of_one_student_share_their_records() {
    let sandbox = with_programs();
    sandbox.ok("run WRITE.C --headless");
    let read = sandbox.ok("run READ.C --headless");
    assert_eq!(read.stdout.trim(), "7 Ann 80.0");
    assert!(!read.stderr.contains("warning"), "{}", read.stderr);
}

#[test]
fn a_recording_keeps_its_model() {
    let sandbox = Sandbox::new();
    sandbox.write("SIZE.C", format!("{START}void main() {{ printf(\"%d\", (int)sizeof(int)); }}"));
    assert_eq!(sandbox.ok("run SIZE.C --headless").stdout.trim(), "2");
    sandbox.ok("run SIZE.C --headless --model flat --record a.rec");
    assert_eq!(sandbox.ok("replay a.rec --c SIZE.C --headless").stdout.trim(), "4");
}

#[test]
fn records_of_another_model_get_a_warning_that_names_it() {
    let by_handle = "#include <io.h>\n#include <fcntl.h>\nvoid main() { struct student s;
        read(open(\"S.DAT\", O_RDONLY | O_BINARY), &s, sizeof s); }";
    let by_stream = "#include <fstream.h>\nvoid main() { student all[9];
        ifstream in(\"S.DAT\", ios::binary);\n in.read((char *)all, sizeof all); }";
    for reader in [READ, by_handle, by_stream] {
        for (written, read) in [("small", "flat"), ("flat", "small"), ("small", "unix")] {
            let sandbox = with_programs();
            sandbox.write("READ.C", format!("{START}{reader}"));
            sandbox.ok(&format!("run WRITE.C --headless --model {written}"));
            let said = sandbox.ok(&format!("run READ.C --headless --model {read}")).stderr;
            assert!(said.contains("READ.C:7: warning: this file was probably"), "{said}");
            assert!(said.contains(&format!("`--model {written}`")), "{said}");
        }
    }
}

#[test]
fn a_length_that_suits_this_model_or_none_gets_no_warning() {
    for length in [0, 27, 26 * 28] {
        let sandbox = with_programs();
        sandbox.write("S.DAT", vec![0; length]);
        let said = sandbox.ok("run READ.C --headless").stderr;
        assert!(!said.contains("--model"), "{length}: {said}");
    }
}
