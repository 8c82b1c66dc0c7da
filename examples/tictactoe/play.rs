//! The course of play. Every rule comes from the library.

use std::iter;

use fastrand::Rng;
use tictactoe_core::{Game, Outcome, Player};

use crate::command::{Command, HELP};
use crate::console::{Console, Stop};
use crate::settings::{Computer, Flags, Opener, Settings};
use crate::view;

/// Plays games until the player has had enough.
pub fn run(flags: &Flags, console: &mut Console) -> Result<(), Stop> {
    console.say("Welcome to tic-tac-toe! Three in a row wins.")?;
    console.say(HELP)?;
    let Settings { opener, computer } = Settings::complete(flags, console)?;
    if let Some(Computer { mark, level }) = computer {
        console.say(format!(
            "You are {}, and the computer is {mark} ({level}).",
            !mark
        ))?;
    }
    let rng = flags.seed.map_or_else(Rng::new, Rng::with_seed);
    let mut table = Table {
        console,
        computer,
        rng,
    };
    let mut resumed = flags.moves;
    loop {
        let game = match resumed.take() {
            Some(game) => game,
            None => table.new_game(opener)?,
        };
        table.play_out(game)?;
        if !table.wants_another()? {
            return Ok(());
        }
    }
}

/// What stays the same from one game to the next.
struct Table<'a> {
    console: &'a mut Console,
    computer: Option<Computer>,
    rng: Rng,
}

impl Table<'_> {
    fn new_game(&mut self, opener: Opener) -> Result<Game, Stop> {
        let first = opener.pick(&mut self.rng);
        if opener == Opener::Coin {
            self.console.say(format!("The coin says {first} opens."))?;
        }
        Ok(Game::starting_with(first))
    }

    fn play_out(&mut self, mut game: Game) -> Result<(), Stop> {
        self.console.say(view::draw(game.board()))?;
        while let Some(player) = game.board().turn() {
            game = match self.computer {
                Some(computer) if computer.mark == player => self.computer_turn(game, computer)?,
                _ => self.person_turn(game, player)?,
            };
            self.console.say(view::draw(game.board()))?;
        }
        match game.board().outcome() {
            Some(Outcome::Win(winner)) => self.console.say(format!("{winner} wins!")),
            _ => self.console.say("It's a draw."),
        }
    }

    fn computer_turn(&mut self, game: Game, computer: Computer) -> Result<Game, Stop> {
        let candidates = computer.level.moves(game.board());
        let square = self
            .rng
            .choice(candidates)
            .expect("an unfinished game has a move");
        self.console
            .say(format!("The computer ({}) plays {square}.", computer.mark))?;
        Ok(game.play(square).expect("every candidate is legal"))
    }

    /// Asks until the game changes, by a move or by an undo.
    fn person_turn(&mut self, game: Game, player: Player) -> Result<Game, Stop> {
        loop {
            let reply = match self
                .console
                .ask(&format!("{player} to move:"), Command::parse)?
            {
                Command::Move(square) => match game.play(square) {
                    Ok(next) => return Ok(next),
                    Err(error) => format!("You can't play there: {error}."),
                },
                Command::Hint => view::hint(game.board()),
                Command::Undo => match self.last_turn_of_a_person(game) {
                    Some(earlier) => return Ok(earlier),
                    None => "There is nothing to undo.".into(),
                },
            };
            self.console.say(reply)?;
        }
    }

    fn last_turn_of_a_person(&self, game: Game) -> Option<Game> {
        let computers_mark = self.computer.map(|computer| computer.mark);
        iter::successors(game.undo(), |earlier| earlier.undo())
            .find(|earlier| earlier.board().turn() != computers_mark)
    }

    fn wants_another(&mut self) -> Result<bool, Stop> {
        self.console
            .ask("Play again? (y/n)", |answer| match answer {
                "y" | "yes" => Ok(true),
                "n" | "no" => Ok(false),
                _ => Err("Please answer y or n.".into()),
            })
    }
}
