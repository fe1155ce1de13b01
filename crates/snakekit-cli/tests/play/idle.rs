//! A game that stands still uses no CPU.
#![cfg(target_os = "linux")]

use crate::Home;

#[test]
fn a_game_that_stands_still_never_wakes_up() {
    let home = Home::new();
    let (snake, ladders) = ("snake play --wrap --speed 60", "ladders play --preset classic");
    for (line, keys, message) in [
        (snake, "", "to start"),
        (snake, "dp", "Paused"),
        (ladders, "", "A to roll"),
        (ladders, " p", "Paused"),
    ] {
        let mut game = home.start(line);
        let threads = format!("/proc/{}/task", game.pid().as_raw_pid());
        let activity = || -> Vec<String> {
            let threads = std::fs::read_dir(&threads).unwrap().map(|thread| thread.unwrap().path());
            threads.map(|thread| std::fs::read_to_string(thread.join("status")).unwrap()).collect()
        };
        game.press(keys);
        game.see(message);
        // A thread's status counts the times that it was given a core.
        game.until("every thread to sleep on", |_| {
            let before = activity();
            std::thread::sleep(std::time::Duration::from_millis(300));
            before.iter().all(|status| status.contains("(sleeping)")) && before == activity()
        });
    }
}
