//! Boards in every form. One that is read must come back from its board file.
#![no_main]

use snakekit::ladders::Board;
use snakekit::parse::{self, BoardOptions, Boards, Form};
use snakekit_fuzz::{accepted, text};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(text) = text(bytes) else { return };
    let detected = BoardOptions::default();
    let form = [Form::Matrix, Form::Pairs, Form::Counted][bytes.len() % 3];
    for options in [detected, detected.with_form(form)] {
        let Some(parsed) = accepted(&text, parse::boards(&text, options)) else { continue };
        if let Boards::One(board) = parsed.value
            && board.squares() <= 10_000
        {
            let file = board.to_json();
            assert_eq!(parse::board(&file, detected).unwrap().value, board);
            assert_eq!(Board::from_json(&file).unwrap(), board);
        }
    }
    _ = Board::from_json(&text);
});
