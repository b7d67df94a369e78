//! Each way of saving or typing a trace gives the clean file's steps.

use serde_json::Value;

use super::*;
use crate::event::Answer;

#[track_caller]
fn assert_same(label: &str, variant: impl AsRef<[u8]>, clean: &str) {
    let clean = open(clean).unwrap();
    let variant = open(variant).unwrap_or_else(|error| panic!("{label}: {error}"));
    assert_eq!(variant.header(), clean.header(), "{label}");
    assert_eq!(play(&variant), play(&clean), "{label}");
    assert!(matches!(play(&variant).1, Ending::Summarised(_)), "{label}");
}

fn sorted(json: &str) -> Value {
    let mut value: Value = serde_json::from_str(json).unwrap();
    value.sort_all_objects();
    value
}

#[test]
fn encodings_and_line_ends() {
    for text in [LINES, OBJECT] {
        let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        for (label, bytes) in [
            ("BOM and CRLF", marked.clone().into_bytes()),
            ("PowerShell", utf16(&marked, u16::to_le_bytes)),
            ("UTF-16 BE", utf16(&marked, u16::to_be_bytes)),
            ("UTF-16 with no mark", utf16(text, u16::to_le_bytes)),
            ("CP949", encoding_rs::EUC_KR.encode(text).0.into_owned()),
            ("CR", text.replace('\n', "\r").into_bytes()),
            ("blank lines", text.replace('\n', " \t\n\n").into_bytes()),
            ("one line", text.replace('\n', "").into_bytes()),
            ("code fence", format!("# my run\n```json\n{text}```\n").into_bytes()),
            ("no-break spaces", text.replace(",\"", ",\u{a0}\"").into_bytes()),
        ] {
            assert_same(label, bytes, LINES);
        }
    }
}

#[test]
fn layouts_and_key_orders() {
    let each = |spell: fn(&str) -> String| LINES.lines().map(spell).collect::<Vec<_>>().join("\n");
    let Value::Object(fields) = sorted(OBJECT) else { panic!("an object") };
    let reversed = Value::Object(fields.into_iter().rev().collect());
    for (label, text) in [
        ("sorted keys", sorted(OBJECT).to_string()),
        ("summary first, pretty", format!("{reversed:#}")),
        ("sorted lines", each(|line| sorted(line).to_string())),
        ("pretty lines", each(|line| format!("{:#}", sorted(line)))),
        ("commas after lines", each(|line| format!("{line},"))),
        ("one list", format!("[\n{}\n]", LINES.trim().replace('\n', ",\n"))),
        ("Python's spaces", LINES.replace("\":", "\": ").replace(",\"", ", \"")),
        ("commas left over", OBJECT.replace("]]", "],]").replace("\n]", ",\n]")),
        ("a raw tab", LINES.replace("\\t", "\t")),
        ("unknown fields", each(|line| line.replacen('{', r#"{"t":{"event":["}"]},"#, 1))),
    ] {
        assert_same(label, text, LINES);
    }
}

#[test]
fn values() {
    for (clean, typed) in [
        ("\"version\":1", "\"version\":1.0"),
        ("\"version\":1", "\"version\":\"1\""),
        ("[[1,0,1],[0,1,12]]", r#"["101","0 1 12"]"#),
        ("[[1,0,1],[0,1,12]]", r#"[[true,false,1.0],["0","1","12"]]"#),
        (r#"["if attacked: prune","\tplace"#, r#"["if attacked: prune\r\n","\tplace"#),
        (
            r#"["if attacked: prune","\tplace \"it\", go deeper, undo"]"#,
            r#""if attacked: prune\n\tplace \"it\", go deeper, undo\n""#,
        ),
        ("\"cell\":[0,0]", "\"cell\":[0.0, 0e0]"),
        ("\"enter\"}", r#""enter","choice":null,"line":null,"note":null,"cell":"unused"}"#),
        ("\"enter\"}", r#""enter","choice":{"digit":3}}"#),
        (r#"{"cell":[0,0],"take":true}"#, "[0,0]"),
        ("\"place\"", "\"PLACE \""),
        ("\"take\":false", "\"take\":0"),
        ("\"complete\":true,", ""),
        (",\"touches\":12}", "},\"touches\":12"),
        ("대각선", "\\ub300\\uac01\\uc120"),
    ] {
        assert!(LINES.contains(clean), "{clean}");
        assert_same(typed, LINES.replace(clean, typed), LINES);
    }
}

#[test]
fn a_null_answer_means_no_solution_only_in_a_complete_run() {
    for (summary, complete, answer) in [
        (r#"{"answer":null,"complete":true}"#, true, Some(Answer::NoSolution)),
        (r#"{"complete":true}"#, true, None),
        (r#"{"answer":null,"complete":false}"#, false, None),
        (r#"{"answer":3,"complete":false}"#, false, None),
        (r#"{"answer":[[1,2],[2,1]]}"#, true, Some(Answer::Grid(vec![vec![1, 2], vec![2, 1]]))),
    ] {
        let trace = open(format!("{HEAD}{{\"summary\":{summary}}}")).unwrap();
        let again = open(written(&trace, TraceFormat::Json, None).unwrap()).unwrap();
        for trace in [trace, again] {
            let Ending::Summarised(read) = play(&trace).1 else { panic!("{summary}") };
            assert_eq!((read.complete, &read.answer), (complete, &answer), "{summary}");
        }
    }
}

#[test]
fn unknown_events_take_a_step_and_warn_once_however_often_they_are_played() {
    let jump = "{\"event\":\"jump\",\"cell\":\"far\"}\n";
    let trace = open(format!("{HEAD}{jump}{jump}{{\"summary\":{{}}}}\n7\n")).unwrap();
    assert_eq!(play(&trace).0.len(), 2);
    assert_eq!(
        trace.take_warnings(),
        [
            "t, line 2: the unknown event `jump` is skipped",
            "t, line 5: `7` comes after the trace, and is ignored"
        ]
    );
    play(&trace);
    assert_eq!(trace.take_warnings(), [""; 0]);
}

#[test]
fn lines_are_counted_across_buffers_and_threads() {
    let pretty = "{\n \"event\": \"flood\",\n \"note\": \"한글\"\n}\n{\"event\":\"leave\"}\n";
    let text = format!("{HEAD}{}", pretty.repeat(9_000));
    let expected: Vec<u64> = (0..9_000).flat_map(|n| [5 * n + 2, 5 * n + 6]).collect();
    for end in ["\n", "\r\n", "\r"] {
        let trace = open(utf16(&text.replace('\n', end), u16::to_le_bytes)).unwrap();
        let lines = || {
            let mut lines = Vec::new();
            let mut sink = |step: &Step<'_>| {
                assert!(matches!(step.note, None | Some("한글")));
                lines.push(step.file_line);
                Ok(())
            };
            assert_eq!(trace.play(&mut sink), Ok(Ending::CutShort));
            assert!(lines == expected, "{end:?}");
        };
        std::thread::scope(|scope| drop([scope.spawn(lines), scope.spawn(lines)]));
    }
}
