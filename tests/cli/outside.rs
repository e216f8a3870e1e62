//! Checks that need other programs or the shared samples.

use std::fs;
use std::path::Path;

use super::examples::blocks;
use super::folder::{Folder, json_lines};
use crate::reference::shared_path;

/// The recipe in the manual that has these words, at a size that suits a test.
fn recipe(words: &str) -> String {
    let recipes = blocks(Path::new("docs/large-runs.md"), "sh ignore");
    recipes
        .into_iter()
        .find(|recipe| recipe.contains(words))
        .unwrap()
        .replace("size=100000", "size=3")
}

fn assert_is_the_single_run(folder: &Folder) {
    assert_eq!(folder.text("all.json"), folder.ok("generate -d hard --seed 42 -n 30"));
}

/// Stands in for `ssh [OPTION]... HOST [--] COMMAND`. Each host is a folder. Like a real login it
/// sets `HOME` and `SHELL`: without a `SHELL`, GNU parallel runs nothing and says nothing.
const MOCK_SSH: &str = r#"#!/bin/sh
until [ "$1" = alpha ] || [ "$1" = beta ]; do shift || exit; done
cd "$(dirname "$0")/$1" && shift
if [ "$1" = -- ]; then shift; fi
HOME=$PWD SHELL=/bin/sh exec sh -c "$*"
"#;

#[test]
#[ignore = "needs GNU parallel and rsync"]
fn the_recipe_for_gnu_parallel_fetches_the_single_run_from_other_machines() {
    let folder = Folder::new();
    let setup = r#"mkdir -p hosts/alpha hosts/beta; mv ssh hosts; chmod +x hosts/ssh
        export PATH="$PWD/hosts:$PATH" PARALLEL_SSH="$PWD/hosts/ssh" PARALLEL_HOME="$PWD/hosts""#;
    folder.write("ssh", MOCK_SSH);
    folder.shell(&format!("{setup}\n{}", recipe("parallel"))).ending(0);
    assert_is_the_single_run(&folder);
    assert_eq!(folder.shell("find hosts -name 'slice-*'").out, "");
}

#[test]
fn the_tasks_of_the_slurm_array_give_the_single_run() {
    let folder = Folder::new();
    folder.write("slice.sh", recipe("#SBATCH"));
    let tasks =
        "for i in $(seq 0 9); do SLURM_ARRAY_TASK_ID=$i SLURM_CPUS_PER_TASK=2 sh slice.sh; done";
    folder.shell(&recipe("sbatch --wait").replace("sbatch --wait slice.sh", tasks)).ending(0);
    assert_is_the_single_run(&folder);
}

#[test]
#[ignore = "needs ../shared"]
fn every_shared_sample_gives_its_stated_result() {
    let (folder, samples) = (Folder::new(), shared_path("inputs"));
    let both = fs::read_to_string(samples.join("two-lines.txt")).unwrap();
    for entry in fs::read_dir(samples).unwrap() {
        let (name, path) =
            entry.map(|entry| (entry.file_name().into_string().unwrap(), entry.path())).unwrap();
        let outcome = folder.run(&format!("grade '{}'", path.display()));
        let field = |key| {
            json_lines(&outcome.out)
                .iter()
                .map(|report| report[key].as_str().unwrap().to_owned())
                .collect::<Vec<_>>()
        };
        match &name[..3] {
            "one" => assert_eq!(field("puzzle"), [both.lines().next().unwrap()], "{name}"),
            "two" => assert_eq!(field("puzzle"), both.lines().collect::<Vec<_>>(), "{name}"),
            "bad" => {
                let line = name.split_once("on-line-").map_or("", |(_, rest)| &rest[..1]);
                outcome.ending(2).saying(&format!("{name}: line {line}"));
            }
            _ => {
                let table = fs::read_to_string(path).unwrap();
                let stated: Vec<_> =
                    table.lines().skip(1).map(|row| row.split('\t').nth(1).unwrap()).collect();
                assert_eq!(field("status"), stated);
            }
        }
    }
}
