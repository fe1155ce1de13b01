//! Whether a file may be written, found out before any work is done or any other file is replaced.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};

/// Refuses a `path` that cannot be written, or that is one of the command's `other` files.
pub fn check_target(path: &Path, others: &[Option<&Path>]) -> anyhow::Result<()> {
    check(path, others).with_context(|| format!("cannot write {}", path.display()))
}

fn check(path: &Path, others: &[Option<&Path>]) -> anyhow::Result<()> {
    ensure!(path != "-", "standard output is for the result; name a file");
    match path.metadata() {
        Ok(found) if found.is_dir() => bail!("it is a folder; name a file"),
        Ok(found) if found.permissions().readonly() => bail!("the file is read-only"),
        // A pipe or a device is written to, never replaced.
        Ok(found) if !found.is_file() => return Ok(()),
        _ => {}
    }
    let place = resolve(path);
    let redirected = ["/dev/stdin", "/dev/stdout", "/dev/stderr"].map(|path| Some(Path::new(path)));
    ensure!(
        others.iter().chain(&redirected).flatten().all(|other| resolve(other) != place),
        "this command also reads or writes that file; choose another name"
    );
    ensure!(folder(&place).is_dir(), "there is no folder {}", folder(path).display());
    Ok(tempfile::tempfile_in(folder(&place)).map(drop)?)
}

/// The folder that holds `path`.
pub(super) fn folder(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."))
}

/// Where `path` leads through any links, even if the file is not there yet.
fn resolve(path: &Path) -> PathBuf {
    let in_folder = || Some(folder(path).canonicalize().ok()?.join(path.file_name()?));
    path.canonicalize().ok().or_else(in_folder).unwrap_or_else(|| path.to_owned())
}
