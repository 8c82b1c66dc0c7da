//! The course of play, in any of the games. Every rule comes from the library.

use fastrand::Rng;
use tictactoe_core::{Level, Outcome, Player};

use crate::command::{self, Command};
use crate::console::{Console, Stop};
use crate::flags::Flags;
use crate::games::Variant;
use crate::record::Record;
use crate::score::Score;
use crate::settings::{Computer, Opener, Settings};

/// What follows a finished game.
enum Next<Earlier> {
    Again,
    Change,
    Undo(Earlier),
    Leave,
}

/// Plays games, the first from `record`, until the player has had enough.
pub fn run<B: Variant>(
    mut record: Record<B>,
    flags: &Flags,
    console: &mut Console,
) -> Result<(), Stop> {
    let board = record.board();
    console.help = format!(
        "To move, type {}.\nYou can also type hint, undo, help (or ?) or quit.",
        B::MOVE_FORMS
    );
    console.say(format!("{}\n{}", board.welcome(), console.help))?;
    let resumed = flags.moves.is_some().then(|| board.first_player());
    let settings = Settings::complete(flags, resumed, console)?;
    for note in flags.idle(settings.computer.is_some(), settings.opener) {
        console.say(note)?;
    }
    let rng = flags.seed.map_or_else(Rng::new, Rng::with_seed);
    let mut table = Table {
        console,
        settings,
        score: Score::default(),
        rng,
    };
    table.introduce(board)?;
    if resumed.is_none() {
        record = table.new_game(board)?;
    }
    loop {
        let outcome = table.play_out(&mut record)?;
        table.announce(outcome)?;
        match table.ask_what_next(&record)? {
            Next::Leave => return Ok(()),
            Next::Undo(earlier) => {
                record = earlier;
                continue;
            }
            Next::Again => table.score = table.score.with(outcome),
            Next::Change => {
                table.score = table.score.with(outcome);
                table.change_settings(flags)?;
                table.introduce(board)?;
            }
        }
        record = table.new_game(board)?;
    }
}

/// What lasts from one game to the next.
struct Table<'a> {
    console: &'a mut Console,
    settings: Settings,
    /// Without the current game, whose last move can still be undone.
    score: Score,
    rng: Rng,
}

impl Table<'_> {
    fn introduce(&mut self, board: impl Variant) -> Result<(), Stop> {
        let Some(Computer { mark, level }) = self.settings.computer else {
            return Ok(());
        };
        self.console.say(format!(
            "You are {}, and the computer is {mark} ({level}).",
            !mark
        ))?;
        if level == Level::Perfect && !board.is_solved() {
            self.console
                .say("In this game, perfect is only the strongest level: it can be beaten.")?;
        }
        Ok(())
    }

    fn change_settings(&mut self, flags: &Flags) -> Result<(), Stop> {
        let changed = self.settings.changed(flags, self.console)?;
        // Other people play now, so the old score is not theirs.
        if changed.computers_mark() != self.settings.computers_mark() {
            self.score = Score::default();
        }
        self.settings = changed;
        Ok(())
    }

    fn new_game<B: Variant>(&mut self, like: B) -> Result<Record<B>, Stop> {
        let first = self.settings.opener.pick(&mut self.rng);
        if self.settings.opener == Opener::Coin {
            self.console.say(format!("The coin says {first} opens."))?;
        }
        Ok(Record::new(like.restarted(first)))
    }

    fn play_out<B: Variant>(&mut self, record: &mut Record<B>) -> Result<Outcome, Stop> {
        loop {
            let board = record.board();
            self.console.say(board.draw(record.last_move()))?;
            let Some(mover) = board.turn() else {
                return Ok(board.outcome().expect("nobody has the turn"));
            };
            let turn = match self.settings.computer {
                Some(computer) if computer.mark == mover => self.computer_turn(record, computer),
                _ => self.person_turn(record, mover),
            };
            if matches!(turn, Err(Stop::Quit)) && record.last_move().is_some() {
                let flags = board.flags() + &self.settings.flags();
                self.console
                    .say(format!("To resume: {flags} --moves \"{}\"", record.text()))?;
            }
            turn?;
        }
    }

    fn computer_turn<B: Variant>(
        &mut self,
        record: &mut Record<B>,
        computer: Computer,
    ) -> Result<(), Stop> {
        let candidates = record.board().candidates(computer.level);
        let place = self
            .rng
            .choice(candidates)
            .expect("an unfinished game has a move");
        record.play(place).expect("every candidate is legal");
        self.console
            .say(format!("The computer ({}) plays {place}.", computer.mark))
    }

    /// Asks until the game changes, by a move or by an undo.
    fn person_turn<B: Variant>(
        &mut self,
        record: &mut Record<B>,
        mover: Player,
    ) -> Result<(), Stop> {
        let (board, question) = (record.board(), format!("{mover} to move:"));
        loop {
            let reply = match self
                .console
                .ask(&question, |answer| command::parse(board, answer))?
            {
                Command::Move(place) => match record.play(place) {
                    Ok(()) => return Ok(()),
                    Err(error) => format!("You can't play there: {error}."),
                },
                Command::Hint => board.hint(mover),
                Command::Undo => match undone(record, self.settings) {
                    Ok(earlier) => {
                        *record = earlier;
                        return Ok(());
                    }
                    Err(reason) => reason,
                },
            };
            self.console.say(reply)?;
        }
    }

    fn announce(&mut self, outcome: Outcome) -> Result<(), Stop> {
        match outcome {
            Outcome::Win(winner) => self.console.say(format!("{winner} wins!"))?,
            Outcome::Draw => self.console.say("It's a draw.")?,
        }
        let computer = self.settings.computers_mark();
        let verdict = if computer.is_some() && outcome.winner() == computer {
            "The computer has won. "
        } else {
            ""
        };
        self.console.say(format!(
            "{verdict}{}",
            self.score.with(outcome).text(computer)
        ))
    }

    fn ask_what_next<B: Variant>(&mut self, record: &Record<B>) -> Result<Next<Record<B>>, Stop> {
        let settings = self.settings;
        self.console.ask(
            "Play again? (y/n) You can also type change or undo:",
            |answer| match answer {
                "y" | "yes" => Ok(Next::Again),
                "n" | "no" => Ok(Next::Leave),
                "c" | "change" => Ok(Next::Change),
                "undo" => undone(record, settings).map(Next::Undo),
                _ => Err(
                    "Please answer y or n. Type change to pick other players, opener or level."
                        .into(),
                ),
            },
        )
    }
}

fn undone<B: Variant>(record: &Record<B>, settings: Settings) -> Result<Record<B>, String> {
    record
        .undone(settings.computers_mark())
        .ok_or("There is nothing to undo.".into())
}
