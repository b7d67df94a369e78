// Records what your search does, for `steptrace render trace.jsonl`.
//
// Put this file beside your program, then:
//
//     #include "steptrace.hpp"                // before any #define of your own
//     namespace trace = steptrace;
//     trace::start("bishops", board, n, n);   // once the board is read
//     trace::place(row, col);                 // and undo, prune, best, ..., as they happen
//     trace::answer(result);                  // at the end
//
// Nothing goes to standard output. Each event is written at once, so a crash loses none.
// Without start(), the other calls do nothing. C++11 or later. MIT licence.

#ifndef STEPTRACE_HPP
#define STEPTRACE_HPP

#include <fstream>
#include <iostream>
#include <iterator>
#include <string>
#include <utility>
#include <vector>

namespace steptrace {

// Change these before start(), as in `trace::options().path = "mine.jsonl";`.
struct Options {
    std::string path = "trace.jsonl";
    // After this many events the trace ends and your program goes on; 0 is no cap.
    long long max_events = 1000000;
    // Your source file, if the program does not run in the folder where it was compiled.
    std::string source;
};

inline Options& options() {
    static Options options;
    return options;
}

namespace detail {

using std::string;
using std::to_string;

struct Run {
    std::ofstream file;
    string source, note;
    int rows = 0, cols = 0, first = 0;
    long long events = 0, nodes = 0, placements = 0, prunes = 0, expansions = 0;
};

inline Run& run() {
    static Run run;
    return run;
}

inline bool on() { return run().file.is_open(); }

inline void write(const string& record) { run().file << record + '\n' << std::flush; }

// Other bytes pass as they are: steptrace reads both UTF-8 and CP949.
inline string quote(const string& text) {
    string json = "\"";
    for (char c : text) {
        if (static_cast<unsigned char>(c) < 32) {
            json += string("\\u00") + "01"[c / 16] + "0123456789abcdef"[c % 16];
        } else {
            if (c == '"' || c == '\\') json += '\\';
            json += c;
        }
    }
    return json + '"';
}

inline string cell(long long row, long long col) {
    return '[' + to_string(row - run().first) + ',' + to_string(col - run().first) + ']';
}

inline string at(long long row, long long col) { return ",\"cell\":" + cell(row, col); }

template <class Cells>
string cells(const Cells& list) {
    string json;
    for (const auto& pair : list) json += (json.empty() ? "" : ",") + cell(pair.first, pair.second);
    return ",\"cells\":[" + json + ']';
}

inline long long number(char c) { return c >= '0' && c <= '9' ? c - '0' : c; }

template <class T>
long long number(const T& value) {
    return static_cast<long long>(value);
}

template <class Board>
string grid(const Board& board) {
    string json = "[";
    for (int row = 0; row < run().rows; row++) {
        json += row ? ",[" : "[";
        for (int col = 0; col < run().cols; col++) {
            json += (col ? "," : "") + to_string(number(board[run().first + row][run().first + col]));
        }
        json += ']';
    }
    return json + ']';
}

inline string file_name(const string& path) { return path.substr(path.find_last_of("/\\") + 1); }

inline string code(const string& source) {
    std::ifstream file(source, std::ios::binary);
    if (!file) file.open(file_name(source), std::ios::binary);
    string text((std::istreambuf_iterator<char>(file)), std::istreambuf_iterator<char>());
    if (text.empty() || text.find('\0') != string::npos) {
        std::cerr << "steptrace: cannot read " << source
                  << " as UTF-8 or CP949, so the trace has no code; see options().source\n";
        return "[]";
    }
    string json;
    for (std::size_t from = text.compare(0, 3, "\xEF\xBB\xBF") ? 0 : 3; from < text.size();) {
        std::size_t end = text.find_first_of("\r\n", from);
        if (end == string::npos) end = text.size();
        json += (json.empty() ? "" : ",") + quote(text.substr(from, end - from));
        from = end + (text.compare(end, 2, "\r\n") ? 1 : 2);
    }
    return '[' + json + ']';
}

inline void finish(const string& answer, bool complete) {
    if (!on()) return;
    Run& r = run();
    write("{\"summary\":{\"answer\":" + answer + ",\"complete\":" + (complete ? "true" : "false") +
          ",\"counts\":{\"nodes\":" + to_string(r.nodes) +
          ",\"placements\":" + to_string(r.placements) + ",\"prunes\":" + to_string(r.prunes) +
          ",\"expansions\":" + to_string(r.expansions) + "}}}");
    r.file.close();
    if (!r.file) std::cerr << "steptrace: cannot write " << options().path << '\n';
}

inline void event(const string& name, const string& fields, const char* file, int line) {
    Run& r = run();
    if (r.events == options().max_events && r.events > 0) {
        finish("null", false);
        std::cerr << "steptrace: the trace stops at " << r.events << " events\n";
        return;
    }
    write("{\"event\":\"" + name + '"' + fields +
          (r.source == file ? ",\"line\":" + to_string(line) : "") + r.note + '}');
    r.note.clear();
    r.events++;
    r.nodes += name == "enter";
    r.placements += name == "place";
    r.prunes += name == "prune";
    r.expansions += name == "expand";
}

}  // namespace detail

// As default arguments, these are the file and line of the call. Never pass them yourself.
#define STEPTRACE_CALLER const char* file = __builtin_FILE(), int line = __builtin_LINE()
#define STEPTRACE_EVENT(name, fields) \
    if (detail::on()) detail::event(name, fields, file, line)

// Starts a trace of `rows` by `cols` cells of `board`, which is anything with board[row][col].
// `first` is your number for the top row and the left column: 0 or 1.
template <class Board>
void start(const std::string& problem, const Board& board, int rows, int cols, int first = 0,
           const char* file = __builtin_FILE()) {
    detail::Run& run = detail::run() = detail::Run();
    run.source = file;
    run.rows = rows;
    run.cols = cols;
    run.first = first;
    run.file.open(options().path, std::ios::binary);
    if (!detail::on()) std::cerr << "steptrace: cannot write " << options().path << '\n';
    detail::write("{\"format\":\"steptrace\",\"version\":1,\"problem\":" + detail::quote(problem) +
                  ",\"strategy\":" + detail::quote(detail::file_name(run.source)) +
                  ",\"board\":" + detail::grid(board) + ",\"code\":" +
                  detail::code(options().source.empty() ? run.source : options().source) + '}');
}

// A call of the search begins, perhaps because a cell was taken or skipped.
inline void enter(STEPTRACE_CALLER) { STEPTRACE_EVENT("enter", ""); }
inline void enter(int row, int col, bool take = true, STEPTRACE_CALLER) {
    STEPTRACE_EVENT("enter", ",\"choice\":{\"cell\":" + detail::cell(row, col) +
                                 ",\"take\":" + (take ? "true}" : "false}"));
}

// That call returns.
inline void leave(STEPTRACE_CALLER) { STEPTRACE_EVENT("leave", ""); }

// A piece goes down, or a number such as a Sudoku digit.
inline void place(int row, int col, STEPTRACE_CALLER) {
    STEPTRACE_EVENT("place", detail::at(row, col));
}
inline void place(int row, int col, int value, STEPTRACE_CALLER) {
    STEPTRACE_EVENT("place", detail::at(row, col) + ",\"value\":" + std::to_string(value));
}

// That piece comes off.
inline void undo(int row, int col, STEPTRACE_CALLER) {
    STEPTRACE_EVENT("undo", detail::at(row, col));
}

// A cell, or the rest of this call, is rejected, perhaps because of another cell.
inline void prune(const std::string& reason, STEPTRACE_CALLER) {
    STEPTRACE_EVENT("prune", ",\"reason\":" + detail::quote(reason));
}
inline void prune(const std::string& reason, int row, int col, STEPTRACE_CALLER) {
    STEPTRACE_EVENT("prune", ",\"reason\":" + detail::quote(reason) + detail::at(row, col));
}
inline void prune(const std::string& reason, int row, int col, int by_row, int by_col,
                  STEPTRACE_CALLER) {
    STEPTRACE_EVENT("prune", ",\"reason\":" + detail::quote(reason) + detail::at(row, col) +
                                 ",\"by\":" + detail::cell(by_row, by_col));
}

// Shades, or clears, each (row, col) pair.
template <class Cells = std::vector<std::pair<int, int>>>
void mark(const Cells& cells, STEPTRACE_CALLER) {
    STEPTRACE_EVENT("mark", detail::cells(cells));
}
template <class Cells = std::vector<std::pair<int, int>>>
void unmark(const Cells& cells, STEPTRACE_CALLER) {
    STEPTRACE_EVENT("unmark", detail::cells(cells));
}

// A new BFS starts, with an empty queue.
inline void flood(STEPTRACE_CALLER) { STEPTRACE_EVENT("flood", ""); }

// A cell joins the queue.
inline void enqueue(int row, int col, STEPTRACE_CALLER) {
    STEPTRACE_EVENT("enqueue", detail::at(row, col));
}

// A cell leaves the queue.
inline void expand(int row, int col, STEPTRACE_CALLER) {
    STEPTRACE_EVENT("expand", detail::at(row, col));
}

// The BFS counts an empty cell beside its group.
inline void liberty(int row, int col, STEPTRACE_CALLER) {
    STEPTRACE_EVENT("liberty", detail::at(row, col));
}

// A new best for the whole run: the pieces now down, or else `cells`.
inline void best(long long value, STEPTRACE_CALLER) {
    STEPTRACE_EVENT("best", ",\"value\":" + std::to_string(value));
}
template <class Cells = std::vector<std::pair<int, int>>>
void best(long long value, const Cells& cells, STEPTRACE_CALLER) {
    STEPTRACE_EVENT("best", ",\"value\":" + std::to_string(value) + detail::cells(cells));
}

// A new part of the run starts, such as the second colour.
inline void phase(const std::string& name, STEPTRACE_CALLER) {
    STEPTRACE_EVENT("phase", ",\"name\":" + detail::quote(name));
}

// Your own caption for the next event.
inline void note(const std::string& text) {
    detail::run().note = ",\"note\":" + detail::quote(text);
}

// The search is over. A trace that never gets this far says that it was cut short.
inline void answer(long long value) { detail::finish(std::to_string(value), true); }

// As answer(), where the answer is a filled board.
template <class Board>
void solved(const Board& board) {
    detail::finish(detail::grid(board), true);
}

// As answer(), where there is no solution.
inline void unsolvable() { detail::finish("null", true); }

#undef STEPTRACE_CALLER
#undef STEPTRACE_EVENT

}  // namespace steptrace

#endif
