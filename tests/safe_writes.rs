//! Whatever goes wrong, the earlier output stays whole and nobody else's file is touched.

mod common;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use common::{BINARY, Desk, finish};

fn render(desk: &Desk, arguments: &str) -> Command {
    let mut command = desk.program(BINARY);
    command.args(["render", "bishops", "--size", "640x360"]).args(arguments.split(' '));
    command
}

fn run(command: &mut Command) -> common::Output {
    finish(command, b"")
}

/// Everything under `folder`, hidden or not, with each file's contents.
fn snapshot(folder: &Path) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
    let mut all = BTreeMap::new();
    for entry in folder.read_dir().unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            all.extend(snapshot(&path));
        }
        all.insert(path.clone(), fs::read(path).ok());
    }
    all
}

#[test]
fn rendering_again_removes_the_earlier_frames_and_nothing_else() {
    let desk = Desk::new();
    run(&mut render(&desk, "--frames 9 -o new/frames")).ok();
    let mine = ["frame_0001 copy.png", "frame_0500.png", "notes.txt"];
    for name in mine {
        desk.write(&format!("new/frames/{name}"), "mine");
    }
    fs::remove_file(desk.path("new/frames/frame_0007.png")).unwrap();
    run(render(&desk, "--frames 2 -o .").current_dir(desk.path("new/frames"))).ok();
    let expected = [mine[0], "frame_0001.png", "frame_0002.png", mine[1], "frames.json", mine[2]];
    assert_eq!(desk.list("new/frames"), expected);
    assert!(mine.iter().all(|name| desk.read(&format!("new/frames/{name}")) == b"mine"));
}

#[test]
fn an_edited_manifest_cannot_name_other_files_for_removal() {
    let desk = Desk::new();
    fs::create_dir_all(desk.path("frames/frame_0009.png")).unwrap();
    let kept = ["frame_0005.png", "frames/thesis.png", "frames/frame_0009.png/inside"];
    for name in kept {
        desk.write(name, "mine");
    }
    let listed = ["../frame_0005.png", "thesis.png", "frame_0009.png"];
    let frames = listed.map(|file| serde_json::json!({ "file": file }));
    let manifest = serde_json::json!({ "format": "steptrace-frames", "frames": frames });
    desk.write("frames/frames.json", manifest.to_string());
    run(&mut render(&desk, "--frames 2 -o frames")).ok();
    assert!(kept.iter().all(|name| desk.read(name) == b"mine"));
}

#[test]
fn what_is_in_the_way_is_named_and_left_alone() {
    for (file, contents, out) in [
        ("frames.json", r#"{"frames":[{"file":"frame_0001.png"}]}"#, "."),
        ("frames.json", "not JSON", "."),
        ("frame_0001.png", "from a camera", "."),
        ("frame_0003.png", "from a camera", "."),
        ("notes", "a file, not a folder", "notes"),
        ("notes", "a file, not a folder", "notes/"),
        ("notes", "a file, not a folder", "notes/a.gif"),
    ] {
        let desk = Desk::new();
        desk.write(file, contents);
        let before = snapshot(&desk.path(""));
        run(&mut render(&desk, &format!("--frames 4 -o {out}"))).exits(1).says(file);
        assert_eq!(snapshot(&desk.path("")), before);
    }
}

#[test]
fn without_ffmpeg_it_says_how_to_get_it_and_writes_nothing() {
    let desk = Desk::new();
    run(render(&desk, "-o new/a.mp4").env("PATH", desk.path(""))).exits(1).says("install ffmpeg");
    assert!(desk.list(".").is_empty());
}

#[cfg(unix)]
mod unix {
    use std::thread::sleep;
    use std::time::Duration;

    use super::*;

    /// With an earlier run's `out` on it.
    fn with_earlier(out: &str) -> Desk {
        let desk = Desk::new();
        run(&mut render(&desk, &format!("--frames 3 --theme dark -o {out}"))).ok();
        desk
    }

    /// Runs `command`, and sends it Ctrl-C's signal once `is_busy`.
    fn interrupt(command: &mut Command, is_busy: impl Fn() -> bool) {
        let mut child = command.spawn().unwrap();
        while !is_busy() {
            assert_eq!(child.try_wait().unwrap(), None, "it ended before it could be interrupted");
            sleep(Duration::from_millis(2));
        }
        assert!(signal("INT", &child.id().to_string()));
        assert!(!child.wait().unwrap().success());
    }

    fn signal(name: &str, process: &str) -> bool {
        run(Command::new("sh").args(["-c", r#"kill -s "$0" "$1""#, name, process])).code == 0
    }

    /// A `PATH` whose ffmpeg writes to its last argument and then runs `script`.
    fn stand_in_for_ffmpeg(tools: &Desk, script: &str) -> String {
        let start =
            r#"[ "$1" = -version ] && exit; for last; do :; done; echo half >"${last#file:}""#;
        // Written here, the file could be held open by another test's child, and so not run.
        let mut install = tools.program("sh");
        install.args(["-c", "cat >ffmpeg && chmod +x ffmpeg"]);
        finish(&mut install, format!("#!/bin/sh\n{start}\n{script}\n").as_bytes()).ok();
        format!("{}:{}", tools.path("").display(), std::env::var("PATH").unwrap())
    }

    /// Whether `folder` has a hidden file with something in it, or a hidden folder with frames.
    fn is_half_written(folder: &Path) -> bool {
        let entries = folder.read_dir().into_iter().flatten().flatten();
        entries.filter(|entry| entry.file_name().to_string_lossy().starts_with('.')).any(|hidden| {
            hidden.path().join("frame_0003.png").exists()
                || hidden.metadata().is_ok_and(|found| found.is_file() && found.len() > 0)
        })
    }

    #[test]
    fn a_full_disk_leaves_the_earlier_output_whole() {
        for out in ["frames", "a.png", "a.svg", "a.gif", "a.apng", "a.pdf", "a.mp4"] {
            let desk = with_earlier(out);
            let before = snapshot(&desk.path(""));
            // A limit on a file's size fails a write midway, as a full disk does.
            let mut limited = desk.program("sh");
            limited.args(["-c", r#"trap '' XFSZ; ulimit -f 8; exec "$@""#, "sh", BINARY]);
            limited.args(["render", "bishops", "--frames", "8", "-o", out]);
            run(&mut limited).exits(1).says(&format!("{out}: cannot be written"));
            assert!(snapshot(&desk.path("")) == before, "{out}");
        }
    }

    #[test]
    fn an_interrupt_leaves_the_earlier_output_whole() {
        for out in ["frames", "a.gif", "a.pdf"] {
            let desk = with_earlier(out);
            desk.write("board.txt", common::full_board(8));
            let before = snapshot(&desk.path(""));
            interrupt(&mut render(&desk, &format!("board.txt --frames 9000 -o {out}")), || {
                is_half_written(&desk.path("")) || is_half_written(&desk.path(out))
            });
            assert!(snapshot(&desk.path("")) == before, "{out}");
        }
    }

    #[test]
    fn a_failure_of_ffmpeg_is_reported_and_leaves_the_earlier_video() {
        let (desk, tools) = (with_earlier("a.mp4"), Desk::new());
        let path = stand_in_for_ffmpeg(&tools, "echo Unknown encoder >&2; exit 1");
        let before = snapshot(&desk.path(""));
        run(render(&desk, "--frames 3 -o a.mp4").env("PATH", path))
            .exits(1)
            .says("Unknown encoder");
        assert!(snapshot(&desk.path("")) == before);
    }

    #[test]
    fn an_interrupt_ends_ffmpeg_too() {
        let (desk, tools) = (Desk::new(), Desk::new());
        let path = stand_in_for_ffmpeg(&tools, r#"echo $$ >"$0.id"; exec sleep 60"#);
        let id = || fs::read_to_string(tools.path("ffmpeg.id")).unwrap_or_default();
        interrupt(render(&desk, "--frames 3 -o a.mp4").env("PATH", path), || id().ends_with('\n'));
        assert!(!signal("0", id().trim()), "ffmpeg is still running");
        assert!(desk.list(".").is_empty());
    }
}
