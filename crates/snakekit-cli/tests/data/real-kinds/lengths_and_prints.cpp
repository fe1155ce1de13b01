#include <iostream>
#include <queue>
using namespace std;
int ends_at[101], moves[101];
int main() {
    int ladders, snakes, from;
    cin >> ladders >> snakes;
    for (int k = 0; k < ladders + snakes; k++) cin >> from >> ends_at[from];
    queue<int> open;
    open.push(1);
    moves[1] = 1;
    while (moves[100] == 0) {
        int square = open.front();
        open.pop();
        cout << "square = " << square << endl;
        for (int roll = 1; roll <= 6; roll++) {
            int next = square + roll;
            next += ends_at[next];
            if (moves[next] != 0) continue;
            moves[next] = moves[square] + 1;
            open.push(next);
        }
    }
    cout << moves[100] - 1 << endl;
}
