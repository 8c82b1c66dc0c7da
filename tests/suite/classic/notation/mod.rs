mod forms;
mod layouts;
mod read_board;
mod refusals;
