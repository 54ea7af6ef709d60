//! The file that the learner runs: YutCheck.java, and after it the program and its inputs as data.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use dice_yut::judge::MIB;

use super::RoundTrip;

const RUNNER: &str = include_str!("YutCheck.java");
/// No run is begun after this, lest a slow program keep its author waiting for long.
const TOTAL_TIME: Duration = Duration::from_secs(120);
const OUTPUT_LIMIT: u64 = 32 * MIB;
/// A string of Java's holds no more than 65,535 bytes.
const CHARS_A_STRING: usize = 1000;

impl RoundTrip {
    /// All in ASCII, since the compiler's encoding is unknown.
    pub fn file(&self) -> String {
        let (digest, task) = (self.digest(), self.task());
        format!(
            "{RUNNER}\nfinal class YutTask {{\n    static final String DIGEST = \"{digest}\";\n{task}}}\n"
        )
    }

    /// It tells this file's printout from that of another program, game or release.
    pub(super) fn digest(&self) -> String {
        let mut hasher = DefaultHasher::new();
        (RUNNER, self.task()).hash(&mut hasher);
        format!("{:016x}", hasher.finish())
    }

    fn task(&self) -> String {
        let Self { adapted, limits, inputs, .. } = self;
        let trial = inputs.first().filter(|_| self.names_files());
        let inputs = trial.into_iter().chain(inputs).map(ToString::to_string);
        let chars = Vec::from_iter(adapted.text.chars());
        let constants = [
            ("String FILE_NAME", string(&adapted.file_name)),
            ("String CLASS", string(&adapted.class)),
            ("long RUN_MILLISECONDS", limits.time.as_millis().to_string()),
            ("long TOTAL_MILLISECONDS", TOTAL_TIME.as_millis().to_string()),
            ("long MEMORY_MIB", (limits.memory / MIB).to_string()),
            ("long OUTPUT_BYTES", OUTPUT_LIMIT.to_string()),
            ("String[] FILES", strings(adapted.fixed_files.names())),
            ("String[] INPUTS", strings(inputs)),
            ("String[] SOURCE", strings(chars.chunks(CHARS_A_STRING).map(String::from_iter))),
        ];
        constants.map(|(name, value)| format!("    static final {name} = {value};\n")).concat()
    }
}

fn strings(texts: impl Iterator<Item = String>) -> String {
    let lines = texts.map(|text| format!("        {},\n", string(&text)));
    format!("{{\n{}    }}", String::from_iter(lines))
}

fn string(text: &str) -> String {
    let escaped = text.encode_utf16().map(|unit| match u8::try_from(unit) {
        Ok(byte @ (b'\n' | b'\r' | b' '..=b'~')) => byte.escape_ascii().to_string(),
        _ => format!("\\u{unit:04x}"),
    });
    format!("\"{}\"", String::from_iter(escaped))
}
