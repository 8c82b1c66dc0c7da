//! Builds and runs the real example binaries.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};
use std::thread;

pub struct Example(PathBuf);

impl Example {
    /// Asks Cargo for the binary, since a run of one test alone would leave it stale.
    pub fn build(name: &str) -> Self {
        let features = [
            ("serde", cfg!(feature = "serde")),
            ("proptest", cfg!(feature = "proptest")),
        ];
        let enabled = features
            .iter()
            .filter(|(_, is_on)| *is_on)
            .map(|(feature, _)| format!("--features={feature}"));
        let build = Command::new(env!("CARGO"))
            .args([
                "build",
                "--profile=test",
                "--message-format=json",
                "--example",
                name,
            ])
            .args(enabled)
            .current_dir(env!("CARGO_MANIFEST_DIR"))
            .output()
            .unwrap();
        assert!(
            build.status.success(),
            "{}",
            String::from_utf8_lossy(&build.stderr)
        );
        let mut messages =
            serde_json::Deserializer::from_slice(&build.stdout).into_iter::<serde_json::Value>();
        Self(
            messages
                .find_map(|message| message.unwrap()["executable"].as_str().map(PathBuf::from))
                .unwrap(),
        )
    }

    pub fn run(&self, args: &[&str], input: &[u8]) -> Output {
        self.run_with(args, input, true)
    }

    /// Runs it with nobody reading its output.
    pub fn run_unheard(&self, args: &[&str], input: &[u8]) -> Output {
        self.run_with(args, input, false)
    }

    /// Its exit code if the pipe for its errors is closed before it starts.
    pub fn status_with_errors_unheard(&self, args: &[&str]) -> Option<i32> {
        // This process ends at once, and leaves its input without a reader.
        let mut reader = Command::new(&self.0);
        let reader = reader
            .arg("--version")
            .stdin(Stdio::piped())
            .stdout(Stdio::null());
        let mut reader = reader.spawn().unwrap();
        let pipe = reader.stdin.take().unwrap();
        reader.wait().unwrap();
        let status = Command::new(&self.0).args(args).stderr(pipe).status();
        status.unwrap().code()
    }

    fn run_with(&self, args: &[&str], input: &[u8], is_heard: bool) -> Output {
        let mut child = Command::new(&self.0)
            .args(args)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdout = child.stdout.take().filter(|_| is_heard);
        let mut stdin = child.stdin.take().unwrap();
        thread::scope(|scope| {
            // The write fails, harmlessly, if the program ends before its input does.
            scope.spawn(move || stdin.write_all(input));
            child.wait_with_output().unwrap()
        })
    }
}

/// The standard output of a run that must have ended quietly with status 0.
pub fn quiet(output: Output) -> String {
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert_eq!(output.status.code(), Some(0));
    String::from_utf8(output.stdout).unwrap()
}
