//! The pages and pictures in a real browser. `.ci/steps/browser.sh` runs these.
#![cfg(unix)]

mod chromium;
#[path = "../common/mod.rs"]
mod common;

use std::path::PathBuf;

use base64::prelude::{BASE64_STANDARD, Engine};
use chromium::Chromium;
use serde_json::{Value, json};
use tempfile::TempDir;

const TITLE: &str = "</script><img src=x onerror=alert(1)> \"a\" & 'b'";

/// A command for each kind of page that plays steps.
const RUNS: [&str; 5] = [
    "snake run --width 3 --height 2 --food [[1,2],[0,1]] --moves RDRULU",
    "spiral fill 4 --method walk",
    "spiral fill 7x9 --method rings",
    "spiral fill 3x4 --order zigzag",
    "ladders solve --preset classic",
];

const BOARD: &str = "ladders show --preset classic";

/// A browser, and a folder for what it is shown.
struct Viewer {
    browser: Chromium,
    folder: TempDir,
    files: u32,
}

impl Viewer {
    fn new() -> Self {
        Self { browser: Chromium::start(), folder: tempfile::tempdir().unwrap(), files: 0 }
    }

    fn new_file(&mut self, extension: &str) -> PathBuf {
        self.files += 1;
        self.folder.path().join(format!("{}.{extension}", self.files))
    }

    /// Opens what the command `line` draws.
    fn open(&mut self, line: &str, extension: &str) -> &mut Chromium {
        let (path, mut command) = (self.new_file(extension), common::binary());
        command.args(line.split(' ')).args(["--title", TITLE, "--draw"]).arg(&path);
        common::run(&mut command, "").ok();
        self.browser.open(&path);
        &mut self.browser
    }
}

/// The board, the sentence and the lists, as they are now.
fn shown(page: &mut Chromium) -> Value {
    page.eval(
        "['figure', '#sentence', 'aside'].map(part => document.querySelector(part).innerHTML)",
    )
}

fn number(page: &mut Chromium) -> Value {
    page.eval("Number(document.getElementById('number').textContent)")
}

#[test]
#[ignore = "needs Chromium"]
fn each_page_steps_forward_and_back_with_no_error_and_no_request() {
    let mut viewer = Viewer::new();
    for line in RUNS {
        let page = viewer.open(line, "html");
        let mut seen = vec![shown(page)];
        for step in 2..=5 {
            page.click("forward");
            assert_eq!(number(page), step, "{line}");
            seen.push(shown(page));
        }
        assert_ne!(seen[0][0], seen[4][0], "{line}: the board should change");
        for earlier in seen[..4].iter().rev() {
            page.click("back");
            assert_eq!(&shown(page), earlier, "{line}");
        }
        page.press("End");
        let total = format!("Step {0} of {0}", number(page));
        assert_eq!(page.eval("document.querySelector('#story h2').textContent"), total);
        for (key, step) in [("Home", 0), ("ArrowLeft", 0), ("ArrowRight", 1), ("ArrowLeft", 0)] {
            page.press(key);
            assert_eq!(shown(page), seen[step], "{line}: {key}");
        }
        assert_eq!(
            page.eval("[document.title, document.querySelector('h1').textContent]"),
            json!([TITLE, TITLE])
        );
        assert_eq!(page.complaints(), [Value::Null; 0], "{line}");
    }
    for extension in ["html", "svg"] {
        let page = viewer.open(BOARD, extension);
        assert_eq!(
            page.eval("[document.title, document.querySelectorAll('.square').length]"),
            json!([TITLE, 100])
        );
        assert_eq!(page.complaints(), [Value::Null; 0], "{extension}");
    }

    // The same watch does notice a page that misbehaves.
    let faulty = viewer.new_file("html");
    std::fs::write(&faulty, "<img src='missing.png'><script>oops()</script>").unwrap();
    viewer.browser.open(&faulty);
    let complaints = viewer.browser.complaints();
    for method in ["Network.requestWillBeSent", "Runtime.exceptionThrown"] {
        assert!(complaints.iter().any(|event| event["method"] == method), "{complaints:#?}");
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_page_plays_pauses_and_seeks() {
    const STATE: &str = "document.getElementById('play').textContent";
    let mut viewer = Viewer::new();
    let page = viewer.open("spiral fill 5", "html");
    page.eval("document.getElementById('speed').value = '0.25'");
    page.press(" ");
    assert_eq!(page.eval(STATE), "Pause");
    page.click("play");
    assert_eq!(page.eval(STATE), "Play");

    page.click("slider");
    assert_eq!(number(page), 18);
    page.eval(
        "new Promise(done => { addEventListener('hashchange', () => done()); location.hash = 7 })",
    );
    assert_eq!(number(page), 7);

    page.eval("document.getElementById('speed').value = '64'");
    page.click("play");
    page.eval(&format!("new Promise(done => setInterval(() => {STATE} === 'Play' && done(), 20))"));
    assert_eq!(number(page), 34);
    assert_eq!(page.complaints(), [Value::Null; 0]);
}

#[test]
#[ignore = "needs Chromium"]
fn a_page_fits_its_screen_and_follows_the_readers_settings() {
    const OUT_OF_SIGHT: &str = "[...document.querySelectorAll('figure svg, #sentence, button, input, select')]
        .filter(part => (box => box.left < 0 || box.right > innerWidth || box.bottom > innerHeight)(part.getBoundingClientRect()))
        .map(part => part.id || part.tagName)";
    let mut viewer = Viewer::new();
    for line in RUNS {
        let page = viewer.open(line, "html");
        for (width, height) in [(360, 640), (844, 390), (768, 1024), (1920, 1080)] {
            page.resize(width, height);
            assert_eq!(page.eval(OUT_OF_SIGHT), json!([]), "{line} at {width}×{height}");
        }
    }

    let page = viewer.open(RUNS[3], "html");
    for (scheme, colour) in [("light", "rgb(247, 245, 239)"), ("dark", "rgb(20, 25, 30)")] {
        page.prefer("prefers-color-scheme", scheme);
        assert_eq!(page.eval("getComputedStyle(document.body).backgroundColor"), colour);
    }
    for (motion, name) in [("no-preference", "appear"), ("reduce", "none")] {
        page.prefer("prefers-reduced-motion", motion);
        assert_eq!(
            page.eval("getComputedStyle(document.querySelector('.layer .current')).animationName"),
            name
        );
    }
}

#[test]
#[ignore = "needs Chromium"]
fn the_board_and_its_answer_print_on_one_sheet() {
    let mut viewer = Viewer::new();
    for (line, extension) in [(BOARD, "svg"), (BOARD, "html"), (RUNS[4], "svg")] {
        let page = viewer.open(line, extension);
        for (paper, width, height) in [("A4", 8.27, 11.69), ("Letter", 8.5, 11.0)] {
            let pdf =
                page.call("Page.printToPDF", &json!({"paperWidth": width, "paperHeight": height}));
            let pdf = BASE64_STANDARD.decode(pdf["data"].as_str().unwrap()).unwrap();
            let sheets = String::from_utf8_lossy(&pdf).matches("/MediaBox").count();
            assert_eq!(sheets, 1, "{line} as {extension} on {paper}");
        }
    }
}
