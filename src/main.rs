//! The `turbosnake` program.

fn main() -> std::process::ExitCode {
    turbosnake::main()
}
