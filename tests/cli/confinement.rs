//! What a program may touch, through each way of running one.

use std::fs;

use crate::support::{Outcome, Sandbox};

const THIEF: &str = r#"main() {
    printf("%d", remove("..\\notes\\thesis.txt"));
    printf(" %d", fopen("../notes/new.txt", "w") != NULL);
}"#;

/// `lab/T.C` beside `notes/thesis.txt`.
fn lab_with(source: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    for folder in ["lab", "notes"] {
        fs::create_dir(sandbox.path(folder)).unwrap();
    }
    sandbox.write("lab/T.C", source);
    sandbox.write("notes/thesis.txt", "kept");
    sandbox
}

fn in_lab(sandbox: &Sandbox, arguments: &str) -> Outcome {
    Outcome::of(sandbox.command(arguments).current_dir(sandbox.path("lab")))
}

#[test]
fn a_refused_path_fails_with_a_warning_until_its_folder_is_allowed() {
    let sandbox = lab_with(THIEF);
    let refused = in_lab(&sandbox, "T.C --headless");
    assert_eq!(refused.stdout.trim_end(), "-1 0");
    for part in ["T.C:2: warning: `..\\notes\\thesis.txt`", "T.C:3: warning: ", "--allow"] {
        assert!(refused.stderr.contains(part), "{}", refused.stderr);
    }
    assert_eq!(sandbox.names("notes"), ["thesis.txt"]);

    let allowed = in_lab(&sandbox, "T.C --headless --allow ../notes");
    assert_eq!(allowed.stdout.trim_end(), "0 1");
    assert!(!allowed.stderr.contains("--allow"), "{}", allowed.stderr);
    assert_eq!(sandbox.names("notes"), ["new.txt"]);
    sandbox.fails("lab/T.C --allow nowhere", 2, "there is no such folder");
}

#[test]
fn every_command_confines_it_and_a_recording_allows_nothing() {
    let sandbox = lab_with(THIEF);
    in_lab(&sandbox, "run T.C --headless --allow ../notes --record a.rec");
    sandbox.write("lab/go.keys", "0 F9");
    for arguments in [
        "replay a.rec --headless --c T.C",
        "debug T.C --headless --keys go.keys",
        "compare ring --check --c T.C",
    ] {
        sandbox.write("notes/thesis.txt", "kept");
        in_lab(&sandbox, arguments);
        assert_eq!(sandbox.text("notes/thesis.txt"), "kept", "{arguments}");
        in_lab(&sandbox, &format!("{arguments} --allow ../notes"));
        assert!(!sandbox.path("notes/thesis.txt").exists(), "{arguments}");
    }
}

#[test]
fn it_gets_the_folder_of_its_sources_but_not_of_a_header() {
    let sandbox = lab_with(
        r#"#include "../notes/n.h"
        main() {
            printf("%d %d", fopen("../lab/a", "w") != NULL, fopen("../notes/a", "w") != NULL);
        }"#,
    );
    sandbox.write("notes/n.h", "");
    fs::create_dir(sandbox.path("work")).unwrap();
    let mut command = sandbox.command("run ../lab/T.C --headless");
    assert_eq!(Outcome::of(command.current_dir(sandbox.path("work"))).stdout.trim_end(), "1 0");
}

#[test]
fn the_disk_is_full_at_the_limit() {
    let sandbox = lab_with(
        r#"char block[1 << 20];
        main() {
            int count = 0;
            FILE *file = fopen("big", "wb");
            while (fwrite(block, sizeof block, 1, file) == 1) count++;
            printf("%d", count);
        }"#,
    );
    for (options, count) in [("", "255"), ("--sandbox", "63"), ("--write-limit 3", "2")] {
        let outcome = in_lab(&sandbox, &format!("T.C --headless --timeout 600 {options}"));
        assert_eq!(outcome.stdout.trim_end(), count);
        assert!(outcome.stderr.contains("T.C:5: warning: the disk is full"), "{outcome:?}");
        assert_eq!(outcome.stderr.matches("--write-limit").count(), 1);
        fs::remove_file(sandbox.path("lab/big")).unwrap();
    }
}

#[test]
#[cfg(unix)]
fn a_personal_folder_is_only_read_and_later_runs_find_what_was_written() {
    let source = r#"main() {
        int runs = 0;
        FILE *file = fopen("RUNS.TXT", "r");
        fscanf(file, "%d", &runs);
        fprintf(freopen("runs.txt", "w", file), "%d", runs + 1);
        printf("%d %d %d", runs, remove("photo.jpg"), fopen(".secret", "r") != NULL);
    }"#;
    for (folder, home) in [("", ""), ("", "users/ann"), ("Desktop", ""), ("Downloads", "")] {
        let sandbox = Sandbox::new();
        let path = |name: &str| sandbox.path(folder).join(name);
        fs::create_dir_all(path("")).unwrap();
        fs::create_dir_all(sandbox.path(home)).unwrap();
        for (name, text) in [("T.C", source), ("runs.txt", "5"), ("photo.jpg", ""), (".secret", "")]
        {
            fs::write(path(name), text).unwrap();
        }
        let run = |options: &str| {
            let mut command = sandbox.command(&format!("T.C --headless {options}"));
            Outcome::of(command.current_dir(path("")).env("HOME", sandbox.path(home)))
        };
        for (options, screen) in [("", "5 -1 0"), ("--sandbox", "6 -1 0"), ("", "7 -1 0")] {
            let outcome = run(options);
            assert_eq!(outcome.stdout.trim_end(), screen, "{folder} {home}");
            assert_eq!(outcome.stderr.matches("turbosnake-files").count(), 1, "{outcome:?}");
        }
        assert_eq!(run("--allow .").stdout.trim_end(), "5 0 1");
    }
}
