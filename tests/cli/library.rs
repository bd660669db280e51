//! What C programs get from the library by default, seen from the command line.

use super::support::{Outcome, Sandbox};

const RUN: &str = "run a.c --headless";

fn sandbox_with(source: impl AsRef<[u8]>) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("a.c", source);
    sandbox
}

const ADDER: &str = r#"#include <stdio.h>
int main() {
    long count, number, sum = 0;
    for (scanf("%ld", &count); count > 0 && scanf("%ld", &number) == 1; count--) sum += number;
    printf("sum %ld", sum);
}"#;

fn numbers_up_to(count: u32) -> String {
    (1..=count).fold(count.to_string(), |line, number| format!("{line} {number}"))
}

#[test]
fn a_line_of_input_has_any_length_and_replays() {
    for model in ["small", "flat", "unix"] {
        let sandbox = sandbox_with(ADDER);
        sandbox.write("in.txt", numbers_up_to(1500));
        sandbox.ok(&format!("{RUN} --model {model} --input in.txt --record a.rec"));
        let screen = sandbox.ok("replay a.rec --c a.c --headless").stdout;
        assert!(screen.contains("sum 1125750"), "{model}: {screen}");
    }
}

#[test]
fn only_dos_cuts_a_typed_line_and_a_warning_says_so() {
    let sandbox = sandbox_with(ADDER);
    sandbox.write("a.keys", format!("0 \"{}\"\n9000 Enter", numbers_up_to(100)));
    let on_dos = sandbox.run(&format!("{RUN} --keys a.keys --model small"));
    assert!(on_dos.stderr.contains("a.c:4: warning: a typed line holds 127"), "{}", on_dos.stderr);
    assert!(sandbox.ok(&format!("{RUN} --keys a.keys")).stdout.contains("sum 5050"));
}

#[test]
fn the_timeout_stops_one_long_call() {
    for call in ["puts(text)", "cputs(text)", "sscanf(text, \"%*s\")", "strtok(text, \" \")"] {
        let sandbox = sandbox_with(format!(
            "#include <conio.h>\n#include <stdio.h>\n#include <string.h>\nchar text[100000001];
            int main() {{ memset(text, 'x', 100000000); delay(1);\n{call};\ndelay(1); }}"
        ));
        let outcome = sandbox.run(&format!("{RUN} --model flat --timeout 0.1"));
        assert!(outcome.status().starts_with("timeout at 1 ms"), "{call}: {}", outcome.stderr);
        assert!(outcome.stderr.contains("a.c:6: error"), "{call}: {}", outcome.stderr);
    }
}

#[test]
fn a_dump_has_the_bytes_of_its_code_page() {
    for encoding in ["cp437", "cp850", "cp866", "cp1251"] {
        let sandbox = sandbox_with(
            r#"#include <conio.h>
            main() {
                int i;
                setlocale(LC_ALL, "");
                textmode(C40), textmode(C80);
                for (i = 128; i < 256; i++) putch(i);
            }"#,
        );
        sandbox.ok(&format!("{RUN} --encoding {encoding} --screenshot s.bin"));
        let dump = std::fs::read(sandbox.path("s.bin")).unwrap();
        assert_eq!(dump.len(), 4000);
        assert!(dump.into_iter().step_by(2).take(128).eq(128..=255), "{encoding}");
    }
}

const NOONS: &str = r#"#include <stdio.h>
#include <time.h>
int main() {
    int month, summer;
    for (month = 0; month <= 6; month += 6)
        for (summer = -1; summer <= 1; summer++) {
            struct tm noon = {0, 0, 12, 1, 0, 100};
            noon.tm_mon = month, noon.tm_isdst = summer;
            mktime(&noon);
            printf("%d/%d ", noon.tm_hour, noon.tm_isdst);
        }
}"#;

fn noons(zone: impl AsRef<std::ffi::OsStr>, model: &str) -> String {
    let sandbox = sandbox_with(NOONS);
    let mut command = sandbox.command(&format!("{RUN} --model {model}"));
    Outcome::of(command.env("TZ", zone)).stdout.trim_end().into()
}

const IN_NEW_YORK: &str = "12/0 12/0 11/0 12/1 13/1 12/1";

#[test]
fn mktime_obeys_the_summer_flag_as_each_library_did() {
    assert_eq!(noons("EST5EDT", "unix"), IN_NEW_YORK);
    assert_eq!(noons("EST5EDT", "flat"), IN_NEW_YORK);
    assert_eq!(noons("EST5EDT", "small"), "12/0 12/0 12/0 12/1 12/1 12/1");
    assert_eq!(noons("UTC", "unix"), "12/0 12/0 11/0 12/0 12/0 11/0");
    assert_eq!(noons("UTC", "flat"), "12/0 12/0 12/0 12/0 12/0 12/0");
}

#[cfg(unix)]
#[test]
fn tz_may_be_the_path_of_a_file() {
    // A zone with one kind of time and no changes, and then its rule.
    let counts = [0, 0, 0, 0, 1, 4].map(u32::to_be_bytes).concat();
    let block =
        [b"TZif2", &[0; 15][..], &counts, &(-18000_i32).to_be_bytes(), b"\0\0EST\0"].concat();
    let folder = Sandbox::new();
    folder.write("zone", [&block, &block, &b"\nEST5EDT,M3.2.0,M11.1.0\n"[..]].concat());
    assert_eq!(noons(folder.path("zone"), "unix"), IN_NEW_YORK);
    assert_eq!(noons(format!(":{}", folder.path("zone").display()), "unix"), IN_NEW_YORK);
}
