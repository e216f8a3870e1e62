//! The grader, its explanations and the solving time, through the public API.

mod cases;
mod crowded;
mod explainer;
mod following;
mod hints;
mod languages;
mod lists;
mod marks;
mod minutes;
mod player;
mod replay;
mod shapes;
mod soundness;
mod statuses;
mod tables;
#[path = "../../tools/fit-minutes/timings.rs"]
mod timings;
