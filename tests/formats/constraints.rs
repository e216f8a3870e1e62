//! Lines, dots and numbers outside the grid, as others write them.

use serde_json::{Value, json};

use super::read;
use crate::reference::shared;

fn entry(constraints: Value) -> String {
    json!({ "puzzle": ".".repeat(81), "constraints": constraints }).to_string()
}

#[test]
fn a_malformed_constraint_is_named_with_its_place() {
    let row = Vec::from_iter(0..9);
    for (constraint, words) in [
        (json!({ "kind": "thermo", "cells": [80, 81] }), "off the grid"),
        (json!({ "kind": "thermo", "cells": [8, 9] }), "jumps from r1c9 to r2c1"),
        (json!({ "kind": "thermo", "cells": [0, 1, 0] }), "twice"),
        (json!({ "kind": "renban", "cells": [0, 1, 2, 3, 4, 5, 6, 7, 8, 17] }), "only 9 digits"),
        (json!({ "kind": "arrow", "cells": [4] }), "one cell"),
        (json!({ "kind": "whisper", "cells": [] }), "no cells"),
        (json!({ "kind": "white-dot", "cells": [0, 10] }), "share no edge"),
        (json!({ "kind": "x", "cells": [0, 1], "sum": 10 }), "cannot have a sum"),
        (json!({ "kind": "odd", "cells": [0, 1] }), "not one"),
        (json!({ "kind": "sandwich", "cells": row, "sum": 34 }), "impossible sum"),
        (json!({ "kind": "sandwich", "cells": row }), "no sum"),
        (json!({ "kind": "sandwich", "cells": [0, 1, 2], "sum": 5 }), "whole row"),
        (json!({ "kind": "little-killer", "cells": [1, 9], "sum": 19 }), "impossible sum"),
        (json!({ "kind": "little-killer", "cells": [10, 20], "sum": 9 }), "edge to edge"),
        (json!({ "kind": "palindrome", "cells": [0, 1] }), "palindrome"),
        (json!({ "kind": "white-dot", "cells": [0, 1], "difference": 2 }), "difference"),
        (json!({ "kind": "thermo", "cells": [-1, 0] }), "must be an object"),
    ] {
        let message = read(entry(json!([{ "kind": "even", "cells": [40] }, constraint])))
            .unwrap_err()
            .to_string();
        assert!(message.contains("constraint 2") && message.contains(words), "{message}");
    }
}

#[test]
fn their_order_and_their_carrier_change_nothing() {
    let [thermo, dot] = [
        json!({ "kind": "thermo", "cells": [10, 1] }),
        json!({ "kind": "black-dot", "cells": [4, 5] }),
    ];
    let clean = read(entry(json!([thermo, dot]))).unwrap();
    assert_eq!(clean[0].shape().rules().to_string(), "thermo+partial-kropki");
    let (blanks, quoted) = (".".repeat(81), json!([thermo, dot]).to_string().replace('"', "\"\""));
    for text in [
        entry(json!([{ "kind": "black-dot", "cells": [5, 4] }, thermo, thermo])),
        format!("puzzle,constraints\n{blanks},thermo:10+1 black-dot:4+5\n"),
        format!("puzzle,constraints\n{blanks},\"{quoted}\"\n"),
    ] {
        assert_eq!(read(text.clone()).as_ref(), Ok(&clean), "{text}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn shared_published_puzzles_are_solved_as_their_setters_meant() {
    for line in shared("data/constraints.jsonl").lines() {
        let solved = read(line).unwrap()[0].solve().unwrap();
        assert_eq!(line.parse::<Value>().unwrap()["solution"], solved.solution().to_string());
    }
}
