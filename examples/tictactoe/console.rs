//! Questions and answers over standard input and output.

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, StdinLock, StdoutLock, Write};

use anstream::AutoStream;

/// No answer is nearly this long, and the limit bounds what a stray file can cost.
const MAX_LINE_BYTES: usize = 1024;

/// A saved list of answers may start with it.
const BYTE_ORDER_MARK: char = '\u{feff}';

/// Why the program ends before the player declines another game.
pub enum Stop {
    /// The player typed `quit`, or the input ended.
    Quit,
    Io(io::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

pub struct Console {
    input: StdinLock<'static>,
    /// It shows colours as the terminal can, and drops them where they are not wanted.
    output: AutoStream<StdoutLock<'static>>,
    /// The answer to `help`.
    pub help: String,
}

impl Console {
    pub fn new() -> Self {
        Self {
            input: io::stdin().lock(),
            output: anstream::stdout().lock(),
            help: String::new(),
        }
    }

    /// Writes a line. Unlike `println!`, it does not panic on a closed pipe.
    pub fn say(&mut self, line: impl Display) -> Result<(), Stop> {
        Ok(writeln!(self.output, "{line}")?)
    }

    /// Writes each of the `lines`, if there are any.
    pub fn say_all(&mut self, lines: impl IntoIterator<Item: Display>) -> Result<(), Stop> {
        lines.into_iter().try_for_each(|line| self.say(line))
    }

    /// Asks until `understand` accepts the answer, which it gets trimmed and in
    /// lower case. `help` and `quit` work at every question.
    pub fn ask<T>(
        &mut self,
        question: &str,
        understand: impl Fn(&str) -> Result<T, String>,
    ) -> Result<T, Stop> {
        loop {
            write!(self.output, "{question} ")?;
            self.output.flush()?;
            let line = self.read_line()?;
            let answer = String::from_utf8_lossy(&line).to_lowercase();
            match answer.trim_start_matches(BYTE_ORDER_MARK).trim() {
                _ if line.len() > MAX_LINE_BYTES => self.say("That line is too long.")?,
                "quit" | "q" | "exit" => return Err(Stop::Quit),
                "help" | "?" => self.say(self.help.clone())?,
                answer => match understand(answer) {
                    Ok(value) => return Ok(value),
                    Err(reason) => self.say(reason)?,
                },
            }
        }
    }

    /// The next line, cut off just past the limit if it is longer.
    fn read_line(&mut self) -> Result<Vec<u8>, Stop> {
        let mut line = Vec::new();
        let mut limited = self.input.by_ref().take(MAX_LINE_BYTES as u64 + 1);
        limited.read_until(b'\n', &mut line)?;
        let is_whole = line.ends_with(b"\n");
        if !is_whole && line.len() > MAX_LINE_BYTES {
            self.input.skip_until(b'\n')?;
        }
        // Only a terminal that echoes Enter ends the question's line for us.
        if !(is_whole && self.input.is_terminal() && self.output.is_terminal()) {
            self.say("")?;
        }
        if line.is_empty() {
            Err(Stop::Quit)
        } else {
            Ok(line)
        }
    }
}
