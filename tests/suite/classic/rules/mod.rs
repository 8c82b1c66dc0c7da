mod board;
mod game;
