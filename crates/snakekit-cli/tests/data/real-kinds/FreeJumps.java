import java.util.*;

public class FreeJumps {
    static Scanner in = new Scanner(System.in);
    static int[] jump, moves;

    static List<Integer> steps(int square) {
        if (jump[square] > 0) return Arrays.asList(jump[square]);
        List<Integer> all = new ArrayList<>();
        for (int roll = 1; roll <= 6 && square + roll <= 100; roll++) all.add(square + roll);
        return all;
    }

    public static void main(String[] args) {
        for (int boards = in.nextInt(); boards > 0; boards--) {
            jump = new int[101];
            for (int list = 0; list < 2; list++) {
                for (int left = in.nextInt(); left > 0; left--) jump[in.nextInt()] = in.nextInt();
            }
            moves = new int[101];
            Arrays.fill(moves, -1);
            moves[1] = 0;
            Queue<Integer> queue = new ArrayDeque<>(Arrays.asList(1));
            while (!queue.isEmpty()) {
                int square = queue.poll();
                int cost = jump[square] > 0 ? 0 : 1;
                for (int next : steps(square)) {
                    if (moves[next] == -1) {
                        moves[next] = moves[square] + cost;
                        queue.add(next);
                    }
                }
            }
            System.out.println(moves[100]);
        }
    }
}
