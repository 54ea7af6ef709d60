//! The JSON that scripts rely on. It has its own structs, so that no inner change can alter it.

mod check;
mod diagnosis;
mod play;
mod replay;

pub use self::check::CheckJson;
pub use self::diagnosis::{DiagnosisJson, MistakeJson};
pub use self::play::PlayJson;
pub use self::replay::ReplayJson;
