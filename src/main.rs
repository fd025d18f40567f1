fn main() -> std::process::ExitCode {
    twistty::main()
}
