//! What a board's text says of who opened, and of who is on move.

use super::error::LayoutError;
use super::words::names_of_players;
use crate::player::Player;
use crate::text::{Location, Span};

#[derive(Clone, Copy)]
pub(crate) struct Opener {
    /// The player in a `first=`.
    pub(crate) stated: Option<Player>,
    named: Option<Named>,
}

/// The players that a title or caption names.
#[derive(Clone, Copy)]
struct Named {
    /// `None` if it names both.
    only: Option<Player>,
    /// Where the first name stands.
    at: Location,
}

impl Opener {
    /// For a text that names no player, except in a `first=`.
    pub(crate) fn stated(stated: Option<Player>) -> Self {
        Self {
            stated,
            named: None,
        }
    }

    /// Notes the players that these `words` name.
    pub(super) fn note_names(&mut self, words: Span<'_>) {
        for name in names_of_players(words.text()) {
            let only = match (name.contains(['X', 'x']), name.contains(['O', 'o'])) {
                (true, false) => Some(Player::X),
                (false, true) => Some(Player::O),
                _ => None,
            };
            let named = self.named.get_or_insert_with(|| {
                let at = words.piece(name).at();
                Named { only, at }
            });
            if named.only != only {
                named.only = None;
            }
        }
    }

    /// Checks the names against a board that `first` opened, where only the text could say so.
    pub(crate) fn check_assumed(
        self,
        first: Player,
        turn: Option<Player>,
    ) -> Result<(), LayoutError> {
        match self.name_that_matters(first, turn) {
            Some(Named { at, .. }) if self.stated.is_none() => Err(LayoutError::Title { at }),
            _ => self.check_given(first, turn),
        }
    }

    /// Checks the names against a board that `first` is known to have opened.
    pub(crate) fn check_given(
        self,
        first: Player,
        turn: Option<Player>,
    ) -> Result<(), LayoutError> {
        match self.name_that_matters(first, turn) {
            Some(Named {
                only: Some(found),
                at,
            }) if found != first => Err(LayoutError::OtherSideNamed { found, at }),
            _ => Ok(()),
        }
    }

    /// The marks settle whose turn it is, unless both sides have as many. Then the opener moves.
    fn name_that_matters(self, first: Player, turn: Option<Player>) -> Option<Named> {
        self.named.filter(|_| turn == Some(first))
    }
}
