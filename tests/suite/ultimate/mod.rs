mod notation;
mod opponent;
mod rules;
