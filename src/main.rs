#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    inkhop::cli::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    inkhop::web::main();
}
