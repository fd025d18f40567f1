//! The `twistty` program.

fn main() -> std::process::ExitCode {
    twistty::main()
}
