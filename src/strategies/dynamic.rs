//! A game of any kind.

use proptest::arbitrary::{Arbitrary, any};
use proptest::prop_oneof;
use proptest::strategy::{BoxedStrategy, Strategy};

use crate::classic::rules as classic;
use crate::dynamic::Game;
use crate::{mnk, ultimate};

/// Needs the `proptest` feature. The three kinds are equally likely.
impl Arbitrary for Game {
    type Parameters = ();
    type Strategy = BoxedStrategy<Self>;

    fn arbitrary_with(_: ()) -> Self::Strategy {
        prop_oneof![
            any::<classic::Game>().prop_map_into::<Self>(),
            any::<mnk::Game>().prop_map_into::<Self>(),
            any::<ultimate::Game>().prop_map_into::<Self>(),
        ]
        .boxed()
    }
}
