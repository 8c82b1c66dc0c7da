//! A game of any kind.

use proptest::arbitrary::{Arbitrary, any};
use proptest::prop_oneof;
use proptest::strategy::{BoxedStrategy, Strategy};

use super::positions::Share;
use super::{classic, mnk};
use crate::dynamic::Game;
use crate::ultimate;

/// Needs the `proptest` feature. The three kinds are equally likely. About a third of the games
/// start from a position: none in ultimate, and half of the others.
impl Arbitrary for Game {
    type Parameters = ();
    type Strategy = BoxedStrategy<Self>;

    fn arbitrary_with(_: ()) -> Self::Strategy {
        prop_oneof![
            classic::all_games(Share::Half).prop_map_into::<Self>(),
            mnk::all_games(Share::Half).prop_map_into::<Self>(),
            any::<ultimate::Game>().prop_map_into::<Self>(),
        ]
        .boxed()
    }
}
