mod notation;
mod rules;
