mod notation;
mod room;
mod rules;
