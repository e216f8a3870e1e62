//! What changes on a terminal.

use std::fs::File;
use std::io::Read;
use std::process::{Child, Command};

use rustix::pty::{self, OpenptFlags};

use super::folder::{Folder, PUZZLE};

/// Starts the command with its output on a new terminal, and returns the screen's side.
fn start(mut command: Command) -> (Child, File) {
    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let screen = pty::openpt(flags).unwrap();
    pty::unlockpt(&screen).unwrap();
    let terminal = pty::ioctl_tiocgptpeer(&screen, flags).unwrap();
    command.env("TERM", "xterm").stdout(terminal.try_clone().unwrap()).stderr(terminal);
    (command.spawn().unwrap(), screen.into())
}

fn shown(command: Command) -> String {
    let (mut child, mut screen) = start(command);
    let mut bytes = Vec::new();
    // A terminal tells of its end by an error.
    let _ = screen.read_to_end(&mut bytes);
    child.wait().unwrap();
    String::from_utf8(bytes).unwrap().replace('\r', "")
}

#[test]
fn the_default_format_is_text() {
    let folder = Folder::new();
    for command in
        ["generate --seed 1".into(), format!("grade {PUZZLE}"), format!("solve {PUZZLE}")]
    {
        assert!(
            shown(folder.command(&command)).contains(&folder.ok(&format!("{command} -f text")))
        );
    }
    assert!(shown(folder.command(&format!("book {PUZZLE}"))).contains("not for the terminal"));
}

#[test]
fn a_hint_is_drawn_in_colour_unless_no_color_is_set() {
    let (folder, hint) = (Folder::new(), format!("explain {PUZZLE} --next"));
    let plain = folder.ok(&format!("{hint} --draw"));
    assert!(!plain.contains('\x1b'));
    assert!(shown(folder.command(&hint)).contains("\x1b[32m="));
    let mut without_colour = folder.command(&hint);
    without_colour.env("NO_COLOR", "1");
    assert!(shown(without_colour).contains(&plain));
}

#[test]
fn a_long_run_shows_the_time_left() {
    let (mut child, mut screen) =
        start(Folder::new().command("generate -d easy -n 100000000 -j 1 -o /dev/null"));
    let (mut bytes, mut byte) = (Vec::new(), [0]);
    while !bytes.ends_with(b" left") {
        screen.read_exact(&mut byte).unwrap();
        bytes.extend(byte);
    }
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(String::from_utf8_lossy(&bytes).contains("/100,000,000 puzzles"));
}
