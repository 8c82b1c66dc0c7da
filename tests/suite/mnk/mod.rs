mod geometry;
mod notation;
mod rules;
