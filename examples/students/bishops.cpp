// Baekjoon 1799 by plain backtracking, on an array that counts from 1.
// Each call is a node, and each prune names the bishop to blame.

#include "steptrace.hpp"

#include <cstdlib>
#include <iostream>
#include <utility>
#include <vector>

namespace trace = steptrace;

int n, best, board[11][11];
std::vector<std::pair<int, int>> squares, bishops;

bool attacked(int row, int col) {
    for (auto other : bishops) {
        if (std::abs(other.first - row) == std::abs(other.second - col)) {
            trace::prune("attacked", row, col, other.first, other.second);
            return true;
        }
    }
    return false;
}

void search(std::size_t next) {
    if (next == squares.size()) {
        int count = static_cast<int>(bishops.size());
        if (count > best) trace::best(best = count);
        return;
    }
    int row = squares[next].first, col = squares[next].second;
    if (!attacked(row, col)) {
        bishops.push_back({row, col});
        trace::place(row, col);
        trace::enter(row, col);
        search(next + 1);
        trace::leave();
        bishops.pop_back();
        trace::undo(row, col);
    }
    trace::enter(row, col, false);
    search(next + 1);
    trace::leave();
}

int main() {
    std::cin >> n;
    for (int row = 1; row <= n; row++) {
        for (int col = 1; col <= n; col++) {
            std::cin >> board[row][col];
            if (board[row][col]) squares.push_back({row, col});
        }
    }
    trace::start("bishops", board, n, n, 1);
    trace::enter();
    search(0);
    trace::leave();
    trace::answer(best);
    std::cout << best << '\n';
}
