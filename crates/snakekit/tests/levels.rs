//! The built-in levels, and the reader of `.nsnake` files.

mod common;

use proptest::prelude::*;
use snakekit::Cell;
use snakekit::snake::levels::{self, LevelError, LevelFile, LevelWarning};
use snakekit::snake::{Food, Game, Level, Rules};

const TINY: &str = "; a comment\nname = Tiny\n\nstart\n#####\n# @ #\n## ##\nend\nauthor=Us\n";

fn read(text: &str) -> LevelFile {
    text.parse().unwrap()
}

fn grid(rows: &str) -> String {
    format!("start\n{}\nend", rows.replace('/', "\n"))
}

fn start(level: Level) -> Game {
    Game::new(level, Rules::default(), Food::random(1)).unwrap()
}

#[test]
fn a_file_gives_its_walls_start_and_settings() {
    let file = read(TINY);
    let walls = (0..5).map(|col| [0, col]).chain([[1, 0], [1, 4], [2, 0], [2, 1], [2, 3], [2, 4]]);
    assert_eq!(file.level(), &Level::new(5, 3, walls.map(Cell::from), [Cell::new(1, 2)]).unwrap());
    assert_eq!(
        ["name", "author", "date"].map(|key| file.get(key)),
        [Some("Tiny"), Some("Us"), None]
    );
    assert_eq!(file.warnings(), []);
}

#[test]
fn the_way_a_file_is_saved_changes_nothing() {
    for variant in [
        TINY.replace('\n', "\r\n"),
        TINY.replace('\n', "\r"),
        TINY.replace('\n', "\r\r\n"),
        TINY.replace('\n', "  \n\t"),
        TINY.replace(' ', "\u{a0}"),
        TINY.replace("start\n", "START\n\n; the top\n").replace("end", "\nEnd"),
        format!("\u{feff}{TINY}"),
    ] {
        assert_eq!(read(&variant), read(TINY), "{variant:?}");
    }
}

#[test]
fn the_default_start_is_one_cell_in() {
    assert_eq!(read(&grid("###/# #")).level().body(), [Cell::new(1, 1)]);
}

#[test]
fn a_doubtful_row_is_read_as_nsnake_does_with_a_warning() {
    let clean = read(&grid("###/#@./#..")).into_level();
    assert_eq!(read(&grid("###/#@/#")).into_level(), clean);
    for (rows, warning) in [
        ("###/#@.##/#..#", LevelWarning::LongRow(3)),
        ("###/ #@./#..", LevelWarning::Indented(3)),
        ("###/#@./   /#..", LevelWarning::BlankRow(4)),
        ("###/#@o/#xx", LevelWarning::Unknown(3, 'o')),
    ] {
        let file = read(&grid(rows));
        assert_eq!((file.level(), file.warnings()), (&clean, &[warning][..]));
    }
}

#[test]
fn each_fault_is_named_with_its_line() {
    for (text, error) in [
        ("name = x\n###".to_owned(), LevelError::NoGrid),
        ("\nstart\n###\n#@#".to_owned(), LevelError::NoEnd(2)),
        (grid(" "), LevelError::NoRows(1)),
        (grid("@/end/start/@"), LevelError::SecondGrid(4)),
        (grid("@./.@"), LevelError::SecondStart(3)),
        (grid("##/..@"), LevelError::StartOffBoard(3)),
        (grid("###/#\t@"), LevelError::Tab(3)),
        (grid("##/##"), LevelError::NoStart),
        (grid("..."), LevelError::NoStart),
    ] {
        assert_eq!(text.parse::<LevelFile>(), Err(error), "{text:?}");
    }
}

#[test]
fn sealed_off_cells_get_no_food() {
    let level = read(&grid("@.#.../###...")).into_level();
    for seed in 0..50 {
        let game = Game::new(level.clone(), Rules::default(), Food::random(seed)).unwrap();
        assert_eq!(game.food(), Some(Cell::new(0, 1)));
    }
}

#[test]
fn every_built_in_level_is_one_room_made_of_blocks() {
    for name in levels::NAMES {
        let game = start(levels::built_in(&name.to_uppercase()).unwrap());
        let (level, size) = (game.level(), game.size());
        assert_eq!((size.cols(), size.rows()), (30, 18));
        assert_eq!(game.free_count() + 1 + level.walls().len() as u64, size.area(), "{name}");
        let corner = |cell: Cell| Cell::new(cell.row & !1, cell.col & !1);
        assert!(size.cells().all(|cell| level.is_wall(cell) == level.is_wall(corner(cell))));
    }
    let unknown = levels::built_in("maze").unwrap_err().to_string();
    assert!(unknown.contains("use pillars, cross"), "{unknown}");
}

/// Seeds and high scores depend on the levels.
#[test]
fn the_built_in_levels_never_change() {
    let print = |name| {
        let level = levels::built_in(name).unwrap();
        let cells = level.walls().iter().chain(level.body());
        cells.fold(0, |print, &cell| (print * 541 + level.size().index(cell)) % 1_000_003)
    };
    assert_eq!(
        ["pillars", "cross", "rooms", "lanes", "spiral"].map(print),
        [996_660, 901_005, 809_416, 816_916, 901_149]
    );
}

#[test]
#[ignore = "needs Debian's nsnake package"]
fn every_level_of_nsnake_loads() {
    let mut loaded = 0;
    for entry in std::fs::read_dir("/usr/share/games/nsnake/levels").unwrap() {
        let path = entry.unwrap().path();
        let text = std::fs::read_to_string(&path).unwrap();
        let file = read(&text);
        assert!(file.get("name").is_some() && file.warnings().is_empty(), "{path:?}");
        let rows =
            text.lines().skip_while(|line| *line != "start").take_while(|line| *line != "end");
        assert_eq!(file.level().walls().len(), rows.flat_map(|row| row.matches('#')).count());
        assert!(start(file.into_level()).food().is_some(), "{path:?}");
        loaded += 1;
    }
    assert_eq!(loaded, 31);
}

proptest! {
    #![proptest_config(common::seeded(2000))]

    #[test]
    fn any_grid_is_refused_or_can_be_played(rows in "[#. \n\r]{0,20}@?[#. \n;é]{0,20}") {
        if let Ok(file) = grid(&rows).parse::<LevelFile>() {
            prop_assert!(file.level().walls().len() <= rows.matches('#').count());
            prop_assert_eq!(start(file.into_level()).length(), 1);
        }
    }
}
