//! The environment of a confined process.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::Access;

/// Without these, a program may not even start.
const FOR_ALL: &str = if cfg!(windows) {
    "PATH PATHEXT SystemRoot SystemDrive windir ComSpec NUMBER_OF_PROCESSORS PROCESSOR_ARCHITECTURE"
} else {
    "LD_LIBRARY_PATH"
};
/// Lists of folders in which a compiler looks for its own parts.
const SEARCHED: &str = "CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH LIBRARY_PATH LD_LIBRARY_PATH \
    COMPILER_PATH CONDA_BUILD_SYSROOT DEVELOPER_DIR SDKROOT JAVA_HOME GOROOT INCLUDE LIB";

/// The folders that the user's variables add to a toolchain.
pub(crate) fn search_folders() -> Vec<PathBuf> {
    let lists = SEARCHED.split_whitespace().filter_map(env::var_os);
    let folders = lists.flat_map(|list| Vec::from_iter(env::split_paths(&list)));
    folders.filter(|folder| folder.is_absolute()).collect()
}

pub(super) fn keep_only_needed(command: &mut Command, access: &Access) {
    command.env_clear().env("PATH", "/usr/bin:/bin");
    let more = if access.is_compiler { ["PATH", SEARCHED] } else { [""; 2] };
    let names = more.into_iter().chain([FOR_ALL]).flat_map(str::split_whitespace);
    command.envs(names.filter_map(|name| Some((name, env::var_os(name)?))));
    let homes = if cfg!(windows) { "HOME USERPROFILE APPDATA LOCALAPPDATA" } else { "HOME" };
    command.envs(homes.split(' ').map(|name| (name, &access.writes[0])));
}

/// It runs in `folder`, leaves its temporary files there, and prints plain UTF-8.
pub(super) fn set_as_a_judge(command: &mut Command, folder: &Path) {
    command.current_dir(folder).envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
    command.env("PYTHONUTF8", "1").env_remove("FORCE_COLOR");
    // Java decodes paths by the locale. Other systems use Unicode regardless.
    if cfg!(target_os = "linux") {
        command.env("LC_ALL", "C.UTF-8");
    }
}
