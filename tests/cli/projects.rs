//! Project files and folders, through each command that takes them.

use std::fs;

use crate::support::Sandbox;

const SHOW: &str = "#include <stdio.h>\nvoid show(char *name) { char line[20] = \"missing\"; \
    FILE *f = fopen(name, \"r\"); if (f) { fgets(line, 20, f); fclose(f); } printf(\"%s \", line); }\n";

fn holding(files: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::new();
    for (name, content) in files {
        fs::create_dir_all(sandbox.path(name).parent().unwrap()).unwrap();
        sandbox.write(name, content);
    }
    sandbox
}

fn game(body: &str) -> Sandbox {
    let main = format!("#include <stdio.h>\n#include \"LONGHE~1.H\"\nint main() {{ {body} }}");
    holding(&[
        ("repo/game/GAME.PRJ", "src\\main\r\nsrc\\show\r\n"),
        ("repo/game/src/main.c", &main),
        ("repo/game/src/show.c", SHOW),
        ("repo/game/inc/long header.h", "void show(char *name);"),
        ("repo/game/data/high scores.txt", "scores"),
        ("repo/game/top.txt", "top"),
        ("repo/other.txt", "other"),
        ("elsewhere/here.txt", "here"),
    ])
}

#[track_caller]
fn printed(sandbox: &Sandbox, arguments: &str) -> String {
    sandbox.ok(&format!("{arguments} --headless")).stdout.trim().to_owned()
}

#[test]
fn a_project_finds_its_files_by_the_paths_of_another_computer() {
    let paths =
        ["C:\\\\OLD\\\\DATA\\\\HIGHSC~1.TXT", "D:\\\\OLD\\\\TOP.TXT", "..\\\\old\\\\top.txt"];
    let missing = "show(\"C:\\\\OLD\\\\DATA\\\\TOP.TXT\");";
    let sandbox = game(&(paths.map(|path| format!("show(\"{path}\");")).concat() + missing));
    for named in ["run repo", "repo/game", "run repo/game/GAME.PRJ"] {
        assert_eq!(printed(&sandbox, named), "scores top top missing");
    }
}

#[test]
fn what_a_project_writes_goes_where_it_reads() {
    let write = |path: &str| format!("fputs(\"+\", fopen(\"C:\\\\OLD\\\\{path}\", \"a\"));");
    let sandbox = game(&(write("DATA\\\\NEW.TXT") + &write("TOP.TXT")));
    printed(&sandbox, "run repo");
    assert_eq!(sandbox.text("repo/game/data/NEW.TXT"), "+");
    assert_eq!(sandbox.text("repo/game/top.txt"), "top+");
}

#[test]
fn a_copy_into_a_new_folder_leaves_its_original() {
    let copy = "\"C:\\\\BAK\\\\TOP.TXT\"";
    let sandbox = game(&format!("mkdir(\"C:\\\\BAK\"); show({copy}); fopen({copy}, \"w\");"));
    assert_eq!(printed(&sandbox, "run repo/game"), "missing");
    assert_eq!(sandbox.text("repo/game/top.txt"), "top");
}

#[test]
fn a_project_gets_its_own_folder_and_cannot_change_its_project_file() {
    let sandbox = game("show(\"..\\\\other.txt\"); printf(\"%d\", remove(\"GAME.PRJ\"));");
    for (named, expected) in [("../repo/game/GAME.PRJ", "missing -1"), ("../repo", "other -1")] {
        let mut command = sandbox.command(&format!("run {named} --headless"));
        let output = command.current_dir(sandbox.path("elsewhere")).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stdout).trim(), expected);
    }
}

#[test]
fn defines_and_header_folders_are_given_and_a_recording_keeps_the_defines() {
    let source =
        "#include <stdio.h>\n#include <size.h>\nint main() { printf(\"%d %s\", ON * SIZE, NAME); }";
    let sandbox = holding(&[("a.c", source), ("inc/size.h", "#define SIZE 7")]);
    printed(&sandbox, "run a.c -Iinc -D ON -DNAME=\"a;%\" --record a.rec");
    assert_eq!(printed(&sandbox, "replay a.rec --c a.c -I inc"), "7 a;%");
    sandbox.fails("run a.c -D 1x", 2, "NAME=VALUE");
}

#[test]
fn a_project_is_recorded_reported_debugged_and_edited() {
    let sandbox = game("show(\"top.txt\");");
    printed(&sandbox, "run repo --record a.rec --report a.html");
    assert!(sandbox.text("a.html").contains("show.c"));
    assert_eq!(printed(&sandbox, "replay a.rec --c repo"), "top");
    assert!(printed(&sandbox, "debug repo").contains("main.c"));
    sandbox.write("run.keys", "100 Ctrl+F9");
    assert!(printed(&sandbox, "edit repo").contains("LONGHE~1.H"));
    assert!(printed(&sandbox, "edit repo/game/GAME.PRJ --keys run.keys").starts_with("top"));
}

#[test]
fn several_programs_are_listed_and_one_can_be_named() {
    let program = |word| format!("#include <stdio.h>\nint main() {{ puts(\"{word}\"); }}");
    let sandbox = holding(&[("labs/a.c", &program("first")), ("labs/b.c", &program("second"))]);
    sandbox.fails("run labs --headless", 2, "holds 2 programs");
    assert_eq!(printed(&sandbox, "run labs b.c"), "second");
}

#[test]
fn a_broken_source_that_nothing_needs_is_left_out_with_a_warning() {
    let main =
        "#if0\nno\n#endif\n#define_A 7\n#include <conio.h>\nvoid main() { cprintf(\"%d\", _A); }";
    let sandbox = holding(&[("f/MAIN.C", main), ("f/notes.c", "to do: the rest")]);
    let outcome = sandbox.ok("run f --headless");
    assert_eq!(outcome.stdout.trim(), "7");
    assert!(outcome.stderr.contains("notes.c, and builds only without"), "{}", outcome.stderr);
}

#[test]
fn a_program_among_thousands_of_sources_gets_those_that_it_needs() {
    let sandbox = holding(&[(
        "f/main.c",
        "#include <stdio.h>\nint f7(void); int main() { printf(\"%d\", f7()); }",
    )]);
    for number in 0..1200 {
        sandbox
            .write(&format!("f/{number}.c"), format!("int f{number}(void) {{ return {number}; }}"));
    }
    assert_eq!(printed(&sandbox, "run f"), "7");
}

#[test]
fn a_header_that_borland_lacked_is_the_projects_own() {
    let main = "#include <stdio.h>\n#include <select.h>\nint main() { puts(OWN); }";
    let sandbox =
        holding(&[("A.PRJ", "a"), ("a.c", main), ("inc/select.h", "#define OWN \"own\"")]);
    assert_eq!(printed(&sandbox, "run A.PRJ"), "own");
}

#[test]
fn chinese_for_a_font_file_is_gbk_in_sources_of_either_encoding() {
    let main = "#include <conio.h>\n#include <stdlib.h>\nextern char old[]; char *font = \"HZK16\", *new = \"汉\";
        void main() { cprintf(\"%X %X\", *(unsigned *)old, min(*(unsigned *)new, 0xFFFF)); }";
    let sandbox = holding(&[("A.PRJ", "a\nb"), ("a.c", main)]);
    sandbox
        .write("b.c", b"#define min(a, b) a\nchar old[] = \"\xBA\xBA\xD7\xD6\xB2\xE2\xCA\xD4\";");
    assert_eq!(printed(&sandbox, "run A.PRJ"), "BABA BABA");
}

#[test]
fn a_folder_is_read_whole_with_its_dots_first() {
    let source = "#include <dirent.h>\n#include <stdio.h>\nint main() { struct dirent *entry; DIR *sub = opendir(\"SUB\");
        while ((entry = readdir(sub)) != NULL) printf(\"%s \", entry->d_name); }";
    let sandbox = holding(&[("a.c", source), ("SUB/IN.TXT", "")]);
    for model in ["small", "unix"] {
        assert_eq!(printed(&sandbox, &format!("run a.c --model {model}")), ". .. IN.TXT");
    }
}

#[test]
fn a_module_is_left_out_with_a_message() {
    let sandbox = holding(&[("A.PRJ", "a\nfast.asm\ngraphics.lib"), ("a.c", "main() { fast(); }")]);
    let said = sandbox.fails("run A.PRJ --headless", 1, "fast.asm is left out").stderr;
    assert!(!said.contains("graphics.lib"), "{said}");
}

#[test]
fn a_folder_of_todays_cpp_builds_by_its_project_file() {
    let sandbox = holding(&[
        (
            "app/app.vcxproj",
            "<ClCompile Include=\"src\\main.cpp\" /><ClCompile Include=\"src\\Time.cpp\" />",
        ),
        (
            "app/src/main.cpp",
            "#include <iostream>\n#include \"Time.h\"\nint main() { std::cout << Time::noon(); }",
        ),
        ("app/src/Time.cpp", "#include \"Time.h\"\nint Time::noon() { return 12; }"),
        ("app/src/old.cpp", "int main() {}"),
        ("app/include/Time.h", "struct Time { static int noon(); };"),
    ]);
    assert_eq!(printed(&sandbox, "run app"), "12");
}

#[test]
fn dos_names_mean_what_they_did() {
    let body = r#"struct ffblk found; chdir("SUB"); show("C:IN.TXT"); fopen("DOT.", "w");
        findfirst("*.*", &found, FA_DIREC); printf("%s ", found.ff_name);
        printf("%d %d ", findfirst("????????.TXT", &found, 0), findfirst("I*", &found, 0));
        printf("%d %d %d", mkdir("AUX"), rename("IN.TXT", "NUL.TXT"), !fopen("\\\\lab\\share\\m", "w"));"#;
    let source = format!("#include <dir.h>\n{SHOW}main() {{ {body} }}");
    let sandbox = holding(&[("a.c", &source), ("SUB/IN.TXT", "in")]);
    assert_eq!(printed(&sandbox, "run a.c"), "in . 0 -1 -1 -1 1");
    assert_eq!(sandbox.names("SUB"), ["DOT", "IN.TXT"]);
}

#[test]
fn an_index_moves_only_the_offset_of_a_far_pointer() {
    let source = r#"#include <alloc.h>
        #include <stdio.h>
        void main() {
            unsigned far *video = (unsigned far *)0xB8000000L;
            char far *buffer = (char far *)farmalloc(64000L);
            long beyond = 0x18000L + 80;
            int y = 150;
            buffer[y * 320] = 7;
            video[beyond] = 0x0741;
            printf("%Fp %d", &video[beyond], buffer[48000u]);
        }"#;
    let sandbox = holding(&[("a.c", source)]);
    for model in ["small", "large"] {
        assert_eq!(printed(&sandbox, &format!("run a.c --model {model}")), "B800:00A0 7\nA");
    }
}

#[test]
fn a_project_file_that_cannot_be_used_is_named_when_another_is_built() {
    let files = [("a/A.PRJ", "gone"), ("b/B.PRJ", "b"), ("b/b.c", "main() { puts(\"b\"); }")];
    let outcome = holding(&files).ok("run . --headless");
    assert_eq!(outcome.stdout.trim(), "b");
    assert!(outcome.stderr.contains("A.PRJ: it lists \"gone.c\""), "{}", outcome.stderr);
}

#[test]
fn a_built_in_font_stands_in_only_for_a_missing_one() {
    let source = r#"#include <dos.h>
        #include <io.h>
        #include <stdio.h>
        long length(char *name) { FILE *f = fopen(name, "rb"); return f ? filelength(fileno(f)) : -1; }
        main() {
            printf("%ld %ld ", length("hzk16"), length("..\\HZK\\HZK24K"));
            printf("%d", fopen("hzk32", "r+b") == NULL);
        }"#;
    let outcome = holding(&[("a.c", source), ("HZK16", "own")]).ok("run . --headless");
    assert_eq!(outcome.stdout.trim(), "3 588816 1");
    assert!(outcome.stderr.contains("HZK24K` is not in the program"), "{}", outcome.stderr);
}

#[test]
fn a_supervga_driver_that_was_linked_in_is_built_in() {
    let source = r#"#include <graphics.h>
        extern int far Svga256_fdriver[];
        main() {
            extern void SVGA_driver(void);
            int driver = installuserdriver("SVGA", 0), mode = 4, width;
            if (registerfarbgidriver(Svga256_fdriver) < 0 || registerbgidriver(SVGA_driver) < 0) return 1;
            initgraph(&driver, &mode, "");
            width = getmaxx() + 1;
            closegraph();
            printf("%d", width);
        }"#;
    let sandbox = holding(&[("a.c", source), ("A.PRJ", "a\nSVGA256.OBJ")]);
    assert_eq!(printed(&sandbox, "run ."), "800");
}

#[test]
fn a_folder_is_built_without_a_clashing_variant_and_borlands_demonstration() {
    let sandbox = holding(&[
        ("main.c", "int sort(), tree();\nmain() { printf(\"%d\", sort()); }"),
        ("sort.c", "int sort() { return 1; }"),
        ("sort2.c", "int tree() { return 2; }\nint sort() { return tree(); }"),
        ("BGI/BGIDEMO.C", "main() {}"),
    ]);
    assert_eq!(printed(&sandbox, "run ."), "1");
}

#[test]
fn several_sources_that_keep_parts_of_the_screen_get_the_large_model() {
    let main = "#include <graphics.h>\nmain() { printf(\"%d\", sizeof(char *)); keep(0); }";
    let keep = |call| format!("#include <graphics.h>\nkeep(int is_due) {{ if (is_due) {call}; }}");
    for (call, size) in [("getimage(0, 0, 1, 1, 0)", "4"), ("cleardevice()", "2")] {
        assert_eq!(printed(&holding(&[("main.c", main), ("keep.c", &keep(call))]), "run ."), size);
    }
}
