//! Spares Java and Kotlin the start of a JVM, which takes longer than most of their work.

mod host;
mod javac;

use yut_judge::{Limits, MIB};

pub(super) use self::host::{Hosts, Warm, WarmJob};
pub(super) use self::javac::Javac;

/// The judge's flags for `java`.
pub(super) fn flags(limits: Limits) -> Vec<String> {
    // Without its performance data, a killed JVM leaves no file behind.
    const FLAGS: &str = "-Xss512m -XX:+UseSerialGC -XX:-UsePerfData -DONLINE_JUDGE=1 \
        -Duser.home=. -Djava.io.tmpdir=. \
        -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8";
    let heap = format!("-Xmx{}m", limits.memory / MIB);
    FLAGS.split_whitespace().map(String::from).chain([heap]).collect()
}
