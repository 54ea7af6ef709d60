//! A shell that outlives us, to end the programs that still run if we are killed outright.

use std::io::{self, PipeWriter, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;

use rustix::process::Pid;

/// Each line lists the groups that run. However we end, its input ends too.
const SCRIPT: &str = "while read -r line; do groups=$line; done; kill -s KILL -- $groups";

static GUARDIAN: LazyLock<io::Result<(Child, PipeWriter)>> = LazyLock::new(|| {
    let (input, lists) = io::pipe()?;
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", SCRIPT]).env_clear().current_dir("/").process_group(0);
    Ok((shell.stdin(input).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?, lists))
});

pub(super) fn entrust(groups: &[Pid]) {
    if let Ok((_, lists)) = &*GUARDIAN {
        let list =
            String::from_iter(groups.iter().map(|group| format!(" -{}", group.as_raw_pid())));
        _ = (&*lists).write_all((list + "\n").as_bytes());
    }
}

pub(super) fn leads(group: Pid) -> bool {
    GUARDIAN.as_ref().is_ok_and(|(shell, _)| Pid::from_child(shell) == group)
}
