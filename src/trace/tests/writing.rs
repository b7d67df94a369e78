use super::*;

#[test]
fn version_1_opens_whole_and_is_written_back_byte_for_byte() {
    for text in [LINES, OBJECT] {
        let trace = open(text).unwrap();
        assert_eq!(play(&trace).0.len(), 27);
        assert_eq!(written(&trace, TraceFormat::JsonLines, None).unwrap(), LINES);
        assert_eq!(written(&trace, TraceFormat::Json, None).unwrap(), OBJECT);
        assert_eq!(trace.take_warnings(), [""; 0]);
    }
}
