import java.util.*;

public class ScannerNoRoute {
    static final int LAST = 100;

    static int fewest(int[] jump) {
        int[] moves = new int[LAST + 1];
        Queue<Integer> waiting = new LinkedList<>();
        waiting.add(1);
        while (!waiting.isEmpty()) {
            int at = waiting.poll();
            for (int to = at + 1; to <= at + 6 && to <= LAST; to++) {
                int end = jump[to] > 0 ? jump[to] : to;
                if (end != 1 && moves[end] == 0) {
                    moves[end] = moves[at] + 1;
                    waiting.add(end);
                }
            }
        }
        return moves[LAST];
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int boards = in.nextInt(); boards > 0; boards--) {
            int[] jump = new int[LAST + 1];
            for (int kind = 0; kind < 2; kind++) {
                for (int count = in.nextInt(); count > 0; count--) jump[in.nextInt()] = in.nextInt();
            }
            System.out.println(fewest(jump));
        }
    }
}
