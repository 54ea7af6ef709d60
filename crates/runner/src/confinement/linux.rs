//! Landlock for files and signals, and seccomp for the network and for what Landlock leaves open.
//!
//! Both bind only the thread that asks, and whatever it starts. So a thread is spent on each spawn.

use std::path::Path;
use std::process::{Child, Command};
use std::{env, fs, io, thread};

use landlock::{
    ABI, Access as _, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError, Scope,
    path_beneath_rules,
};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule,
};

use super::Access;

/// An older kernel enforces as much of this version as it knows.
const VERSION: ABI = ABI::V6;
/// Landlock itself keeps the variables and files of other processes out of `/proc`.
const SYSTEM: &str = "/bin /lib /lib32 /lib64 /etc /proc /sys /nix/store /dev/zero /dev/random \
    /dev/urandom /usr/bin /usr/include /usr/lib /usr/lib32 /usr/lib64 /usr/libexec /usr/share \
    /usr/local/bin /usr/local/include /usr/local/lib /usr/local/libexec";

/// A new socket of any kind, since a local one can reach a service that acts for the user. Before Linux 6.2,
/// Landlock lets a file be truncated by its name.
const REFUSED: &[libc::c_long] = &[libc::SYS_socket, libc::SYS_io_uring_setup, libc::SYS_truncate];
/// `fchmodat2`, which has this number on every processor.
const SYS_FCHMODAT2: libc::c_long = 452;
/// Landlock does not guard a file's mode, owner or dates. A compiler must set those of its output.
const REFUSED_TO_PROGRAMS: &[libc::c_long] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    SYS_FCHMODAT2,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chmod,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_lchown,
];

pub(crate) struct Confiner {
    for_compilers: BpfProgram,
    for_programs: BpfProgram,
}

impl Confiner {
    pub(super) fn new(_root: &Path) -> Result<Self, BackendError> {
        let filter = |calls: &[libc::c_long]| {
            let always = calls.iter().map(|&call| (call, Vec::new()));
            let rules = always.chain([(libc::SYS_socketpair, pairs_that_reach_out()?)]).collect();
            let refusal = SeccompAction::Errno(libc::EACCES.cast_unsigned());
            SeccompFilter::new(rules, SeccompAction::Allow, refusal, env::consts::ARCH.try_into()?)?
                .try_into()
        };
        Ok(Self {
            for_compilers: filter(REFUSED)?,
            for_programs: filter(&[REFUSED, REFUSED_TO_PROGRAMS].concat())?,
        })
    }

    pub(super) fn command(&self, executable: &Path, _access: &Access) -> Command {
        Command::new(executable)
    }

    pub(super) fn spawn(&self, command: &mut Command, access: &Access) -> io::Result<Child> {
        self.confined(access, || command.spawn())
    }

    pub(super) fn make_folder(&self, folder: &Path, access: &Access) {
        _ = self.confined(access, || fs::create_dir(folder));
    }

    fn confined<T: Send>(
        &self,
        access: &Access,
        work: impl FnOnce() -> io::Result<T> + Send,
    ) -> io::Result<T> {
        let filter = if access.is_compiler { &self.for_compilers } else { &self.for_programs };
        let work = || {
            restrict_files(access).map_err(io::Error::other)?;
            seccompiler::apply_filter(filter).map_err(io::Error::other)?;
            work()
        };
        thread::scope(|scope| {
            thread::Builder::new().spawn_scoped(scope, work)?.join().expect("it does not panic")
        })
    }
}

/// Runtimes use a local pair of streams as a pipe. Any other pair can send to an address.
fn pairs_that_reach_out() -> Result<Vec<SeccompRule>, BackendError> {
    let argument = |index, test, value: libc::c_int| {
        let value = value.cast_unsigned().into();
        SeccompRule::new(vec![SeccompCondition::new(index, SeccompCmpArgLen::Dword, test, value)?])
    };
    let of_kind = |kind| argument(1, SeccompCmpOp::MaskedEq(0xf), kind);
    Ok(vec![
        argument(0, SeccompCmpOp::Ne, libc::AF_UNIX)?,
        of_kind(libc::SOCK_DGRAM)?,
        of_kind(libc::SOCK_RAW)?,
    ])
}

fn restrict_files(Access { writes, reads, .. }: &Access) -> Result<(), RulesetError> {
    let (read, all) = (AccessFs::from_read(VERSION), AccessFs::from_all(VERSION));
    Ruleset::default()
        .handle_access(all)?
        .scope(Scope::from_all(VERSION))?
        .create()?
        .add_rules(path_beneath_rules(SYSTEM.split_whitespace(), read))?
        .add_rules(path_beneath_rules(reads, read))?
        .add_rules(path_beneath_rules(writes, all))?
        .add_rules(path_beneath_rules(["/dev/null"], all))?
        .restrict_self()
        .map(drop)
}
