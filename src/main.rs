//! The `yut` program.

fn main() -> std::process::ExitCode {
    dice_yut::__main()
}
