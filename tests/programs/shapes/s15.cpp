#include <algorithm>
#include <iostream>
#include <map>
#include <vector>

struct Square {
    int value;
    int next;
    int shortcut;
};

class Board {
public:
    static const int kGoal = 21;

    Board() {
        for (int i = 0; i <= 20; ++i) squares_.push_back({2 * i, i + 1, -1});
        squares_.push_back({0, kGoal, -1});
        int center = addRoad({25, 30, 35}, 20);
        int left = addRoad({13, 16, 19}, center);
        int bottom = addRoad({22, 24}, center);
        int right = addRoad({28, 27, 26}, center);
        squares_[5].shortcut = left;
        squares_[10].shortcut = bottom;
        squares_[15].shortcut = right;
    }

    int advance(int from, int steps) const {
        const Square& s = squares_[from];
        int at = s.shortcut >= 0 ? s.shortcut : s.next;
        for (int i = 1; i < steps; ++i) at = squares_[at].next;
        return at;
    }

    int valueOf(int at) const { return squares_[at].value; }

private:
    int addRoad(const std::vector<int>& values, int last) {
        int first = squares_.size();
        for (int v : values) {
            int id = squares_.size();
            squares_.push_back({v, id + 1, -1});
        }
        squares_.back().next = last;
        return first;
    }

    std::vector<Square> squares_;
};

Board board;
int rolls[10];
std::map<std::vector<int>, int> memo[10];

int maxScore(int turn, std::vector<int> tokens) {
    if (turn == 10) return 0;
    std::sort(tokens.begin(), tokens.end());
    auto it = memo[turn].find(tokens);
    if (it != memo[turn].end()) return it->second;

    int best = 0;
    for (int& token : tokens) {
        if (token == Board::kGoal) continue;
        int from = token;
        int to = board.advance(from, rolls[turn]);
        if (to != Board::kGoal && std::count(tokens.begin(), tokens.end(), to) > 0) continue;
        token = to;
        best = std::max(best, board.valueOf(to) + maxScore(turn + 1, tokens));
        token = from;
    }
    return memo[turn][tokens] = best;
}

int main() {
    for (int& r : rolls) std::cin >> r;
    std::cout << maxScore(0, std::vector<int>(4, 0)) << '\n';
}
