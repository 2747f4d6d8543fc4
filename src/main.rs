fn main() {
    if let Err(message) = shadowgap::platform::run(Default::default()) {
        eprintln!("{message:?}");
    }
}
