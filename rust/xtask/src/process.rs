//! Running other programs.

use std::process::{Command, ExitCode, ExitStatus, Stdio};

use anyhow::{Context, Result, ensure};

/// Announces a step.
pub fn step(what: &str) {
    eprintln!("==> {what}");
}

/// The exit code that passes a child's on.
pub fn exit_code(status: ExitStatus) -> ExitCode {
    let code = status.code().and_then(|code| u8::try_from(code).ok());
    code.map_or(ExitCode::FAILURE, ExitCode::from)
}

/// Ways to run a command whose errors name it.
pub trait Run {
    /// Runs it on our terminal and tells how it ended.
    fn finish(&mut self) -> Result<ExitStatus>;
    /// Runs it on our terminal; it must succeed.
    fn run(&mut self) -> Result<()>;
    /// Returns its standard output; it must succeed.
    fn read(&mut self) -> Result<String>;
}

impl Run for Command {
    fn finish(&mut self) -> Result<ExitStatus> {
        self.status().with_context(|| cannot_start(self))
    }

    fn run(&mut self) -> Result<()> {
        let status = self.finish()?;
        require_success(self, status)
    }

    fn read(&mut self) -> Result<String> {
        let output = self
            .stderr(Stdio::inherit())
            .output()
            .with_context(|| cannot_start(self))?;
        require_success(self, output.status)?;
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    }
}

/// The message for a program that would not start.
pub fn cannot_start(command: &Command) -> String {
    format!("cannot start {}", command.get_program().display())
}

fn require_success(command: &Command, status: ExitStatus) -> Result<()> {
    ensure!(
        status.success(),
        "{} failed ({status})",
        command.get_program().display()
    );
    Ok(())
}
