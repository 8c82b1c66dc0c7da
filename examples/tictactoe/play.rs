//! The course of play, in any of the games. Every rule comes from the library, and the wording
//! from `messages`.

use fastrand::Rng;
use tictactoe_core::dynamic;
use tictactoe_core::{Outcome, Player, Record};

use crate::command::{self, Command};
use crate::console::{Console, Stop};
use crate::flags::Flags;
use crate::games::Variant;
use crate::messages;
use crate::puzzle::{Aim, Miss, puzzle_of};
use crate::score::Score;
use crate::settings::{Computer, Opener, Presets, Settings};

/// What follows a finished game.
enum Next<Game> {
    Again,
    Change,
    Undo(Game),
    Leave,
}

/// Plays games, starting with `game`, until the player has had enough.
pub fn run<G: Variant>(mut game: G, flags: &Flags, console: &mut Console) -> Result<(), Stop> {
    console.help = messages::help(game);
    console.say(messages::welcome(game))?;
    let solver = puzzle_of(game).and_then(G::turn);
    let (mut presets, is_resumed) = (flags.presets(solver), flags.moves.is_some());
    if is_resumed {
        presets
            .opener
            .get_or_insert(Opener::of(game.first_player()));
    }
    let settings = Settings::complete(presets, console)?;
    console.say_all(flags.notes_on_unused(settings, solver.is_some()))?;
    let rng = flags.seed.map_or_else(Rng::new, Rng::with_seed);
    let is_solved_by_a_person = solver != settings.computers_mark();
    let mut table = Table {
        console,
        presets,
        aim: puzzle_of(game)
            .filter(|_| is_solved_by_a_person)
            .and_then(Aim::of),
        settings,
        score: Score::default(),
        rng,
    };
    table.introduce(game)?;
    if !is_resumed {
        game = table.new_game(game)?;
    }
    loop {
        let outcome = table.play_to_the_end(&mut game)?;
        // Nobody played for a position that was finished already.
        let is_earned = game.last_move().is_some();
        let score = if is_earned {
            table.score.with(outcome)
        } else {
            table.score
        };
        let computer = table.settings.computers_mark();
        table
            .console
            .say(messages::result(outcome, is_earned, score, computer))?;
        table
            .console
            .say_all(messages::how_to_review(game.into()))?;
        game = match table.ask_what_next(game)? {
            Next::Leave => return Ok(()),
            Next::Undo(earlier) => earlier,
            Next::Again => {
                table.score = score;
                table.again(game)?
            }
            Next::Change => {
                table.score = score;
                table.new_game_with_other_settings(game)?
            }
        };
    }
}

/// What lasts from one game to the next.
struct Table<'a> {
    console: &'a mut Console,
    presets: Presets,
    settings: Settings,
    /// That of the puzzle, while one is played and its outcome is proved.
    aim: Option<Aim>,
    /// Without the current game, whose last move can still be undone.
    score: Score,
    rng: Rng,
}

impl Table<'_> {
    fn introduce(&mut self, game: impl Variant) -> Result<(), Stop> {
        let introduction = |computer: Computer| messages::introduction(game, computer);
        self.console
            .say_all(self.settings.computer.map(introduction))
    }

    fn new_game_with_other_settings<G: Variant>(&mut self, like: G) -> Result<G, Stop> {
        let changed = self.settings.changed(self.presets, self.console)?;
        // Other people play now, so the old score is not theirs.
        if changed.computers_mark() != self.settings.computers_mark() {
            self.score = Score::default();
        }
        (self.settings, self.aim) = (changed, None);
        self.introduce(like)?;
        self.new_game(like)
    }

    /// The same puzzle once more, or else a new game.
    fn again<G: Record>(&mut self, game: G) -> Result<G, Stop> {
        match puzzle_of(game) {
            Some(puzzle) => Ok(puzzle),
            None => self.new_game(game),
        }
    }

    fn new_game<G: Record>(&mut self, like: G) -> Result<G, Stop> {
        let first = self.settings.opener.pick(&mut self.rng);
        if self.settings.opener == Opener::Coin {
            self.console.say(messages::coin_toss(first))?;
        }
        Ok(like.restarted(first))
    }

    fn play_to_the_end<G: Variant>(&mut self, game: &mut G) -> Result<Outcome, Stop> {
        // What the computer has just played, and any mistake in the person's move before that.
        // They stand below the board, where they stay in sight.
        let (mut news, mut miss): (Option<String>, Option<Miss<G>>) = (None, None);
        loop {
            let computer = self
                .settings
                .computer
                .filter(|computer| Some(computer.mark) == game.turn());
            if computer.is_none() || G::IS_SMALL {
                self.console.say(game.draw())?;
            }
            self.console.say_all(news.take())?;
            if let Some(miss) = miss.take_if(|_| computer.is_none()) {
                self.console.say(miss.warning(*game))?;
            }
            let Some(mover) = game.turn() else {
                self.console.say_all(game.winning_lines_in_words())?;
                return Ok(game.outcome().expect("nobody has the turn"));
            };
            match computer {
                Some(Computer { mark, level }) => {
                    let place = self
                        .rng
                        .choice(game.candidates(level))
                        .expect("the game goes on");
                    *game = game.play(place).expect("every candidate is legal");
                    news = Some(messages::computers_move(mark, place));
                }
                None => match self.person_turn(*game, mover) {
                    Ok(next) => {
                        miss = self.aim.as_ref().and_then(|aim| aim.judge(*game, next));
                        *game = next;
                    }
                    Err(Stop::Quit) => {
                        return self.say_how_to_resume((*game).into()).and(Err(Stop::Quit));
                    }
                    Err(stop) => return Err(stop),
                },
            }
        }
    }

    /// Asks until the game changes: by a move, an undo or a new start.
    fn person_turn<G: Variant>(&mut self, game: G, mover: Player) -> Result<G, Stop> {
        if let (Some(aim), None) = (&self.aim, game.last_move()) {
            self.console.say(aim.text())?;
        }
        self.console.say_all(game.where_to_play())?;
        let question = messages::move_question(mover);
        loop {
            let reply = match self
                .console
                .ask(&question, |answer| command::parse(game, answer))?
            {
                Command::Move(place) => match game.play(place) {
                    Ok(next) => return Ok(next),
                    Err(error) => messages::illegal_move(error),
                },
                Command::Hint => game.hint(mover),
                Command::Undo => match undone(game, self.settings) {
                    Ok(earlier) => return Ok(earlier),
                    Err(reason) => reason,
                },
                Command::New => {
                    self.say_how_to_resume(game.into())?;
                    return self.again(game);
                }
                Command::Change => {
                    self.say_how_to_resume(game.into())?;
                    return self.new_game_with_other_settings(game);
                }
            };
            self.console.say(reply)?;
        }
    }

    fn say_how_to_resume(&mut self, game: dynamic::Game) -> Result<(), Stop> {
        self.console
            .say_all(messages::how_to_resume(game, self.settings))
    }

    fn ask_what_next<G: Record>(&mut self, game: G) -> Result<Next<G>, Stop> {
        let settings = self.settings;
        let question = messages::again_question(puzzle_of(game).is_some());
        self.console.ask(question, |answer| match answer {
            "y" | "yes" | "new" => Ok(Next::Again),
            "n" | "no" => Ok(Next::Leave),
            "c" | "change" => Ok(Next::Change),
            "undo" => undone(game, settings).map(Next::Undo),
            _ => Err(messages::YES_OR_NO.into()),
        })
    }
}

/// The game before the last move that a person made.
fn undone<G: Record>(mut game: G, settings: Settings) -> Result<G, String> {
    loop {
        game = game.undo().ok_or(messages::NOTHING_TO_UNDO)?;
        if game.turn() != settings.computers_mark() {
            return Ok(game);
        }
    }
}
