//! The kinds of form that the games have in common: text, names, sets and derived ones.

use core::fmt::{self, Display};
use core::str;

use serde::de::{self, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serializer};

use crate::place_set::PlaceSet;

/// Implements both traits, given what each does.
macro_rules! form {
    ($Type:ty, |$value:ident, $serializer:ident| $write:expr, |$deserializer:ident| $read:expr) => {
        /// Needs the `serde` feature.
        impl serde::Serialize for $Type {
            fn serialize<S: serde::Serializer>(&self, $serializer: S) -> Result<S::Ok, S::Error> {
                let $value = *self;
                $write
            }
        }

        /// Needs the `serde` feature.
        impl<'de> serde::Deserialize<'de> for $Type {
            fn deserialize<D: serde::Deserializer<'de>>(
                $deserializer: D,
            ) -> Result<Self, D::Error> {
                $read
            }
        }
    };
}

/// What the type's `text` method writes, and its `FromStr` reads. A board names two readers
/// instead, so that a program with only a binary format links only the small one.
macro_rules! text_form {
    ($Type:ty, $expecting:literal) => {
        text_form!($Type, $expecting, readable: str::parse, binary: str::parse);
    };
    ($Type:ty, $expecting:literal, readable: $readable:expr, binary: $binary:expr) => {
        super::forms::form!(
            $Type,
            |value, serializer| super::forms::write_text(serializer, value.text().as_str()),
            |deserializer| if deserializer.is_human_readable() {
                super::forms::read_text(deserializer, $expecting, $readable)
            } else {
                super::forms::read_text(deserializer, $expecting, $binary)
            }
        );
    };
}

/// The name of the variant. Unlike a derived form, that is text in binary formats too.
macro_rules! named_form {
    ($Type:ty, $expecting:literal, { $($Variant:ident => $name:literal,)+ }) => {
        super::forms::form!(
            $Type,
            |value, serializer| serializer.serialize_str(match value {
                $(Self::$Variant => $name,)+
            }),
            |deserializer| super::forms::read_text(deserializer, $expecting, |text| match text {
                $($name => Ok(Self::$Variant),)+
                _ => Err(concat!("unknown name; expected one of:", $(" ", $name),+)),
            })
        );
    };
}

/// A sequence of the set's members.
macro_rules! set_form {
    ($Set:ty, $expecting:literal, $noun:literal) => {
        super::forms::form!(
            $Set,
            |set, serializer| serializer.collect_seq(set),
            |deserializer| super::forms::read_set(deserializer, $expecting, $noun)
        );
    };
}

/// The form derived for a twin of the type, so that the rules need not know of serde.
macro_rules! derived_form {
    ($Type:ty, $Twin:ty) => {
        super::forms::form!(
            $Type,
            |value, serializer| <$Twin>::serialize(&value, serializer),
            |deserializer| <$Twin>::deserialize(deserializer)
        );
    };
}

pub(super) use {derived_form, form, named_form, set_form, text_form};

/// Only a new game that X opens has no text. CSV would take an empty field for `None`.
pub(super) fn write_text<S: Serializer>(serializer: S, text: &str) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(if text.is_empty() { "first=X" } else { text })
}

pub(super) fn read_text<'de, D: Deserializer<'de>, T, Refusal: Display>(
    deserializer: D,
    expecting: &'static str,
    parse: fn(&str) -> Result<T, Refusal>,
) -> Result<T, D::Error> {
    deserializer.deserialize_str(TextVisitor { expecting, parse })
}

struct TextVisitor<T, Refusal> {
    expecting: &'static str,
    parse: fn(&str) -> Result<T, Refusal>,
}

impl<T, Refusal: Display> Visitor<'_> for TextVisitor<T, Refusal> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.expecting)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        (self.parse)(text).map_err(E::custom)
    }

    fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<T, E> {
        match str::from_utf8(bytes) {
            Ok(text) => self.visit_str(text),
            Err(_) => Err(E::invalid_value(Unexpected::Bytes(bytes), &self)),
        }
    }
}

/// Reads a set from a sequence in any order, and refuses a repeat.
pub(super) fn read_set<'de, D, Set>(
    deserializer: D,
    expecting: &'static str,
    noun: &'static str,
) -> Result<Set, D::Error>
where
    D: Deserializer<'de>,
    Set: PlaceSet<Item: Display + Deserialize<'de>>,
{
    deserializer.deserialize_seq(SetVisitor {
        expecting,
        noun,
        set: Set::default(),
    })
}

struct SetVisitor<Set> {
    expecting: &'static str,
    noun: &'static str,
    /// What it has read so far.
    set: Set,
}

impl<'de, Set: PlaceSet<Item: Display + Deserialize<'de>>> Visitor<'de> for SetVisitor<Set> {
    type Value = Set;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.expecting)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Set, A::Error> {
        let mut set = self.set;
        while let Some(item) = items.next_element()? {
            if set.contains(item) {
                let noun = self.noun;
                return Err(de::Error::custom(format_args!(
                    "{noun} {item} is listed twice"
                )));
            }
            set = set.with(item);
        }
        Ok(set)
    }
}
