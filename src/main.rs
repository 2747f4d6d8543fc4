// Without this, Windows opens a console beside the window.
#![windows_subsystem = "windows"]

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    shadowgap::cli::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    // A page has no command line, and no standard error to report to.
    let _ = shadowgap::platform::run(Default::default());
}
