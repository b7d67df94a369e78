import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Scanner;
import java.util.Set;

/** Baekjoon 16988: try each pair of empty points, and flood each opposing group. */
public final class Baduk {
    private static final int[][] STEPS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    private static int n, m;
    private static int[][] board;

    private Baduk() {}

    /** The size of the group at (row, col) if it has no liberty, or else 0. */
    private static int captured(int row, int col, boolean[][] seen) {
        Queue<int[]> queue = new ArrayDeque<>();
        Trace.flood();
        seen[row][col] = true;
        queue.add(new int[] {row, col});
        Trace.enqueue(row, col);
        int size = 0;
        Set<Integer> liberties = new HashSet<>();
        while (!queue.isEmpty()) {
            int[] stone = queue.remove();
            Trace.expand(stone[0], stone[1]);
            size++;
            for (int[] step : STEPS) {
                int r = stone[0] + step[0], c = stone[1] + step[1];
                if (r < 0 || r >= n || c < 0 || c >= m) continue;
                if (board[r][c] == 0 && liberties.add(r * m + c)) {
                    Trace.liberty(r, c);
                } else if (board[r][c] == 2 && !seen[r][c]) {
                    seen[r][c] = true;
                    queue.add(new int[] {r, c});
                    Trace.enqueue(r, c);
                }
            }
        }
        return liberties.isEmpty() ? size : 0;
    }

    private static int score() {
        boolean[][] seen = new boolean[n][m];
        int stones = 0;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) {
                if (board[r][c] == 2 && !seen[r][c]) stones += captured(r, c, seen);
            }
        }
        return stones;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        board = new int[n][m];
        List<int[]> empty = new ArrayList<>();
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) {
                board[r][c] = in.nextInt();
                if (board[r][c] == 0) empty.add(new int[] {r, c});
            }
        }
        Trace.start("baduk", board);
        int best = 0;
        for (int i = 0; i < empty.size(); i++) {
            int[] a = empty.get(i);
            board[a[0]][a[1]] = 1;
            Trace.place(a[0], a[1]);
            for (int[] b : empty.subList(i + 1, empty.size())) {
                board[b[0]][b[1]] = 1;
                Trace.place(b[0], b[1]);
                int stones = score();
                if (stones > best) {
                    best = stones;
                    Trace.best(best);
                }
                board[b[0]][b[1]] = 0;
                Trace.undo(b[0], b[1]);
            }
            board[a[0]][a[1]] = 0;
            Trace.undo(a[0], a[1]);
        }
        Trace.answer(best);
        System.out.println(best);
    }
}
