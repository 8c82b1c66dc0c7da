//! Recipes for common programs, the finer limits, and what version 1 promises.
//!
//! Read the [front page](crate) first. Two traits appear throughout.
//! [`Playable`] has the methods of every board and game, such as `play` and `legal_moves`.
//! [`Record`] adds those that need a game's history, such as `undo`. A function that is generic
//! over them works for all three games.
//!
//! - [A room on a server](#a-room-on-a-server)
//! - [A puzzle trainer](#a-puzzle-trainer)
//! - [A published gomoku diagram](#a-published-gomoku-diagram)
//! - [A board from a client's array](#a-board-from-a-clients-array)
//! - [In a browser](#in-a-browser)
//! - [In a debug build](#in-a-debug-build)
//! - [The limits of search](#the-limits-of-search)
//! - [The limits of reviews](#the-limits-of-reviews)
//! - [What version 1 promises](#what-version-1-promises)
//!
//! # A room on a server
//!
//! In this room, one person plays against the computer. The person chooses the game, so the room
//! holds a [`dynamic::Game`], in which every move is a cell such as `b2`. The recipe needs the
//! `serde` feature, and the crates `serde` (with `derive`), `serde_json` and `fastrand`.
//!
//! ```
//! # #[cfg(feature = "serde")] {
//! use std::error::Error;
//!
//! use serde::{Deserialize, Serialize};
//! use serde_json::{Value, json};
//! use tictactoe_core::dynamic::{Board, Game};
//! use tictactoe_core::{Level, Playable, Player, Record, Square};
//!
//! /// All that the server stores between two requests.
//! #[derive(Serialize, Deserialize)]
//! struct Room {
//!     game: Game,
//!     person: Player,
//!     level: Level,
//! }
//!
//! impl Room {
//!     /// `kind` is `classic`, `ultimate`, `gomoku`, or a shape such as `7x6 k=4`.
//!     fn open(kind: &str, person: Player, level: Level) -> Result<Self, Box<dyn Error>> {
//!         let mut room = Self { game: Game::new(kind.parse()?), person, level };
//!         room.let_the_computer_move()?;
//!         Ok(room)
//!     }
//!
//!     /// Plays the person's move and the reply. An error's text can be shown to the person.
//!     fn play(&mut self, cell: &str) -> Result<(), Box<dyn Error>> {
//!         self.game = self.game.play_as(self.person, cell.parse()?)?;
//!         self.let_the_computer_move()
//!     }
//!
//!     fn let_the_computer_move(&mut self) -> Result<(), Box<dyn Error>> {
//!         if self.game.turn() == Some(self.person.other()) {
//!             let reply = fastrand::choice(self.game.candidates(self.level));
//!             self.game = self.game.play(reply.expect("the game goes on"))?;
//!         }
//!         Ok(())
//!     }
//!
//!     /// Takes back the person's last move, if there is one, and any reply to it.
//!     fn undo(&mut self) {
//!         let mut game = self.game;
//!         while let Some(earlier) = game.undo() {
//!             if earlier.turn() == Some(self.person) {
//!                 self.game = earlier;
//!                 return;
//!             }
//!             game = earlier;
//!         }
//!     }
//!
//!     /// What the client needs to draw the game.
//!     fn state(&self) -> Value {
//!         let game = self.game;
//!         let row_of_cells = |row: usize| -> Vec<Option<Player>> {
//!             (0..game.width()).map(|col| game.get(game.move_at(row, col)?)).collect()
//!         };
//!         let mut state = json!({
//!             "cells": Vec::from_iter((0..game.height()).map(row_of_cells)),
//!             "turn": game.turn(),
//!             "outcome": game.outcome(),
//!             "legal_moves": game.legal_moves(),
//!             "winning_marks": game.winning_marks(),
//!         });
//!         if let Board::Ultimate(board) = game.board() {
//!             // How each small grid ended, and the grids in which the next move may be.
//!             state["grids"] = json!(Square::ALL.map(|grid| board.grid_outcome(grid)));
//!             state["playable_grids"] = json!(board.playable_grids());
//!         }
//!         state
//!     }
//! }
//!
//! let mut room = Room::open("classic", Player::X, Level::Perfect)?;
//! room.play("a1")?;
//! assert_eq!(room.state(), json!({
//!     "cells": [["X", null, null], [null, "O", null], [null, null, null]],
//!     "turn": "X",
//!     "outcome": null,
//!     "legal_moves": ["b1", "c1", "a2", "c2", "a3", "b3", "c3"],
//!     "winning_marks": [],
//! }));
//! assert_eq!(room.play("b2").unwrap_err().to_string(), "b2 is already taken by O");
//!
//! let stored = serde_json::to_string(&room)?;
//! assert_eq!(stored, r#"{"game":"classic a1 b2","person":"X","level":"perfect"}"#);
//! room.undo();
//! assert_eq!(room.game.last_move(), None);
//! #
//! # // Whole games of every kind, from both seats, as a client that sees only the JSON.
//! # fastrand::seed(1);
//! # for kind in ["classic", "ultimate", "gomoku", "4x3 k=3", "1x1 k=1"] {
//! #     for (person, level) in Player::ALL.into_iter().flat_map(|p| Level::ALL.map(|l| (p, l))) {
//! #         let mut room = Room::open(kind, person, level)?;
//! #         let opening = room.game;
//! #         room.undo();
//! #         assert_eq!(room.game, opening);
//! #         while let Some(cell) = fastrand::choice(room.state()["legal_moves"].as_array().unwrap()) {
//! #             let (before, cell) = (room.state(), cell.as_str().unwrap());
//! #             assert_eq!(before["turn"], json!(person));
//! #             room.play(cell)?;
//! #             assert!(room.play(cell).is_err());
//! #             let stored = serde_json::to_string(&room)?;
//! #             room.undo();
//! #             assert_eq!(room.state(), before);
//! #             room = serde_json::from_str(&stored)?;
//! #             let (col, row) = (cell.as_bytes()[0] - b'a', cell[1..].parse::<usize>()? - 1);
//! #             assert_eq!(room.state()["cells"][row][usize::from(col)], json!(person));
//! #         }
//! #         let end = room.state();
//! #         assert!(end["turn"].is_null() && end["outcome"].is_string());
//! #         assert_eq!(end["winning_marks"] == json!([]), end["outcome"] == "draw");
//! #         assert_eq!(end["grids"].is_array(), kind == "ultimate");
//! #     }
//! # }
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Store the whole game, and not only its `moves`. A game can start from a position, whose marks
//! are not among the moves.
//!
//! The computer picks among its [`candidates`](Playable::candidates) at random, so it varies its
//! play. To give it a fixed time to think instead, play the first move of the
//! [`line`](Analysis::line) from [`analyze_until`](Playable::analyze_until). That opponent does not
//! try to vary, so the moves that beat it once may well beat it again.
//!
//! # A puzzle trainer
//!
//! A puzzle is a position and a side to move. This trainer sets only puzzles whose win a search has
//! proved. It then judges an answer with a [`review`](Playable::review), because a puzzle can have
//! more than one solution.
//!
//! On a large board, the review may be unable to prove an answer right or wrong. Do not call that
//! answer wrong. Say that it is not proved, and show a move that is.
//!
//! ```
//! use std::error::Error;
//!
//! use tictactoe_core::dynamic::{Game, Kind, MoveError};
//! use tictactoe_core::mnk::Cell;
//! use tictactoe_core::{Outcome, Playable, Player};
//!
//! /// How many positions a search may look at. More prove more, and take longer.
//! const NODES: u32 = 60_000;
//!
//! struct Puzzle {
//!     game: Game,
//!     solution: Cell,
//! }
//!
//! impl Puzzle {
//!     fn new(kind: Kind, board: &str, to_move: Player) -> Result<Self, Box<dyn Error>> {
//!         let game = Game::from_puzzle(kind, board, to_move)?;
//!         let analysis = game.analyze(NODES);
//!         if analysis.proven() != Some(Outcome::Win(to_move)) {
//!             return Err(format!("no win for {to_move} was found").into());
//!         }
//!         let solution = analysis.line().next().expect("the game goes on");
//!         Ok(Self { game, solution })
//!     }
//!
//!     fn judge(&self, answer: Cell) -> Result<String, MoveError> {
//!         let solution = self.solution;
//!         Ok(match self.game.review(answer, NODES)?.keeps_outcome() {
//!             Some(true) => format!("Solved: {answer} wins."),
//!             Some(false) => format!("{answer} throws the win away. Try again."),
//!             None => format!("{answer} may win, but that is not proved. {solution} does win."),
//!         })
//!     }
//! }
//!
//! let puzzle = Puzzle::new(Kind::Classic, "X to move\nX O .\n. . .\n. . .", Player::X)?;
//! assert_eq!(puzzle.judge("b2".parse()?)?, "Solved: b2 wins.");
//! assert_eq!(puzzle.judge("c1".parse()?)?, "c1 throws the win away. Try again.");
//! #
//! # // Every answer to every 3×3 puzzle, beside the table of perfect play.
//! # for board in tictactoe_core::Board::all() {
//! #     let Some(mover) = board.turn() else { continue };
//! #     let wins = |board: tictactoe_core::Board| board.evaluate().outcome == Outcome::Win(mover);
//! #     let puzzle = Puzzle::new(Kind::Classic, &board.to_string(), mover);
//! #     assert_eq!(puzzle.is_ok(), wins(board));
//! #     let Ok(puzzle) = puzzle else { continue };
//! #     for square in board.legal_moves() {
//! #         let verdict = puzzle.judge(Cell::from_row_col(square.row(), square.col())?)?;
//! #         let expected = if wins(board.play(square)?) { "Solved" } else { "throws" };
//! #         assert!(verdict.contains(expected));
//! #     }
//! # }
//! # // The first puzzle of seeded larger games: its solution solves it. Then the other verdicts.
//! # fastrand::seed(1);
//! # let mut verdicts = String::new();
//! # for shape in ["4x4 k=3", "7x6 k=4", "15x15 k=5"].repeat(5) {
//! #     let mut board = tictactoe_core::mnk::Board::new(shape.parse()?);
//! #     while let Some(cell) = fastrand::choice(board.candidates(tictactoe_core::Level::Easy)) {
//! #         let (kind, mover) = (Kind::Mnk(board.shape()), board.turn().unwrap());
//! #         if let Ok(puzzle) = Puzzle::new(kind, &format!("{board:#}"), mover) {
//! #             assert!(puzzle.judge(puzzle.solution)?.starts_with("Solved"));
//! #             verdicts += &puzzle.judge(board.legal_moves().nth(0).unwrap())?;
//! #             break;
//! #         }
//! #         board = board.play(cell)?;
//! #     }
//! # }
//! # assert!(verdicts.contains("throws"), "{verdicts}");
//! # let game: tictactoe_core::mnk::Game = "15x15 k=5 h8 f7 f5 f10 g7 h10".parse()?;
//! # let puzzle = Puzzle::new("gomoku".parse()?, &game.board().to_string(), Player::X)?;
//! # assert!(puzzle.judge("f8".parse()?)?.contains("not proved"));
//! # Ok::<(), Box<dyn Error>>(())
//! ```
//!
//! If you let the person play the puzzle out, [`rewound`](Record::rewound) takes all the moves back
//! for another try. [`layout`](crate::layout) lists the ways in which the board may be written.
//!
//! # A published gomoku diagram
//!
//! Books and websites number the rows from the bottom, draw the stones as `●` and `○`, and draw an
//! empty point as `+` or `·`. The reader takes none of that. So reverse the rows, and replace the
//! signs. Black becomes X.
//!
//! ```
//! use tictactoe_core::dynamic::{Game, Kind, PuzzleError};
//! use tictactoe_core::{Playable, Player};
//!
//! fn from_diagram(kind: Kind, diagram: &str, to_move: Player) -> Result<Game, PuzzleError> {
//!     // Only the numbered lines are needed, and not a title or the letters of the columns.
//!     let is_numbered = |line: &&str| line.trim().starts_with(|c: char| c.is_ascii_digit());
//!     let rows: Vec<&str> = diagram.lines().rev().filter(is_numbered).collect();
//!     let board = rows.join("\n").replace('●', "X").replace('○', "O").replace(['+', '·'], ".");
//!     Game::from_puzzle(kind, &board, to_move)
//! }
//!
//! let diagram = "Black to play
//!     5 + + + + + +
//!     4 + + ○ + + +
//!     3 + + ● ○ + +
//!     2 + ● + + + +
//!     1 + + + + + +
//!       A B C D E F";
//! let game = from_diagram("6x5 k=5".parse()?, diagram, Player::X)?;
//! assert_eq!(game.get("b2".parse()?), Some(Player::X));
//! assert_eq!(game.get("c4".parse()?), Some(Player::O));
//! #
//! # // Seeded games, drawn with each choice made on its own.
//! # fastrand::seed(1);
//! # let pick = |options: &[&'static str]| *fastrand::choice(options).unwrap();
//! # for _ in 0..3000 {
//! #     let kind: Kind = pick(&["gomoku", "19x19 k=5", "9x9 k=5"]).parse()?;
//! #     let mut game = Game::new(kind);
//! #     for _ in 0..fastrand::usize(..40) {
//! #         let next = game.play(fastrand::choice(game.legal_moves()).unwrap())?;
//! #         game = if next.outcome().is_none() { next } else { game };
//! #     }
//! #     let letters = pick(&["ABCDEFGHIJKLMNOPQRS", "ABCDEFGHJKLMNOPQRST", "abcdefghijklmnopqrs"]);
//! #     let letters = String::from_iter(letters.chars().take(game.width()).flat_map(|c| [' ', c]));
//! #     let (empty, gap, end) = (pick(&["+", "·"]), pick(&[" ", "  "]), pick(&["\n", "\r\n"]));
//! #     let mut lines = vec![pick(&["", "Problem 12", "● to play", "3. Find the win"]).to_string()];
//! #     lines.extend(fastrand::bool().then(|| format!("  {letters}")));
//! #     let has_both_sides = fastrand::bool();
//! #     for row in (0..game.height()).rev() {
//! #         let mut line = format!("{:2}", row + 1);
//! #         for col in 0..game.width() {
//! #             let stone = game.get(game.move_at(row, col).unwrap());
//! #             line += gap;
//! #             line += stone.map_or(empty, |stone| if stone == Player::X { "●" } else { "○" });
//! #         }
//! #         lines.push(if has_both_sides { format!("{line} {}", row + 1) } else { line });
//! #     }
//! #     lines.extend(fastrand::bool().then(|| format!("  {letters}")));
//! #     let read = from_diagram(kind, &lines.join(end), game.turn().unwrap())?;
//! #     assert_eq!(tictactoe_core::Record::board(read), tictactoe_core::Record::board(game));
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Each cell keeps the name that the diagram gives it, so a published solution can be played as it
//! stands. The exception is a diagram whose columns skip `I`: its `J` is `i` here, its `K` is `j`,
//! and so on. This crate draws row 1 at the top, so its drawing is the diagram upside down.
//!
//! # A board from a client's array
//!
//! Web clients often hold a board as an array of nine cells. Read that as `[Option<Player>; 9]`,
//! and pass it to [`Board::from_cells`] with the player who opened. That refuses a board that no
//! real game reaches. The recipe needs the `serde` feature.
//!
//! ```
//! # #[cfg(feature = "serde")] {
//! use tictactoe_core::{Board, Player};
//!
//! let json = r#"["X", null, "O", null, "X", null, null, null, null]"#;
//! let cells: [Option<Player>; 9] = serde_json::from_str(json)?;
//! let board = Board::from_cells(cells, Player::X)?;
//! assert_eq!(board.turn(), Some(Player::O));
//!
//! // `cells` gives the array back.
//! assert_eq!(serde_json::to_string(&board.cells())?, json.replace(' ', ""));
//!
//! // A client cannot give X an extra move.
//! let cells = serde_json::from_str(r#"["X", "X", null, null, null, null, null, null, null]"#)?;
//! assert!(Board::from_cells(cells, Player::X).is_err());
//! # for board in Board::all() {
//! #     let cells = serde_json::from_str(&serde_json::to_string(&board.cells())?)?;
//! #     assert_eq!(Board::from_cells(cells, board.first_player()), Ok(board));
//! # }
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! For a larger board, read a `Vec<Option<Player>>` and call [`mnk::Board::from_cells`].
//!
//! # In a browser
//!
//! The crate itself needs nothing special on `wasm32-unknown-unknown`. But the examples in this
//! manual use a clock and random numbers, and both need care there:
//!
//! - `std::time::Instant::now()` panics there. For a deadline, take `Instant` from the `web-time`
//!   crate. Or do without a clock, and give [`analyze`](Playable::analyze) a number of nodes.
//! - `fastrand` starts from a fixed seed unless you turn on its `js` feature. The computer would
//!   then play the same game on every visit.
//!
//! ```
//! use tictactoe_core::{Playable, ultimate::Game};
//!
//! // A hint without a clock. The same number of nodes gives the same hint on every machine.
//! let game: Game = "e5 d4".parse()?;
//! let hint = game.analyze(20_000).line().next().expect("the game goes on");
//! assert!(game.legal_moves().contains(hint));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # In a debug build
//!
//! Without optimisation, one move of [`Level::Perfect`] in the larger games takes most of a second.
//! Put this in your `Cargo.toml`. It optimises this crate alone, so your own code stays easy to
//! debug.
//!
//! ```toml
//! [profile.dev.package.tictactoe-core]
//! opt-level = 3
//! ```
//!
//! The 3×3 game is quick without that, since it looks its moves up in a table:
//!
//! ```
//! use tictactoe_core::{Board, Level, Square};
//!
//! let board = Board::new().play(Square::TopLeft)?;
//! assert_eq!(board.candidates(Level::Perfect), Square::Center.into());
//! # Ok::<(), tictactoe_core::MoveError>(())
//! ```
//!
//! # The limits of search
//!
//! [`analyze`](Playable::analyze) looks at up to a given number of positions, called nodes. It
//! proves the outcome of small boards, of endings and of many forced wins. Otherwise it guesses,
//! and [`proven`](Analysis::proven) is `None`.
//!
//! ```
//! use tictactoe_core::{Outcome, Playable, mnk::Game};
//!
//! let small: Game = "4x4 k=4".parse()?;
//! assert_eq!(small.analyze(1_000_000).proven(), Some(Outcome::Draw));
//!
//! let open: Game = "15x15 k=5 h8 h9".parse()?;
//! assert_eq!(open.analyze(10_000).proven(), None);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! - **What is always proved.** The 3×3 game has a table, so it needs no nodes. A million nodes
//!   prove every position on a board of up to 16 cells, and every position with up to 10 free
//!   places. In all these, the search also finds the quickest win and the longest defence.
//! - **Gomoku.** A million nodes usually prove a win in three moves, a win by a run of fours, and
//!   many others. A four is a move that the opponent must block at once, and the search follows
//!   about 60 of them in a row. On a board crowded with fours that lead nowhere, it can miss even a
//!   short run.
//! - **How soon a win comes.** On a larger board, the search can miss a quicker win that needs a
//!   move which threatens nothing, however many nodes it has. For
//!   `gomoku j12 k11 j13 k9 i11 f14 k13 h10 l13 i13` it counts 9 moves by both players, where 7 are
//!   enough. The defence that it shows is not always the longest, either. Each position is searched
//!   afresh, so the count can even rise as the win is played. That is rare if
//!   [`analyze_until`](Playable::analyze_until) has time to spare.
//! - **Time and memory.** Time grows with the nodes. After a proof, the search uses some of the
//!   rest to look for a quicker win, and often returns early. Allow 256 KB of stack for a search,
//!   a review, or a move of `Level::Hard` or `Level::Perfect`.
//! - **Hashes.** In the larger games, the search remembers positions by a 61-bit hash. Two
//!   positions with the same hash could make a proof wrong. The odds are below one in 50 million
//!   for each million nodes.
//!
//! # The limits of reviews
//!
//! A [`Review`] of the 3×3 [`Board`], or of the kind `classic`, is exact. Every other game is
//! searched, even the `mnk` shape `3x3 k=3`, and the nodes may run out before a proof. The
//! review's sentence stays true, since it claims only what is proved. But:
//!
//! - A move in which no mistake is found may still be a bad one.
//! - A move with a mistake may be sound, unless [`keeps_outcome`](Review::keeps_outcome) is
//!   `Some(false)`. The game may have been lost already, or may still be won. `None` is common,
//!   and in ultimate a longer search often shows that the game was lost already.
//! - [`review_backwards`](Record::review_backwards) learns from the later moves of a game. So it
//!   can clear a move in which `review` found a mistake:
//!
//! ```
//! use tictactoe_core::{Mistake, Playable, Record, dynamic::Game};
//!
//! // By itself, the move f8 seems to miss a forced win.
//! let before: Game = "gomoku h8 f7 f5 f10 g7 h10".parse()?;
//! let alone = before.review("f8".parse()?, 60_000)?;
//! assert_eq!((alone.mistake(), alone.keeps_outcome()), (Some(Mistake::MissesForcedWin), None));
//!
//! // Four moves later, it is proved to have kept that win.
//! let game: Game = "gomoku h8 f7 f5 f10 g7 h10 f8 g10 i10 d10 e10".parse()?;
//! let in_hindsight = game.review_backwards(60_000).nth(4).expect("it has 11 moves");
//! assert_eq!((in_hindsight.mistake(), in_hindsight.keeps_outcome()), (None, Some(true)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Any number of nodes gives an answer, and a larger one proves more. A review
//! searches the positions before and after the move, with that many nodes each. If it proves only
//! one of them, it searches the other again, and may try its moves one by one. So one review can
//! spend up to 10 times the nodes, plus 1.4 times the nodes for each free place.
//!
//! Few reviews come near that. But one move of gomoku can take seconds, so a server should review
//! in the background. `benches/README.md` has the figures.
//!
//! # What version 1 promises
//!
//! - **The API follows [SemVer](https://semver.org).** A program that builds with 1.0 builds with
//!   every later 1.x. An enum marked `#[non_exhaustive]` may gain variants, so give your `match` a
//!   `_` arm.
//! - **The oldest supported Rust rises only in a minor release**, such as 1.2.0, and never in a
//!   patch release. It is now 1.85.
//! - **What you store stays readable for good**, even after 1.x. That covers the text and the
//!   serde output of every release so far, [`Board::index`] and [`Board::canonical`].
//!   [`stored_forms`](crate::stored_forms) lists the forms. Some one-row boards from release 0.1
//!   lack their size, such as `XO..X.... k=3`. Those of 9, 12, 15, 16 or 18 cells are read by serde
//!   and by [`mnk::Board::from_text`], but not by `parse`.
//! - **A text that this crate did not write may be refused later**, if it proves to have two
//!   readings. So once you have imported a board, store the crate's own text for it.
//!
//! ```
//! use tictactoe_core::{Game, Player};
//!
//! // Saved by release 0.1.0.
//! let game: Game = "5 1 9 first=O".parse()?;
//! assert_eq!(game.turn(), Some(Player::X));
//! # Ok::<(), tictactoe_core::ParseGameError>(())
//! ```
//!
//! These may change in any release, so do not store them or compare them in your tests:
//!
//! - the wording of error messages and of a review's sentences;
//! - which error a refused text gets;
//! - what a search finds: its guesses, how much it proves, its choice among equally good moves, and
//!   so the computer's moves in the larger games;
//! - the cases that a seed gives, in the proptest strategies and in
//!   [`playout`](Playable::playout).

#[cfg(doc)]
use crate::{Analysis, Board, Level, Playable, Record, Review, dynamic, mnk};
