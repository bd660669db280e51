//! The PC speaker, in a file and through a real sound server.

use crate::support::Sandbox;

const RATE: usize = 44_100;

fn with_program(header: &str, body: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let source =
        format!("#include <stdio.h>\n#include <{header}>\nint main(void) {{ {body} return 0; }}");
    sandbox.write("a.c", source);
    sandbox
}

fn samples(bytes: &[u8]) -> Vec<i16> {
    bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect()
}

fn wav(sandbox: &Sandbox, name: &str) -> Vec<i16> {
    let bytes = std::fs::read(sandbox.path(name)).unwrap();
    let number = |at: usize| u32::from_le_bytes(bytes[at..at + 4].try_into().unwrap()) as usize;
    assert_eq!([&bytes[..4], &bytes[8..16], &bytes[36..40]], [&b"RIFF"[..], b"WAVEfmt ", b"data"]);
    assert_eq!([4, 24, 40].map(number), [bytes.len() - 8, RATE, bytes.len() - 44]);
    samples(&bytes[44..])
}

/// Each stretch of sound: its start and its end in hundredths of a second, and its hertz.
fn tones(samples: &[i16]) -> Vec<(usize, usize, usize)> {
    let loud = Vec::from_iter((0..samples.len()).filter(|&at| samples[at].unsigned_abs() > 500));
    let stretches = loud.chunk_by(|a, b| b - a < RATE / 200).map(|stretch| {
        let rises = stretch.windows(2).filter(|pair| samples[pair[0]] < 0 && samples[pair[1]] > 0);
        let rises = Vec::from_iter(rises.map(|pair| pair[1]));
        // The first and the last may lie in a fade.
        let rises = rises.get(3..rises.len().saturating_sub(3)).unwrap_or_default();
        let span = rises.last().map_or(1, |last| last - rises[0]).max(1);
        let hundredths = |at: usize| (at * 100 + RATE / 2) / RATE;
        let hertz = (rises.len().saturating_sub(1) * RATE + span / 2) / span;
        (hundredths(stretch[0]), hundredths(stretch[stretch.len() - 1]), hertz)
    });
    stretches.collect()
}

const DOS_SOUNDS: &str = r#"
    delay(100); sound(440); delay(300); nosound(); delay(100);
    putchar('\a'); delay(300);
    outportb(0x43, 0xB6); outportb(0x42, 1193 & 255); outportb(0x42, 1193 >> 8);
    outportb(0x61, inportb(0x61) | 3); delay(200); outportb(0x61, inportb(0x61) & ~3); delay(100);
    sound(60); sound(0); delay(400);"#;

#[test]
fn each_way_to_sound_has_its_pitch_and_its_time() {
    let run = "run a.c --headless --wav a.wav";
    let sandbox = with_program("dos.h", DOS_SOUNDS);
    sandbox.ok(run);
    let sound = wav(&sandbox, "a.wav");
    assert_eq!(tones(&sound), [(10, 40, 440), (50, 65, 880), (80, 100, 1000), (110, 150, 60)]);
    assert_eq!(sound.len(), RATE * 3 / 2);
    assert!(sound.iter().all(|sample| sample.abs() < 5000) && sound[sound.len() - 1].abs() < 50);

    let sandbox = with_program("windows.h", "Sleep(50); Beep(750, 300); Sleep(50);");
    assert_eq!(sandbox.ok(run).status(), "ended at 400 ms, seed 1");
    assert_eq!(tones(&wav(&sandbox, "a.wav")), [(5, 35, 750)]);
}

#[test]
fn a_replay_gives_the_same_samples_and_from_keeps_them_in_step_with_the_gif() {
    let sandbox = with_program("dos.h", DOS_SOUNDS);
    sandbox.ok("run a.c --headless --wav a.wav --record a.rec");
    sandbox.ok("replay a.rec --c a.c --headless --mute --from 250 --wav b.wav --gif b.gif");
    let late = wav(&sandbox, "b.wav");
    assert!(late == wav(&sandbox, "a.wav")[RATE / 4..]);
    let gif = gif::Decoder::new(std::fs::File::open(sandbox.path("b.gif")).unwrap()).unwrap();
    let hundredths: usize = gif.into_iter().map(|frame| usize::from(frame.unwrap().delay)).sum();
    assert_eq!(hundredths * RATE / 100, late.len());
}

#[test]
fn a_wrong_name_or_too_long_a_run_leaves_no_file() {
    let sandbox = with_program("dos.h", "sound(440); for (;;) delay(30000);");
    sandbox.fails("run a.c --headless --wav a.mp3", 2, "name it .wav");
    sandbox.fails("run a.c --headless --wav a.wav --record a.wav", 2, "another output");
    sandbox.fails("run a.c --headless --wav a.wav --until 9000000", 1, "the limit is 2 hours");
    assert_eq!(sandbox.names("."), ["a.c"]);
    sandbox.ok("run a.c --headless --wav a.wav --until 9000000 --from 8999000");
    assert_eq!(tones(&wav(&sandbox, "a.wav")), [(0, 100, 440)]);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Xvfb, xdotool, pulseaudio and parec"]
fn a_sound_server_hears_the_tone_but_not_during_a_pause_or_after_the_end() {
    use std::io::Read;
    use std::process::Stdio;

    use crate::desktop::{Desktop, Process, eventually};

    let mut desktop = Desktop::new();
    let sandbox = &desktop.sandbox;
    sandbox.write("a.c", "#include <dos.h>\nmain() { getch(); sound(660); getch(); return 0; }");
    let socket = sandbox.path("sound-server");
    let tool = |name: &str| {
        let mut command = sandbox.program(name);
        command.env("HOME", sandbox.data.path()).env("XDG_RUNTIME_DIR", sandbox.data.path());
        command.stderr(Stdio::null());
        command
    };
    let protocol =
        format!("module-native-protocol-unix auth-anonymous=1 socket={}", socket.display());
    let arguments = ["-n", "--exit-idle-time=-1", "-L", "module-null-sink", "-L", &protocol];
    let _server =
        Process(tool("pulseaudio").args(arguments).spawn().expect("this needs pulseaudio"));
    let mut list = tool("pactl");
    list.args(["list", "short", "sink-inputs"]);
    eventually("the sound server", || list.output().unwrap().status.success().then_some(()));
    let arguments = "-d null.monitor --format s16le --channels 1 --rate 44100 --latency-msec 10";
    let recorder = tool("parec").args(arguments.split(' ')).stdout(Stdio::piped()).spawn();
    let mut recorder = Process(recorder.expect("this needs parec"));
    let mut hears = |expected: &[usize]| {
        let heard = (0..300).any(|_| {
            let mut fifth_of_a_second = [0; 2 * RATE / 5];
            recorder.0.stdout.as_mut().unwrap().read_exact(&mut fifth_of_a_second).unwrap();
            let pitches = tones(&samples(&fifth_of_a_second)).into_iter().map(|(.., hertz)| hertz);
            pitches.eq(expected.iter().copied())
        });
        assert!(heard, "never heard {expected:?}");
    };
    let mut is_open = || !list.output().unwrap().stdout.is_empty();

    desktop.start("run a.c");
    assert!(!is_open(), "the device was opened before the first tone");
    for (key, expected) in [("a", &[660][..]), ("Pause", &[]), ("a", &[660]), ("a", &[])] {
        desktop.xdotool(&format!("key {key}"));
        hears(expected);
    }
    assert!(is_open());
    assert_eq!(desktop.exit_code(Some("Return")), Some(0));

    desktop.start("run a.c --mute");
    desktop.xdotool("key a a");
    desktop.find("Ended");
    assert!(!is_open(), "--mute opened the device");
}
