#include <iostream>
#include <queue>
#include <random>
#include <vector>
using namespace std;
#define rep(i, n) for (int i = 0; i < (n); i++)
#define ANY template <class T
ANY > void take(T& value)
{
    cin >> value;
}
int main() {
    int boards, count, from, to;
    cin >> boards;
    rep(board, boards) {
        vector<int> jump(107), moves(107, -1);
        rep(list, 2) {
            cin >> count;
            rep(k, count) { cin >> from >> to; jump[from] = to; }
        }
#ifdef LOCAL
        cerr << "read\n";
#endif
        queue<int> open;
        open.push(1);
        moves[1] = 0;
        while (!open.empty()) {
            int square = open.front();
            open.pop();
            for (int roll = 1; roll <= 6 && square + roll <= 100; roll++) {
                int next = jump[square + roll] ? jump[square + roll] : square + roll;
                if (moves[next] == -1) continue;
                moves[next] = moves[square] + 1;
                open.push(next);
            }
        }
        cout << moves[100] << "\n";
    }
}
