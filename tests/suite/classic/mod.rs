mod analysis;
mod geometry;
mod notation;
#[cfg(feature = "proptest")]
mod properties;
mod rules;
