use std::fs;
use std::path::Path;
use std::sync::Arc;

use proptest::collection::vec;
use proptest::prelude::*;
use turbosnake_cc::{Build, Options, Source};

use super::*;
use crate::disk::RamDisk;
use crate::dos::console::{CodePage, Platform};
use crate::host::HeadlessHost;
use crate::testing::for_all;
use crate::testing::values::one_of;

const MODELS: [Model; 4] = [Model::Small, Model::Large, Model::Flat, Model::Unix];

struct NoFiles;

impl turbosnake_cc::Files for NoFiles {
    fn include(&mut self, _: &str, _: bool, _: &str) -> Result<Option<Source>, String> {
        Ok(None)
    }

    fn encode(&self, ch: char, bytes: &mut Vec<u8>) {
        bytes.push(ch as u8);
    }
}

fn compile(name: &str, text: &str, model: Option<Model>) -> Build {
    let source = Source { name: name.into(), text: text.into() };
    let options =
        Options { model, library: HEADERS, for_stepping: false, settings: Default::default() };
    let compiler = std::thread::Builder::new().stack_size(turbosnake_cc::COMPILER_STACK);
    let compile = move || turbosnake_cc::compile(&[source], &mut NoFiles, &options);
    compiler.spawn(compile).unwrap().join().unwrap()
}

#[track_caller]
fn build(name: &str, text: &str, model: Model) -> Arc<Program> {
    let build = compile(name, text, Some(model));
    let messages: Vec<_> = build.diagnostics.iter().map(ToString::to_string).collect();
    Arc::new(build.program.unwrap_or_else(|| panic!("{model:?}\n{}", messages.join("\n"))))
}

struct Outcome {
    end: End,
    screen: String,
    warnings: Vec<String>,
    /// How many calls did nothing, and said so.
    notices: usize,
}

fn on_an_empty_disk(arguments: Vec<String>) -> Settings {
    let grant = Grant {
        file_system: Arc::new(RamDisk::default()),
        folder: "work".into(),
        layout: Default::default(),
        source_folders: Vec::new(),
        allowed: Vec::new(),
        sources: Vec::new(),
        write_limit: 64 << 20,
    };
    grant.file_system.create_folders(&grant.folder).unwrap();
    Settings { arguments, grant, journal: Journal::default() }
}

#[track_caller]
fn run(name: &str, text: &str, keys: &str, model: Model) -> Outcome {
    let program = build(name, text, model);
    let platform = if program.includes("windows.h") { Platform::Windows } else { Platform::Dos };
    let host = HeadlessHost { script: keys.parse().unwrap(), ..HeadlessHost::default() };
    let mut con = host.into_console(platform, 1);
    con.set_code_page(CodePage::Cp437);
    let settings = on_an_empty_disk(vec![name.into(), "two".into()]);
    let mut library = Library::new(&program, settings);
    let mut machine = Machine::new(program);
    let end = loop {
        let step = match library.run(&mut machine, &mut con, 1 << 16) {
            Ok(Event::Native(native)) => library.call(native, &mut machine, &mut con),
            Ok(Event::Fault(fault)) => Err(fault.into()),
            _ if machine.steps() > 50_000_000 => Err(Stop::IdleLimit.into()),
            other => other.map(drop),
        };
        if let Err(end) = step {
            break end;
        }
    };
    let warnings = library.take_warnings().into_iter().chain(machine.take_warnings());
    let warnings = warnings.map(|warning| warning.message).collect();
    let notices = con.take_warnings().len();
    Outcome { end, screen: con.screen().text().trim_end().to_owned(), warnings, notices }
}

/// Runs statements as the body of `main`.
#[track_caller]
fn run_body(body: &str, model: Model) -> Outcome {
    run("main.c", &format!("int main(int argc, char **argv) {{\n{body}\nreturn 0; }}"), "", model)
}

/// Each program in the folder must leave the screen that is in its `.txt`.
fn check_folder(folder: &str, model: Model) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/library").join(folder);
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let programs: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|it| it == "c" || it == "cpp")).collect();
    assert!(!programs.is_empty());
    for path in programs {
        let read = |path: &Path| fs::read_to_string(path).map(|text| text.replace('\r', ""));
        let keys = read(&path.with_extension("keys")).unwrap_or_default();
        let outcome = run(path.to_str().unwrap(), &read(&path).unwrap(), &keys, model);
        assert_eq!(
            outcome.screen,
            read(&path.with_extension("txt")).unwrap().trim_end(),
            "{path:?}"
        );
        assert_eq!((outcome.end, outcome.warnings), (End::Exit(0), Vec::new()), "{path:?}");
    }
}

#[test]
fn the_small_model_behaves_as_turbo_c() {
    check_folder("small", Model::Small);
}

#[test]
fn the_flat_model_behaves_as_windows() {
    check_folder("flat", Model::Flat);
}

#[test]
fn the_unix_model_behaves_as_glibc() {
    check_folder("unix", Model::Unix);
}

#[test]
fn advice_names_only_headers_that_programs_include() {
    let advice = |name, text| {
        let notes = compile(name, text, None).diagnostics.into_iter().flat_map(|it| it.notes);
        notes.map(|note| note.message).collect::<String>()
    };
    assert!(advice("a.cpp", "int main() { cout << 1; }").contains("<iostream.h>"));
    let newer = "#include <conio.h>\n#include <math.h>\nint main() { clrscr(); return round(1); }";
    assert_eq!(advice("a.c", newer), "");
    assert_eq!(advice("a.c", "#include <stdlib.h>\nint main() { return max(1, 2); }"), "");
}

/// Each paragraph of the file is a header, and its functions and variables.
#[test]
fn each_header_of_turbo_c_has_all_its_names() {
    let list = include_str!("../../../tests/library/turbo-c-names.txt").replace('\r', "");
    for paragraph in list.split("\n\n") {
        let mut words = paragraph.split_whitespace();
        let header = words.next().unwrap();
        let uses: String = words
            .map(|name| format!("#ifndef {name}\nused = (void far *)&{name};\n#endif\n"))
            .collect();
        let text = format!("#include <{header}>\nvoid far *used;\nvoid main() {{\n{uses}}}");
        let build = compile("a.c", &text, None);
        assert_eq!(Vec::from_iter(build.diagnostics.iter().map(ToString::to_string)), [""; 0]);
        assert_eq!(build.model, Model::Small, "{header}");
    }
}

#[test]
fn what_the_library_lacks_is_named_as_missing() {
    for (header, statement) in [
        ("dos.h", "__emit__(0x90);"),
        ("dos.h", "randbrd(0, 1);"),
        ("windows.h", "WNDCLASS kind;"),
        ("windows.h", "RegCloseKey(0);"),
        ("winsock2.h", "SOCKET server;"),
    ] {
        let build = compile("a.c", &format!("#include <{header}>\nmain() {{ {statement} }}"), None);
        assert!(build.program.is_none() && build.lacks_feature, "{statement}");
    }
}

#[test]
fn a_call_that_cannot_work_fails_with_a_warning() {
    for test in [
        "PlaySound(L\"a.wav\", NULL, SND_ASYNC) == FALSE",
        "mciSendString(\"play a.mp3\", NULL, 0, NULL) != 0",
        "LoadLibrary(\"a.dll\") == NULL",
        "!OpenClipboard(NULL) && GetLastError() == ERROR_NOT_SUPPORTED",
        "(int)ShellExecute(NULL, \"open\", \"a.txt\", NULL, NULL, SW_SHOW) <= 32",
    ] {
        let text = format!("#include <windows.h>\nmain() {{ printf(\"%d\", {test}); }}");
        let outcome = run("a.c", &text, "", Model::Flat);
        assert_eq!(outcome.screen, "1", "{test}");
        assert_eq!(outcome.notices, 1, "{test}");
    }
}

#[test]
fn tchar_is_wide_only_if_the_program_needs_that() {
    for (literal, screen) in [("TEXT(\"a\")", "1"), ("L\"a\"", "2")] {
        let text = format!(
            "#include <afxwin.h>\nint main() {{ LPCTSTR text = {literal}; printf(\"%d\", sizeof *text); }}"
        );
        assert_eq!(run("a.cpp", &text, "", Model::Flat).screen, screen);
    }
}

#[test]
fn time_is_a_struct_with_dos_h_and_a_function_with_stdlib_h() {
    build("a.cpp", "#include <dos.h>\nmain() { time now; gettime(&now); }", Model::Small);
    let both = "#include <dos.h>\n#include <stdlib.h>\nmain() { struct time at; srand(time(0)); }";
    build("a.cpp", both, Model::Small);
}

#[test]
fn main_gets_its_arguments_in_every_model() {
    for model in MODELS {
        let outcome = run_body(r#"printf("%d %s %d", argc, argv[1], argv[2] == 0);"#, model);
        assert_eq!(outcome.screen, "2 two 1", "{model:?}");
    }
    assert_eq!(run_body("puts(argv[0]);", Model::Small).screen, "C:\\MAIN.EXE");
}

#[test]
fn the_heap_has_an_end_in_every_model() {
    for model in MODELS {
        let outcome = run_body(r#"while (malloc(30000)); puts("full");"#, model);
        assert_eq!((&*outcome.screen, outcome.end), ("full", End::Exit(0)), "{model:?}");
    }
}

#[test]
fn mistakes_with_the_heap_and_with_files_get_a_warning() {
    let cases = [
        ("char *p = malloc(8); free(p);\nfree(p);", "not allocated"),
        ("char *p = malloc(8), *q = malloc(8); free(p);\nstrcpy(p, \"a\");", "has been freed"),
        ("char *p = malloc(4), *q = malloc(8);\nstrcpy(p, \"too long\");", "outside a block"),
        ("FILE *f = fopen(\"none\", \"r\");\nfgetc(f);", "`fgetc` is given a null pointer"),
    ];
    for (model, (body, warning)) in MODELS.into_iter().flat_map(|m| cases.map(|case| (m, case))) {
        let warnings = run_body(body, model).warnings;
        assert!(matches!(&warnings[..], [only] if only.contains(warning)), "{body}: {warnings:?}");
    }
}

#[test]
fn a_block_ends_where_realloc_last_put_its_end() {
    for model in [Model::Flat, Model::Unix] {
        for (old, new) in [(40, 44), (40, 24), (40, 400), (400, 24)] {
            let warnings = |index: usize| {
                let body = format!(
                    "char *p = malloc({old}), *next = malloc(1); p = realloc(p, {new}); p[{index}] = 1;"
                );
                run_body(&body, model).warnings
            };
            assert_eq!(warnings(new - 1), [""; 0], "{model:?} {old} {new}");
            assert_eq!(warnings(new).len(), 1, "{model:?} {old} {new}");
        }
    }
}

#[test]
fn only_turbo_c_loses_a_write_that_follows_a_read() {
    let body = r#"FILE *f = fopen("a", "w+"); fputs("ab", f); rewind(f); getc(f);
        printf("%d", putc('x', f));"#;
    let old = run_body(body, Model::Small);
    let new = run_body(body, Model::Flat);
    assert_eq!((&*old.screen, old.warnings.len()), ("-1", 1));
    assert_eq!((&*new.screen, new.warnings.len()), ("120", 0));
}

#[test]
fn a_call_that_writes_past_an_array_or_reads_freed_memory_gets_a_warning() {
    let cases = [
        (r#"strcpy(p, "four");"#, "outside the array `text`, to index 4"),
        ("memset(text + 1, 0, 4);", "outside the array `text`"),
        (r#"sscanf("1 2", "%c %c", p, &p[4]);"#, "outside the array `text`"),
        (r#"p = strdup("ab"); free(p); printf("%s", p);"#, "freed"),
        ("p = malloc(4000); free(p); putchar(p[3000]);", "freed"),
        ("p = malloc(4); malloc(4); putchar(p[4]);", "a read outside a block"),
    ];
    for model in MODELS {
        for (statements, words) in cases {
            let body = format!("char spare[9], text[4], *p = text; *spare = 0; {statements}");
            let warnings = run_body(&body, model).warnings;
            assert!(matches!(&warnings[..], [only] if only.contains(words)), "{model:?} {body}");
        }
    }
}

#[test]
fn a_failed_read_past_a_full_array_gets_no_warning() {
    let body = r#"int a[2], *p = a + 2; printf("%d", sscanf("x", "%d", p));"#;
    let outcome = run_body(body, Model::Small);
    assert_eq!((&*outcome.screen, outcome.warnings), ("0", Vec::new()));
}

#[test]
fn the_stack_grows_into_a_freed_heap_with_no_warning() {
    let text = "#include <stdlib.h>
        int deep(int n) { int room[100]; room[n % 100] = n; return n ? deep(n - 1) + room[n % 100] : 0; }
        main() { free(malloc(60000u)); deep(250); }";
    let outcome = run("main.c", text, "", Model::Small);
    assert_eq!((matches!(outcome.end, End::Exit(_)), outcome.warnings), (true, Vec::new()));
}

#[test]
fn the_small_heap_holds_what_turbo_cs_did() {
    let body = r#"int n = 0; unsigned room = coreleft();
        while (malloc(16000)) n++;
        printf("%d %d", n, room > 63000u && room < 63700u);"#;
    assert_eq!(run_body(body, Model::Small).screen, "3 1");
}

#[test]
fn a_long_double_has_the_faults_of_an_8087_in_turbo_c_only() {
    for work in ["x * x", "x / zero", "zero / zero", "(long double)(narrow = x)"] {
        let body =
            format!(r#"long double x = 1e4000L, zero = 0; double narrow; printf("%Lf", {work});"#);
        assert!(matches!(run_body(&body, Model::Small).end, End::Crash(_)), "{work}");
        assert!(matches!(run_body(&body, Model::Flat).end, End::Exit(_)), "{work}");
    }
}

#[test]
fn borlands_cout_cannot_print_a_nan() {
    let text = "#include <iostream.h>\n#include <math.h>\nmain() { cout << sqrt(-1); }";
    let outcome = run("main.cpp", text, "", Model::Small);
    assert!(matches!(outcome.end, End::Crash(_)));
    assert!(outcome.screen.starts_with("sqrt: DOMAIN error\nFloating point error: Domain.\n"));
}

#[test]
fn a_loop_that_is_stuck_on_a_failed_read_gets_a_warning() {
    for read in ["scanf(\"%d\", &n)", "cin >> n", "none >> n"] {
        let text = format!(
            "#include <fstream.h>\n#include <stdio.h>
            main() {{ int n; ifstream none(\"none\"); for (long i = 0; i < 60000; i++) {read}; }}"
        );
        let warnings = run("main.cpp", &text, "0 x\n100 Enter", Model::Small).warnings;
        assert!(matches!(&warnings[..], [only] if only.contains("again and again")), "{read}");
    }
}

#[test]
fn the_sandbox_limits_what_is_written() {
    let body = r#"static char block[1 << 20]; int count = 0;
        FILE *file = fopen("big", "wb"), *sparse = fopen("sparse", "wb");
        fseek(sparse, 1L << 30, SEEK_SET);
        while (fwrite(block, sizeof block, 1, file)) count++;
        printf("%d %d", count, fputc('x', sparse));"#;
    assert_eq!(run_body(body, Model::Unix).screen, "63 -1");
}

/// The functions that a header declares or defines at the start of a line.
fn functions_of(header: &str) -> impl Iterator<Item = &str> {
    let lines = header.lines().map(|line| line.trim_start_matches("__BGI "));
    let lines = lines.filter(|line| line.starts_with(char::is_alphabetic));
    let heads =
        lines.filter(|line| !line.starts_with("typedef")).filter_map(|line| line.split_once('('));
    let heads = heads.map(|(head, _)| head).filter(|head| !head.contains(['=', '{']));
    heads.filter_map(|head| head.rsplit([' ', '*']).next())
}

/// A function's body is read only if it is reached, so nothing else would notice a broken one.
#[test]
fn every_c_function_builds_in_every_model_and_both_languages() {
    const FOR_CPLUSPLUS: [&str; 5] = ["stream", "_manip", "_algorithm", "_numeric", "complex"];
    const OVERLOADED: [&str; 7] =
        ["abs", "closegraph", "getmouseclick", "initwindow", "max", "min", "swprintf"];
    for (model, file) in MODELS.into_iter().flat_map(|model| [(model, "a.c"), (model, "a.cpp")]) {
        let mut includes = String::new();
        let mut uses = String::new();
        for &(name, text) in &headers::TABLE[1..] {
            let is_too_new = model.is_16_bit() && text.contains("#pragma modern");
            let is_c = name.ends_with(".h") && !FOR_CPLUSPLUS.iter().any(|it| name.contains(it));
            let is_inner = name.starts_with("bits") || turbosnake_cc::is_header_part(name);
            if is_c && !is_too_new && !text.starts_with("#include") && !is_inner {
                includes += &format!("#include <{name}>\n");
                let plain = functions_of(text).filter(|name| !OVERLOADED.contains(name));
                uses.extend(plain.map(|name| format!("used = (void far *){name};\n")));
            }
        }
        assert!(uses.lines().count() > 300);
        build(
            file,
            &format!("{includes}void far *used;\nint main() {{\n{uses}return 0; }}"),
            model,
        );
    }
}

/// Each part that Borland's headers or those of Windows offer, with a header that offers it.
fn offered_parts() -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
    let is_wanted = |name: &str| name.starts_with("borland/") || name.starts_with("win32/");
    headers::TABLE.iter().filter(move |(name, _)| is_wanted(name)).filter_map(|&(part, text)| {
        let offer = format!("#pragma offer \"{part}\"");
        let (header, _) = headers::TABLE.iter().find(|(_, text)| text.contains(&offer))?;
        let is_inner = header.starts_with('_') || header.starts_with("win32/");
        Some((if is_inner || *header == "sys/time.h" { "windows.h" } else { header }, part, text))
    })
}

/// A part is read alone, so it must include all that it needs. Its functions are only checked if
/// they are reached.
#[test]
fn every_part_builds_alone_in_both_languages() {
    const HOOKS: &str = "int matherr(void *e) { return 0; } int _matherrl(void *e) { return 0; }";
    for (header, part, text) in offered_parts() {
        let is_for_dos = part.contains("matherr") || part.contains("cabs");
        let models: &[Model] = match part.starts_with("win32/") {
            true => &[Model::Flat],
            false if is_for_dos => &[Model::Small],
            false => &[Model::Small, Model::Flat],
        };
        for (&model, file) in models.iter().flat_map(|model| [(model, "a.c"), (model, "a.cpp")]) {
            let names = functions_of(text).filter(|&name| model.is_16_bit() || name != "ioctl");
            let uses: String = names.map(|name| format!("used = (void far *){name};\n")).collect();
            let hook = if part.contains("matherr") { HOOKS } else { "" };
            let program = format!(
                "#include <{header}>\n#include <{part}>\n{hook}void far *used;\nint main() {{\n{uses}return 0; }}"
            );
            build(file, &program, model);
        }
    }
}

/// The words in the headers that name a native.
fn declared_natives() -> Vec<&'static str> {
    let words = |text: &'static str| text.split(|ch: char| !ch.is_alphanumeric() && ch != '_');
    let mut names: Vec<_> = headers::TABLE.iter().flat_map(|(_, text)| words(text)).collect();
    names.retain(|name| resolve(name).is_some());
    names.sort_unstable();
    names.dedup();
    names
}

/// A word on the stack of a call.
#[derive(Clone, Debug)]
enum Argument {
    Number(u64),
    LowestInt,
    File,
    /// A pointer to this byte of the text, shifted right by so many bits.
    Pointer(usize, u32),
}

fn any_argument() -> impl Strategy<Value = Argument> {
    let pointer = (0..800_usize, one_of(&[0, 0, 0, 16]));
    prop_oneof![
        7 => one_of(&[0, 1, 2, 9, u64::MAX, 0xB8000, 0xB800]).prop_map(Argument::Number),
        1 => Just(Argument::LowestInt),
        1 => Just(Argument::File),
        4 => pointer.prop_map(|(at, shift)| Argument::Pointer(at, shift)),
    ]
}

#[test]
fn no_arguments_make_a_native_panic() {
    let mut names = declared_natives();
    names.retain(|&name| name != "__begin");
    assert!(names.len() > 400);
    let formats = one_of(b"%s%9$n%*.*f[%[a-\\ r+ 12e9 ../x %ls%c %I64d\n");
    let text = vec(prop_oneof![14 => formats, 1 => Just(0), 1 => any::<u8>()], 0..1000);
    let calls = vec((one_of(&names), vec(any_argument(), 1..16)), 0..300);
    let programs = MODELS.map(|it| build("main.c", "char data[4000]; main() { data[0] = 1; }", it));
    for_all(60, (0..MODELS.len(), text, calls), |(model, text, calls)| {
        let program = programs[model].clone();
        let (model, word) = (MODELS[model], MODELS[model].stack_word());
        let settings = on_an_empty_disk(Vec::new());
        let mut library = Library::new(&program, settings);
        let mut machine = Machine::new(program);
        let mut con = Console::headless(Default::default(), 1);
        con.stop_at(0);
        // The machine stops in `__begin`, and every native is called there in its place.
        let Ok(Event::Native(begin)) = library.run(&mut machine, &mut con, 1000) else { panic!() };
        library.call(begin, &mut machine, &mut con).unwrap();
        let stack = machine.memory().heap().start - 2000;
        let text_at = stack + 128;
        for (name, arguments) in calls {
            machine.memory_mut().unguarded(text_at, text.len()).unwrap().copy_from_slice(&text);
            for (place, argument) in (stack..text_at).step_by(word).zip(arguments.iter().cycle()) {
                let value = match *argument {
                    Argument::Number(number) => number,
                    Argument::LowestInt => 1 << (8 * word - 1),
                    Argument::File => library.state.variables.streams.plus(16).bits(),
                    Argument::Pointer(at, shift) => {
                        machine.memory().pointer_to(text_at + at) >> shift
                    }
                };
                let bytes = machine.memory_mut().unguarded(place, word).unwrap();
                bytes.copy_from_slice(&value.to_le_bytes()[..word]);
            }
            let (native, form) = resolve(name).unwrap();
            let state = &mut library.state;
            let machine = &mut machine;
            let con = &mut con;
            let then = Then::Return;
            let _ = native(&mut Call { machine, con, state, model, name, form, next: stack, then });
        }
    });
}
