#include <cstdio>
#include <queue>
#include <vector>
std::vector<int> best(101), jump(101);
int main() {
    int boards, count, from, to;
    scanf("%d", &boards);
    while (boards--) {
        for (int i = 1; i <= 100; i++) best[i] = 1000, jump[i] = i;
        for (int kind = 0; kind < 2; kind++) {
            scanf("%d", &count);
            while (count--) scanf("%d %d", &from, &to), jump[from] = to;
        }
        std::queue<int> waiting;
        waiting.push(1);
        best[1] = 0;
        while (!waiting.empty()) {
            int at = waiting.front();
            waiting.pop();
            for (int roll = 1; roll <= 6; roll++) {
                int landed = at + roll;
                int end = jump.at(landed);
                if (best[at] + 1 < best[end]) best[end] = best[at] + 1, waiting.push(end);
            }
        }
        printf("%d\n", best[100] == 1000 ? -1 : best[100]);
    }
}
