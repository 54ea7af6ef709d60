//! What a confined program's last words say that it was refused.

use crate::lexing::{Pattern, pattern};

/// How Python, Node, Java, and Go or `perror` name a path that they were refused. Java gives the
/// cause in the system's language, so there it is a path outside the program's folder that tells.
static PATH: Pattern = Pattern::new(|| {
    pattern(concat!(
        r"(?m)(?:PermissionError: \[.*?|E(?:ACCES|PERM): [^'\n]*)'([^'\n]+)'",
        r"|FileNotFoundException: ((?:[/\\]|\w:|\.\.).*) \(.+\)|AccessDeniedException: (.+)",
        r"|(\S*[/\\].*?): (?i:permission denied|operation not permitted|access is denied)",
    ))
});
static REFUSAL: Pattern = Pattern::new(|| {
    pattern(
        r"\bPermission(?:Error|Denied)\b|\bE(?:ACCES|PERM)\b|(?i:permission denied|operation not permitted)",
    )
});
static OUTSIDE: Pattern = Pattern::new(|| pattern(r"^(?:[/\\]|\w:|\.\.)"));
static NETWORK: Pattern =
    Pattern::new(|| pattern(r"(?i)socket|\b(?:connect|dial|listen) (?:E[A-Z]+|tcp|udp)"));

/// The path outside its own folder that a message says could not be opened for want of permission.
pub fn refused_path(message: &str) -> Option<String> {
    let found = PATH.captures(message).filter(|found| !found[0].contains("(No such file"))?;
    let path = found.iter().skip(1).flatten().next()?.as_str();
    (OUTSIDE.is_match(path) && !path.starts_with("/dev/shm")).then(|| path.to_owned())
}

/// A judge refuses that too. Python's processes use sockets only to speak to each other.
pub fn is_refused_network(message: &str) -> bool {
    REFUSAL.is_match(message) && NETWORK.is_match(message) && !message.contains("multiprocessing")
}

/// The line that tells of a refusal of what a judge allows, such as a lock or a change of mode.
pub fn refused_right(message: &str) -> Option<&str> {
    let is_own_fault = refused_path(message).is_some() || is_refused_network(message);
    message.lines().rfind(|line| REFUSAL.is_match(line)).filter(|_| !is_own_fault)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_runtime_s_refusal_gives_its_path_in_any_language() {
        for message in [
            "PermissionError: [Errno 13] Permission denied: '/a/b c'",
            "PermissionError: [WinError 5] 액세스가 거부되었습니다: '/a/b c'",
            "Error: EACCES: permission denied, open '/a/b c'",
            "java.io.FileNotFoundException: /a/b c (Permission denied)",
            "java.io.FileNotFoundException: /a/b c (액세스가 거부되었습니다)",
            "java.io.FileNotFoundException: /a/b c (Zugriff verweigert)",
            "java.nio.file.AccessDeniedException: /a/b c",
            "panic: open /a/b c: permission denied",
            "panic: open /a/b c: Access is denied.",
            "a.c:1:10: fatal error: /a/b c: Permission denied",
        ] {
            assert_eq!(refused_path(message).as_deref(), Some("/a/b c"), "{message}");
            assert_eq!(refused_right(message), None);
        }
    }

    #[test]
    fn only_what_a_judge_allows_is_a_refused_right() {
        for (message, is_right) in [
            ("sem_open: Permission denied", true),
            ("PermissionError: [Errno 13] Permission denied: 'memo.bin'", true),
            ("PermissionError: [Errno 13] Permission denied: '/dev/shm/a'", true),
            ("java.net.SocketException: Permission denied", false),
            ("java.io.FileNotFoundException: /a (No such file or directory)", false),
        ] {
            assert_eq!((refused_right(message).is_some(), refused_path(message)), (is_right, None));
        }
    }
}
