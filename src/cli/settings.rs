//! A flag for each of the library's settings, so that a new setting needs no code here.

use std::ffi::OsStr;

use clap::builder::{NonEmptyStringValueParser, PossibleValue, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use serde_json::Value;
use sudokusmith::{Profile, RequestError, Setting, SettingKind, Technique};

/// The settings that were given, with their values as text.
#[derive(Default)]
pub struct SettingFlags(Vec<(&'static str, String)>);

impl SettingFlags {
    pub fn has(&self, setting: &str) -> bool {
        self.0.iter().any(|(name, _)| *name == setting)
    }

    pub fn profile(&self) -> Result<Profile, RequestError> {
        self.0.iter().try_fold(Profile::new(), |profile, (name, text)| profile.set(name, text))
    }
}

/// Headings in the help.
pub const DIFFICULTY: &str = "Difficulty";
pub const CLUES: &str = "Clues";

/// All but those whose flags also take the name of a file.
fn settings() -> impl Iterator<Item = &'static Setting> {
    let takes_a_file =
        |name| ["difficulty", "level", "pattern", "givens", "solution"].contains(&name);
    Setting::ALL.iter().filter(move |setting| !takes_a_file(setting.name()))
}

fn heading(setting: &Setting) -> &'static str {
    match setting.name() {
        "size" | "variant" | "cage_size" => "Shape",
        "clues" | "symmetry" | "minimal" => CLUES,
        _ => DIFFICULTY,
    }
}

impl Args for SettingFlags {
    fn augment_args(command: Command) -> Command {
        let defaults = Profile::new().resolve().expect("the defaults do not clash");
        let defaults = serde_json::to_value(defaults).expect("a request is JSON");
        command.args(settings().map(|setting| flag(setting, &defaults[setting.name()])))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for SettingFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut flags = Self::default();
        flags.update_from_arg_matches(matches).map(|()| flags)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        for setting in settings() {
            let name = setting.name();
            let text = match setting.kind() {
                SettingKind::Switch => matches.get_flag(name).then(|| "true".into()),
                _ => matches
                    .get_many(name)
                    .map(|all| all.cloned().collect::<Vec<String>>().join(",")),
            };
            self.0.extend(text.map(|text| (name, text)));
        }
        Ok(())
    }
}

fn flag(setting: &'static Setting, default: &Value) -> Arg {
    // clap wants a name that lasts.
    let long = &*setting.name().replace('_', "-").leak();
    let flag = Arg::new(setting.name())
        .long(long)
        .help(help(setting, default))
        .help_heading(heading(setting));
    let one_of = |names: &'static [&'static str]| {
        let flag = flag.clone().value_parser(NameParser { setting, names });
        flag.hide_possible_values(are_techniques(names))
    };
    match setting.kind() {
        SettingKind::Switch => flag.action(ArgAction::SetTrue),
        SettingKind::Number => flag.value_name("N"),
        SettingKind::WholeRange => flag.value_name("N|LO-HI"),
        SettingKind::Range => flag.value_name("X|LO-HI"),
        SettingKind::Name(names) => one_of(names).value_name("NAME"),
        SettingKind::Combination(names) => one_of(names).value_name("NAME+..."),
        SettingKind::Names(names) => {
            one_of(names).value_name("NAME,...").value_delimiter(',').action(ArgAction::Append)
        }
        _ => flag.value_name("VALUE"),
    }
}

fn help(setting: &Setting, default: &Value) -> String {
    let meaning = setting.help();
    match (setting.kind(), default) {
        (SettingKind::Name(names) | SettingKind::Names(names), _) if are_techniques(names) => {
            let ladder = if setting.name() == "needs" { " --ladder player" } else { "" };
            format!("{meaning}; `sudokusmith techniques{ladder}` lists them")
        }
        (_, Value::String(name)) => format!("{meaning} [default: {name}]"),
        (_, Value::Number(number)) => format!("{meaning} [default: {number}]"),
        _ => meaning.into(),
    }
}

/// There are too many of those to list in the help.
fn are_techniques(names: &[&str]) -> bool {
    names.contains(&Technique::FullHouse.name())
}

/// Has the library check a name, for its advice on a misspelling, and lists the names for help and
/// completions.
#[derive(Clone)]
struct NameParser {
    setting: &'static Setting,
    names: &'static [&'static str],
}

impl TypedValueParser for NameParser {
    type Value = String;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        text: &OsStr,
    ) -> clap::error::Result<String> {
        let setting = self.setting.name();
        let check = move |name: String| Profile::new().set(setting, &name).map(|_| name);
        NonEmptyStringValueParser::new().try_map(check).parse_ref(command, arg, text)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.names.iter().map(PossibleValue::new)))
    }
}
