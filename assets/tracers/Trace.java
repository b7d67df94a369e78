import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.StringJoiner;

/**
 * Records what your search does, for {@code steptrace render trace.jsonl}.
 *
 * <p>Put this file beside your program, with your {@code package} line if you have one. Then:
 *
 * <pre>
 * Trace.start("bishops", board);   // once the board is read
 * Trace.place(row, col);           // and undo, prune, best, ..., as they happen
 * Trace.answer(result);            // at the end
 * </pre>
 *
 * <p>Nothing goes to standard output. Each event is written at once, so a crash loses none.
 * Without start(), the other calls do nothing. Java 8 or later. MIT licence.
 */
public final class Trace {
    /** The file to write. Change this, and the next two, before start(). */
    public static String path = "trace.jsonl";

    /** After this many events the trace ends and your program goes on; 0 is no cap. */
    public static long maxEvents = 1_000_000;

    /** Your source file, if it is not under this folder, src or src/main/java. */
    public static String source;

    private static FileOutputStream file;
    private static String sourceName;
    private static String note = "";
    private static int rows, cols, first;
    private static long events, nodes, placements, prunes, expansions;

    private Trace() {}

    /** Starts a trace of a board whose rows are int[], boolean[], char[] or String. */
    public static void start(String problem, Object[] board) {
        start(problem, board, board.length, Array.getLength(row(board[0])), 0);
    }

    /** Starts a trace of a part of a larger array. */
    public static void start(String problem, Object[] board, int rows, int cols) {
        start(problem, board, rows, cols, 0);
    }

    /** The same; {@code first} is your number for the top row and the left column: 0 or 1. */
    public static void start(String problem, Object[] board, int rows, int cols, int first) {
        close();
        Trace.rows = rows;
        Trace.cols = cols;
        Trace.first = first;
        events = nodes = placements = prunes = expansions = 0;
        sourceName = null;
        StackTraceElement caller = caller();
        sourceName = String.valueOf(caller.getFileName());
        try {
            file = new FileOutputStream(path);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        write("{\"format\":\"steptrace\",\"version\":1,\"problem\":" + quote(problem)
                + ",\"strategy\":" + quote(sourceName) + ",\"board\":" + grid(board)
                + ",\"code\":" + code(caller.getClassName()) + "}");
    }

    /** A call of the search begins. */
    public static void enter() {
        if (on()) event("enter", "");
    }

    /** A call of the search begins, because a cell was taken. */
    public static void enter(int row, int col) {
        enter(row, col, true);
    }

    /** A call of the search begins, because a cell was taken or skipped. */
    public static void enter(int row, int col, boolean take) {
        if (on()) event("enter", ",\"choice\":{\"cell\":" + cell(row, col) + ",\"take\":" + take + "}");
    }

    /** That call returns. */
    public static void leave() {
        if (on()) event("leave", "");
    }

    /** A piece goes down. */
    public static void place(int row, int col) {
        if (on()) event("place", at(row, col));
    }

    /** A number goes down, such as a Sudoku digit. */
    public static void place(int row, int col, int value) {
        if (on()) event("place", at(row, col) + ",\"value\":" + value);
    }

    /** That piece comes off. */
    public static void undo(int row, int col) {
        if (on()) event("undo", at(row, col));
    }

    /** The rest of this call is rejected. */
    public static void prune(String reason) {
        if (on()) event("prune", ",\"reason\":" + quote(reason));
    }

    /** A cell is rejected. */
    public static void prune(String reason, int row, int col) {
        if (on()) event("prune", ",\"reason\":" + quote(reason) + at(row, col));
    }

    /** A cell is rejected because of another. */
    public static void prune(String reason, int row, int col, int byRow, int byCol) {
        if (!on()) return;
        event("prune", ",\"reason\":" + quote(reason) + at(row, col) + ",\"by\":" + cell(byRow, byCol));
    }

    /** Shades each {row, col}. */
    public static void mark(int[]... cells) {
        if (on()) event("mark", cells(cells));
    }

    /** Clears each {row, col}. */
    public static void unmark(int[]... cells) {
        if (on()) event("unmark", cells(cells));
    }

    /** A new BFS starts, with an empty queue. */
    public static void flood() {
        if (on()) event("flood", "");
    }

    /** A cell joins the queue. */
    public static void enqueue(int row, int col) {
        if (on()) event("enqueue", at(row, col));
    }

    /** A cell leaves the queue. */
    public static void expand(int row, int col) {
        if (on()) event("expand", at(row, col));
    }

    /** The BFS counts an empty cell beside its group. */
    public static void liberty(int row, int col) {
        if (on()) event("liberty", at(row, col));
    }

    /** A new best for the whole run: the pieces now down, or else each {row, col}. */
    public static void best(long value, int[]... cells) {
        if (on()) event("best", ",\"value\":" + value + (cells.length > 0 ? cells(cells) : ""));
    }

    /** A new part of the run starts, such as the second colour. */
    public static void phase(String name) {
        if (on()) event("phase", ",\"name\":" + quote(name));
    }

    /** Your own caption for the next event. */
    public static void note(String text) {
        if (on()) note = ",\"note\":" + quote(text);
    }

    /** The search is over. A trace that never gets this far says that it was cut short. */
    public static void answer(long value) {
        if (on()) finish(Long.toString(value), true);
    }

    /** As answer(), where the answer is a filled board. */
    public static void solved(Object[] board) {
        if (on()) finish(grid(board), true);
    }

    /** As answer(), where there is no solution. */
    public static void unsolvable() {
        if (on()) finish("null", true);
    }

    private static boolean on() {
        return file != null;
    }

    private static void event(String name, String fields) {
        if (events == maxEvents && events > 0) {
            finish("null", false);
            System.err.println("steptrace: the trace stops at " + events + " events");
            return;
        }
        StackTraceElement caller = caller();
        int line = caller == null ? 0 : caller.getLineNumber();
        write("{\"event\":\"" + name + "\"" + fields + (line > 0 ? ",\"line\":" + line : "") + note + "}");
        note = "";
        events++;
        if (name.equals("enter")) nodes++;
        if (name.equals("place")) placements++;
        if (name.equals("prune")) prunes++;
        if (name.equals("expand")) expansions++;
    }

    private static void finish(String answer, boolean complete) {
        write("{\"summary\":{\"answer\":" + answer + ",\"complete\":" + complete
                + ",\"counts\":{\"nodes\":" + nodes + ",\"placements\":" + placements
                + ",\"prunes\":" + prunes + ",\"expansions\":" + expansions + "}}}");
        close();
    }

    private static void write(String record) {
        try {
            file.write((record + "\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    private static void close() {
        try {
            if (on()) file.close();
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        file = null;
    }

    /** The nearest call in your source file; before that is known, outside this class. */
    private static StackTraceElement caller() {
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            if (frame.getClassName().equals(Trace.class.getName())) continue;
            if (sourceName == null || sourceName.equals(frame.getFileName())) return frame;
        }
        return null;
    }

    private static String cell(int row, int col) {
        return "[" + (row - first) + "," + (col - first) + "]";
    }

    private static String at(int row, int col) {
        return ",\"cell\":" + cell(row, col);
    }

    private static String cells(int[][] cells) {
        StringJoiner json = new StringJoiner(",", ",\"cells\":[", "]");
        for (int[] pair : cells) json.add(cell(pair[0], pair[1]));
        return json.toString();
    }

    private static Object row(Object row) {
        return row instanceof String ? ((String) row).toCharArray() : row;
    }

    private static String grid(Object[] board) {
        StringJoiner json = new StringJoiner(",", "[", "]");
        for (int r = first; r < first + rows; r++) {
            StringJoiner numbers = new StringJoiner(",", "[", "]");
            Object row = row(board[r]);
            for (int c = first; c < first + cols; c++) {
                Object cell = Array.get(row, c);
                if (cell instanceof Boolean) cell = (Boolean) cell ? 1 : 0;
                if (cell instanceof Character && !Character.isDigit((Character) cell)) {
                    cell = (int) (Character) cell;
                }
                numbers.add(String.valueOf(cell));
            }
            json.add(numbers.toString());
        }
        return json.toString();
    }

    private static String code(String className) {
        String folder = className.substring(0, className.lastIndexOf('.') + 1).replace('.', '/');
        String name = folder + sourceName;
        String beside = System.getProperty("java.class.path").split(java.io.File.pathSeparator)[0];
        String[] places = {name, sourceName, "src/" + name, "src/main/java/" + name, beside + "/" + name};
        for (String place : source == null ? places : new String[] {source}) {
            try {
                StringJoiner json = new StringJoiner(",", "[", "]");
                for (String line : read(Paths.get(place)).split("\r\n|\r|\n")) json.add(quote(line));
                return json.toString();
            } catch (IOException notHere) {
                continue;
            }
        }
        System.err.println("steptrace: cannot find " + sourceName
                + ", so the trace has no code; set Trace.source");
        return "[]";
    }

    private static String read(Path place) throws IOException {
        byte[] bytes = Files.readAllBytes(place);
        try {
            return StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException notUtf8) {
            return new String(bytes, "MS949");
        }
    }

    private static String quote(String text) {
        StringBuilder json = new StringBuilder("\"");
        for (char c : String.valueOf(text).toCharArray()) {
            if (c == '"' || c == '\\') json.append('\\');
            if (c < ' ') json.append(String.format("\\u%04x", (int) c));
            else json.append(c);
        }
        return json.append('"').toString();
    }
}
